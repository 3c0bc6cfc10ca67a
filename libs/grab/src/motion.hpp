#pragma once

#include "neonhold/grab/pose.hpp"

#include <algorithm>
#include <cmath>

namespace neonhold::grab {

/// m/s and radians a second.
struct Twist {
  Vec3 linear = Vec3::sZero();
  Vec3 angular = Vec3::sZero();

  [[nodiscard]] Vec3 at(Vec3 arm) const { return linear + angular.Cross(arm); }
};

inline float distance(Vec3 a, Vec3 b) { return (a - b).Length(); }
inline Vec3 direction(Vec3 vector) { return vector.NormalizedOr(Vec3::sZero()); }
inline Vec3 level(Vec3 vector) { return {vector.GetX(), 0, vector.GetZ()}; }
inline float saturate(float value) { return std::clamp(value, 0.0F, 1.0F); }
inline float ease(float fraction) { return fraction * fraction * (3 - 2 * fraction); }

inline Vec3 limited(Vec3 vector, float length) {
  return vector.LengthSq() > length * length ? vector * (length / vector.Length()) : vector;
}

/// The multiple of `span` that is nearest to `point`, from 0 to 1.
inline float fraction_along(Vec3 point, Vec3 span) {
  return span.IsNearZero() ? 0 : saturate(point.Dot(span) / span.LengthSq());
}

/// Axis times radians, the short way round. Unlike Quat::GetAxisAngle, it keeps tiny turns.
inline Vec3 turn_of(Quat rotation) {
  const Quat short_way = rotation.EnsureWPositive();
  const float sine = short_way.GetXYZ().Length();
  return short_way.GetXYZ() * (sine < 1e-4F ? 2 : 2 * JPH::ATan2(sine, short_way.GetW()) / sine);
}

inline Quat rotation_by(Vec3 turn) {
  const float angle = turn.Length();
  return angle < 1e-4F ? Quat(JPH::Vec4(turn / 2, 1)) : Quat::sRotation(turn / angle, angle);
}

inline Vec3 turn_between(Quat from, Quat to) { return turn_of(to * from.Conjugated()); }

inline Twist twist_between(const Pose& from, const Pose& to, float seconds) {
  return {(to.position - from.position) / seconds, turn_between(from.rotation, to.rotation) / seconds};
}

inline Pose advanced(const Pose& pose, const Twist& twist, float seconds) {
  return {pose.position + twist.linear * seconds, (rotation_by(twist.angular * seconds) * pose.rotation).Normalized()};
}

inline Pose blend(const Pose& from, const Pose& to, float fraction) {
  return advanced(from, twist_between(from, to, 1), fraction);
}

/// False for a NaN, an infinity, and anything so large that its square would be one.
inline bool is_sound(Vec3 vector) { return vector.LengthSq() < 1e18F; }
inline bool is_sound(const Pose& pose) {
  return is_sound(pose.position) && std::abs(pose.rotation.LengthSq() - 1) < 0.5F;
}

}  // namespace neonhold::grab
