#include "core/math.hpp"

#include <Jolt/Jolt.h>

namespace neonhold {

float wrap_degrees(float degrees) { return degrees - 360 * std::floor((degrees + 180) / 360); }

float sin_degrees(float degrees) { return JPH::Sin(wrap_degrees(degrees) * kRadiansPerDegree); }

float cos_degrees(float degrees) { return sin_degrees(90 - std::abs(wrap_degrees(degrees))); }

float atan2_degrees(float y, float x) { return x == 0 && y == 0 ? 0 : JPH::ATan2(y, x) / kRadiansPerDegree; }

Quat rotation_about(Vec3 unit_axis, float degrees) {
  return {cos_degrees(degrees / 2), unit_axis * sin_degrees(degrees / 2)};
}

Quat rotation_from_turn(Vec3 turn) {
  return rotation_about(kUp, turn.y) * rotation_about(kRight, turn.x) * rotation_about(-kForward, turn.z);
}

Vec3 turn_toward(Vec3 direction) {
  return {atan2_degrees(direction.y, glm::length(level(direction))), atan2_degrees(-direction.x, -direction.z), 0};
}

}  // namespace neonhold
