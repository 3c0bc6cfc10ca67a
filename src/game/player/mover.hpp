#pragma once

#include "content/rig.hpp"
#include "core/sweep.hpp"
#include "core/tick.hpp"

namespace neonhold {

/// A player's body: all that the movement function reads and writes.
struct Mover {
  Vec3 feet;
  /// On the ground this is level, and its length is the speed along the slope. See `true_velocity`.
  Vec3 velocity;
  Vec3 ground_normal = kUp;
  float support = 0;     // The height of what it stands on. On an edge, the feet are lower.
  Vec3 wall;             // Level, out of the steep face that it touches, or zero.
  float eye_offset = 0;  // m. Takes up steps and crouching, then fades.
  Tick jump_buffer = 0;
  Tick coyote = 0;
  Tick along_wall = 0;  // Counts down from its last touch of a wall.
  bool grounded = false;
  bool crouched = false;
  bool jump_held = false;

  [[nodiscard]] Capsule capsule(const BodyDef& body) const {
    return {feet, crouched ? body.crouched_height : body.height, body.radius};
  }
  [[nodiscard]] Vec3 eye(const BodyDef& body) const {
    return feet + kUp * (capsule(body).height - (body.height - body.eye) + eye_offset);
  }
  [[nodiscard]] Vec3 true_velocity() const {
    if (!grounded || ground_normal == kUp) return velocity;
    const Vec3 along = velocity - kUp * (glm::dot(velocity, ground_normal) / ground_normal.y);
    return unit_or(along, Vec3(0)) * glm::length(velocity);
  }
};

}  // namespace neonhold
