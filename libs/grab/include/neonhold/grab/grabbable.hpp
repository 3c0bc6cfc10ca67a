#pragma once

#include "neonhold/grab/rig.hpp"

#include <optional>
#include <variant>
#include <vector>

namespace neonhold::grab {

enum class SocketId : std::uint32_t {};

/// A holster or a rack. What it holds follows it exactly, as a kinematic sensor.
struct Socket {
  Pose pose;                    ///< Where a thing's first grab point goes: in rig space with `rig`, else in the world.
  std::optional<RigId> rig;     ///< The player who wears it.
  float reach = 0.2F;           ///< m. Less is hard to find blind; more takes what was meant to drop.
  std::uint32_t accepts = ~0U;  ///< It takes a thing that has any of these bits in its `tags`.
};

struct GrabPoint {
  Pose pose;                                ///< Of the hand, in the body's space.
  std::optional<Side> side;                 ///< The only hand that may use it.
  Quat extra_rotation = Quat::sIdentity();  ///< Turns the thing about the hand, in the hand's space.
  Fingers fingers{0.7F, 0.8F, 0.8F, 0.8F, 0.8F};
  /// From `pose` to the far end of a long handle, in the body's space. A hand takes hold anywhere along it, and slides
  /// while its trigger is squeezed.
  Vec3 handle = Vec3::sZero();
};

/// How a body is grabbed. One that is static, kinematic or of GrabSettings::fixed_mass is climbed instead of lifted.
struct Grabbable {
  enum class Kind : std::uint8_t { plain, gun, blade };
  Kind kind = Kind::plain;  ///< Picks the player's pitch offset. On a gun, the index finger follows the trigger.
  /// With none, it is held where it is touched. Of two hands, the one on the earlier point carries and the other aims.
  std::vector<GrabPoint> points;
  std::uint32_t tags = 1;        ///< For Socket::accepts.
  std::optional<SocketId> home;  ///< Where it returns when left lying.
};

using Grabber = std::variant<HandId, SocketId>;

/// One grabber's hold on one body. A loose body has at most two hands on it, or one socket.
struct Grab {
  Grabber by;
  JPH::BodyID body;
  std::optional<std::size_t> point;  ///< Index into Grabbable::points.
};

/// A shot's kick, in one hand. A second hand takes a third off it.
struct Recoil {
  float rise = 7;                   ///< Degrees that the muzzle climbs. Under 4 is hard to see.
  float impulse = 6;                ///< Ns that drive the gun and the arm back.
  Quat barrel = Quat::sIdentity();  ///< In the body's space: shots leave along its -Z, and its +Y is the gun's top.
};

}  // namespace neonhold::grab
