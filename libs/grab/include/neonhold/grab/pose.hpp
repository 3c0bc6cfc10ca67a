#pragma once

// Jolt.h comes before every other header of Jolt's.
#include <Jolt/Jolt.h>

#include <type_traits>

/// Physics hands for Jolt. Units are metres, seconds, kilograms and degrees. +Y is up and -Z is forward.
namespace neonhold::grab {

using JPH::Quat;
using JPH::Vec3;

static_assert(std::is_same_v<JPH::RVec3, Vec3>, "neonhold::grab needs a single-precision build of Jolt");

/// A place and a turn. A body's pose is that of its origin, not of its centre of mass.
struct Pose {
  Vec3 position = Vec3::sZero();
  Quat rotation = Quat::sIdentity();

  [[nodiscard]] Pose inverse() const { return {-rotation.InverseRotate(position), rotation.Conjugated()}; }
  Vec3 operator*(Vec3 point) const { return position + rotation * point; }
  Pose operator*(const Pose& inner) const { return {*this * inner.position, (rotation * inner.rotation).Normalized()}; }
};

}  // namespace neonhold::grab
