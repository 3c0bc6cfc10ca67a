#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "content/model.hpp"

namespace neonhold {

std::optional<std::uint16_t> find_part(const Model& model, std::string_view name);
/// Null if the model has none of that name.
const ModelMarker* find_marker(const Model& model, std::string_view name);
const Animation* find_animation(const Model& model, std::string_view name);

/// How far one part is from rest, relative to its parent. Motions add, so that animations can be layered.
struct PartMotion {
  Vec3 move{0};  // m
  Vec3 turn{0};  // [pitch, yaw, roll] about the part's pivot.
};

/// Adds `weight` times the animation at `seconds` to `motions`, which has an entry for each part. The curve passes
/// through every key with no kink and no overshoot. A loop wraps; any other animation holds its first and last keys.
void add_animation(std::span<PartMotion> motions, const Animation& animation, float seconds, float weight = 1);

/// For each part, the pose that takes its vertices and markers from rest to where they are in model space.
std::vector<Pose> part_poses(const Model& model, std::span<const PartMotion> motions);
std::vector<Pose> part_poses(const Model& model, const Animation& animation, float seconds);

}  // namespace neonhold
