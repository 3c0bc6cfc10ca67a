#pragma once

#include <span>
#include <string_view>

#include "render/meshes.hpp"

namespace neonhold::render {

Figure figure_of(ModelId model, const Pose& pose, std::span<const Pose> parts);
Figure figure_at_rest(const Content& content, ModelId model, const Pose& pose);

/// Null if its model has no part of that name.
PartPose* part_named(const Content& content, Figure& figure, std::string_view name);
/// Gives every part the hue of `tint`, whose brightest channel scales its glow. Black leaves them as they are.
void recolor(Figure& figure, Vec3 tint);

/// Between two colours, as a tint that neither dims nor brightens.
inline Vec3 hue_between(Vec3 from, Vec3 to, float share) {
  const Vec3 color = glm::mix(from, to, share);
  return color / std::max({color.x, color.y, color.z, 0.001F});
}

/// Bends the limb that ends at `marker`, which is its part and that part's parent, so that the marker is at `target`.
/// The joint goes toward `bend`. Both are in the model's space. Without such a limb it does nothing.
void reach(const Model& model, std::span<Pose> parts, std::string_view marker, Vec3 target, Vec3 bend);

/// `turn` of the way round a level circle, from 0 to 1.
inline Vec3 on_circle(Vec3 centre, float radius, float turn) {
  return centre + Vec3(sin_degrees(turn * 360), 0, cos_degrees(turn * 360)) * radius;
}

/// Turns the scene's figures into one batch for each model, and an outline for each that has a rim.
void batch_figures(const Meshes& meshes, FrameMemory& memory, Scene& scene);

}  // namespace neonhold::render
