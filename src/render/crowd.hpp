#pragma once

#include <optional>
#include <span>
#include <unordered_map>

#include "render/meshes.hpp"
#include "view/view.hpp"

namespace neonhold::render {

/// Poses the enemies that can be seen. Each kind makes two batches: near ones whole, and far ones as their longest
/// edges.
class Crowd {
 public:
  Crowd(const Content& content, const Meshes& meshes);

  void observe(const View& view);
  void reset();
  void gather(const View& view, const Moment& moment, FrameMemory& memory, Scene& scene);

 private:
  struct Kind {
    const EnemyDef* def;
    const Model* model;
    Mesh mesh;
    Vec3 light;
    std::vector<PartPose> cycle;  // Each part, at each step of its "move" animation.
    float steps_a_metre = 0;
    std::optional<std::uint16_t> ball, turret;
  };

  struct Roll {
    Quat rotation;
    float travelled = 0;
  };

  void gather_kind(const Kind& kind, std::span<const EnemyView> enemies, const View& view, const Moment& moment,
                   FrameMemory& memory, Scene& scene);
  void pose(const Kind& kind, const EnemyView& enemy, Vec3 player, float seconds_before, Instance& instance);
  std::uint32_t pose_gunner(const Kind& kind, const EnemyView& enemy, float travelled, Vec3 facing);

  std::vector<Kind> kinds_;
  std::unordered_map<EntityId, Roll> rolls_;
  Tick observed_ = 0;
  EntityId last_wounded_ = kNoEntity;
  float wounded_ = 0;                   // Enemies hurt in about the last third of a second.
  std::vector<std::uint32_t> visible_;  // These two are kept for their memory.
  std::vector<PartPose> poses_;
};

}  // namespace neonhold::render
