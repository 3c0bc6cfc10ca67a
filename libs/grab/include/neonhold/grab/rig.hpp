#pragma once

#include "neonhold/grab/pose.hpp"

#include <Jolt/Physics/Body/BodyID.h>
#include <array>
#include <cstdint>

namespace neonhold::grab {

/// A player: two hands and the space that they are tracked in.
enum class RigId : std::uint32_t {};
enum class Side : std::uint8_t { left, right };

struct HandId {
  RigId rig{};
  Side side = Side::left;
  bool operator==(const HandId&) const = default;
};

/// Curls from 0 (straight) to 1 (a fist): thumb, index, middle, ring, little.
using Fingers = std::array<float, 5>;

struct HandInput {
  Pose pose;          ///< In rig space, at the end of the tick. A hand points along its -Z and its palm faces along X.
  float grip = 0;     ///< 0 to 1.
  float trigger = 0;  ///< 0 to 1.
  bool tracked = false;  ///< While false, the hand keeps its place in the rig, its buttons and what it holds.
};

struct Tracking {
  std::array<HandInput, 2> hands;  ///< Left, right.
  float gun_pitch = 0;             ///< Degrees by which guns point above the hand.
  float blade_pitch = 0;           ///< Likewise for blades.
  bool recentred = false;          ///< The poses moved and the player did not: no throw, hit or climb follows.
};

/// Where the caller's movement code has put the player.
struct RigState {
  Pose pose;  ///< Rig space in the world. Its origin is the feet.
  Vec3 velocity = Vec3::sZero();
  JPH::BodyID ground;       ///< What the player stands on; invalid in the air. Their hands cannot lift it.
  float shoulders = 1.4F;   ///< m above the feet. Things are brought along only to places that are in sight of here.
  bool teleported = false;  ///< The rig jumped here. Long jumps and snap turns are noticed without this.
};

/// What the hands ask of the body for one tick.
struct BodyMotion {
  enum class Kind : std::uint8_t {
    free,    ///< Nothing: `velocity` is the one given.
    pushed,  ///< A push, fling or stroke: take `velocity`, then move as usual. Leave the ground if it points up.
    held,    ///< Climbing or pulling up: slide by `velocity` alone, with no gravity, friction, input or floor snap.
  };
  Kind kind = Kind::free;
  Vec3 velocity = Vec3::sZero();
};

/// What to draw.
struct HandView {
  Pose pose;  ///< In the world.
  Fingers fingers{};
  JPH::BodyID body;       ///< The hand's own. It is out of the simulation while the hand holds something.
  JPH::BodyID held;       ///< Invalid when empty.
  JPH::BodyID candidate;  ///< What a grip would take now, to outline. Invalid when there is nothing.
  float travel = 0;       ///< As Contact::travel, for targets that are not bodies.
};

}  // namespace neonhold::grab
