#pragma once

#include "joint.hpp"
#include "neonhold/grab/settings.hpp"

namespace neonhold::grab {

/// Where a body should go in one tick. Poses are of the pivot: the body's axes, at the point that the hands hold.
struct Course {
  Vec3 pivot;   ///< In the body's space.
  Pose from;    ///< The target at the start of the tick.
  Pose to;      ///< At its end.
  Twist carry;  ///< The change, since the last tick, in the part of that movement that costs the hands nothing.
  int hands = 1;
  float spread = 0;  ///< m between two hands.
};

/// Plans the velocity that best follows the course, and returns the joint that pursues it through the next step.
JPH::Ref<JPH::Constraint> drive(JPH::Body& body, const Course& course, Vec3 gravity, const Settings& settings);

}  // namespace neonhold::grab
