#pragma once

#include "neonhold/grab/grabbable.hpp"

#include <Jolt/Physics/Collision/Shape/SubShapeID.h>

namespace neonhold::grab {

/// A vibration for the controller of Event::by.
struct Pulse {
  float strength = 0;  ///< 0 to 1. It is 0 for a socket's events.
  float seconds = 0;
};

/// The start of a contact, found by sweeping, so that no speed or spin skips it.
struct Contact {
  JPH::BodyID other;     ///< What was struck: a solid body or a sensor.
  JPH::SubShapeID part;  ///< Of `other`.
  Vec3 point = Vec3::sZero();
  Vec3 normal = Vec3::sZero();    ///< Out of `other`.
  Vec3 velocity = Vec3::sZero();  ///< Of the striking point, less the rig's: holding a blade out at a run gives none.
  float travel = 0;               ///< m that the tracked hand has moved in this swing, within the rig.
  std::uint32_t swing = 0;        ///< Changes when the hand stops or turns back. Hurt each target once for each value.
};

struct Event {
  enum class Kind : std::uint8_t {
    hover,    ///< `body` became the hand's candidate.
    grab,     ///< A hand or socket took `body`.
    release,  ///< It let go, for any reason. `body` may no longer exist.
    hit,      ///< `body`, which the hand holds, struck something. With two hands on it, each gets the event.
    touch,    ///< The empty hand, whose own body is `body`, struck something.
    recoil,   ///< `body` kicked in the hand.
  };
  Kind kind = Kind::hover;
  Grabber by;
  JPH::BodyID body;
  Pulse pulse;
  Contact contact;  ///< For `hit` and `touch`.
};

}  // namespace neonhold::grab
