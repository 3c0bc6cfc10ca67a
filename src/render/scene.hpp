#pragma once

#include <optional>
#include <vector>

#include "content/content.hpp"
#include "core/tick.hpp"
#include "render/frame_memory.hpp"
#include "render/lens.hpp"
#include "render/shader_data.hpp"

// One frame's things to draw, gathered on the CPU.
namespace neonhold::render {

/// m beyond which fog has hidden an enemy and its effects.
inline constexpr float kEnemySight = 70;

inline Vec3 light_of(const Material& material) { return material.color * material.glow; }

/// Where and when the frame is seen from.
struct Moment {
  double now = 0;            // s
  float seconds_before = 0;  // Before the View's tick.
  Pose head;
  Frustum frustum;
  bool mirrored = false;  // The floor reflects.

  /// Between a pose at the View's tick and the one a tick before.
  [[nodiscard]] Pose between(const Pose& latest, const Pose& previous) const {
    return blend(latest, previous, seconds_before / kTickSeconds);
  }
  [[nodiscard, gnu::always_inline]] bool sees(Vec3 centre, float radius) const {
    const bool reflected = mirrored && frustum.sees({centre.x, -centre.y, centre.z}, radius);
    return (static_cast<int>(frustum.sees(centre, radius)) | static_cast<int>(reflected)) != 0;
  }
};

/// A model's place in the shared buffers.
struct Mesh {
  gpu::Commands::Range vertices;
  gpu::Commands::Range edges;      // The longest first.
  std::uint32_t coarse_edges = 0;  // Those that it keeps from afar.
  float radius = 0;                // m about its origin.

  [[nodiscard]] Mesh coarse() const { return {{}, {edges.first, coarse_edges}, coarse_edges, radius}; }
};

struct ModelBatch {
  Mesh mesh;
  Batch instances;
  gpu::Slice poses;
  Style style;
  bool reflected = true;
};

/// A line round a silhouette.
struct Rim {
  Vec3 color;
  bool through_walls = false;
};

struct Outline {
  ModelBatch model;  // One copy.
  Rim rim;
};

/// One copy of a model that moves about.
struct Figure {
  ModelId model;
  Pose pose;
  std::vector<PartPose> parts;
  float flash = 0;  // 0 to 1, toward white.
  float heat = 0;   // The share added to its glow.
  std::optional<Rim> rim;
};

/// The edges of one kind of enemy, flying apart.
struct Shatters {
  Mesh mesh;
  std::vector<Emitter> emitters;
};

/// All that is seen through one lens.
struct Scene {
  std::vector<ModelBatch> models;
  std::vector<Figure> figures;  // batch_figures turns these into models and outlines.
  std::vector<Outline> outlines;
  std::vector<Shatters> shatters;
  std::vector<Emitter> sparks, rings;
  std::vector<Beam> beams;
  std::vector<Glow> glows;
  std::vector<Ball> blasts, emps;
  std::vector<FlashLight> lights;
};

/// One copy of a model, with a pose for each part.
inline ModelBatch single(FrameMemory& memory, const Mesh& mesh, const Pose& pose, const std::vector<Pose>& parts,
                         Style style = {}) {
  const Instance instance{.position = pose.position, .back = -pose.forward(), .up = pose.rotation * kUp};
  return {
      mesh, {memory.put(instance), 1}, memory.put_all(std::vector<PartPose>(parts.begin(), parts.end())).items, style};
}

}  // namespace neonhold::render
