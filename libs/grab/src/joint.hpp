#pragma once

#include "motion.hpp"

#include <Jolt/Physics/Constraints/TwoBodyConstraint.h>

namespace neonhold::grab {

struct Strength {
  float force = 0;   ///< N.
  float torque = 0;  ///< Nm, about the pivot.
};

/// A body's inertia about its centre of mass, in the world. A locked axis counts as very heavy.
JPH::Mat44 inertia_of(const JPH::Body& body);

/// A six-degree-of-freedom motor that, for one step, gives the point `arm` from a body's centre of mass the velocity
/// `goal`, as far as its strength allows.
///
/// Jolt's SixDOFConstraint solves and caps each axis alone. A long thing held by its end then needs some 40 iterations,
/// and a capped force points the wrong way. This one solves all six at once, and caps the lengths of the two vectors.
JPH::Ref<JPH::Constraint> make_joint(JPH::Body& body, Vec3 arm, const Twist& goal, Strength strength);

}  // namespace neonhold::grab
