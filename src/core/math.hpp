#pragma once

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/ext/quaternion_common.hpp>
#include <glm/ext/quaternion_float.hpp>
#include <glm/ext/quaternion_geometric.hpp>
#include <glm/ext/vector_float2.hpp>
#include <glm/geometric.hpp>
#include <limits>

// Metres, seconds and degrees. +Y is up and -Z is forward.
// The rules and the recipes take their trigonometry from here: libm's and glm's changes with the processor.
namespace neonhold {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Quat = glm::quat;

inline constexpr Vec3 kRight{1, 0, 0};
inline constexpr Vec3 kUp{0, 1, 0};
inline constexpr Vec3 kForward{0, 0, -1};
inline constexpr float kInfinity = std::numeric_limits<float>::infinity();
inline constexpr float kRadiansPerDegree = 0.01745329252F;
inline constexpr float kGoldenAngle = 137.50776F;  // Degrees.

float sin_degrees(float degrees);
float cos_degrees(float degrees);
float atan2_degrees(float y, float x);

Quat rotation_about(Vec3 unit_axis, float degrees);
/// `turn` is [pitch, yaw, roll], applied roll first, then pitch, then yaw. Positive pitch looks up, positive yaw left.
Quat rotation_from_turn(Vec3 turn);
/// The turn, with no roll, that points -Z along `direction`.
Vec3 turn_toward(Vec3 direction);
/// The same angle in -180 to 180.
float wrap_degrees(float degrees);

constexpr float square(float value) { return value * value; }
inline float length_squared(Vec3 v) { return glm::dot(v, v); }
constexpr Vec3 level(Vec3 v) { return {v.x, 0, v.z}; }

inline Vec3 unit_or(Vec3 v, Vec3 fallback) {
  const float squared = length_squared(v);
  return squared > 1e-12F ? v / std::sqrt(squared) : fallback;
}

inline Vec3 limit_length(Vec3 v, float limit) {
  const float squared = length_squared(v);
  return squared > square(limit) ? v * (limit / std::sqrt(squared)) : v;
}

struct Pose {
  Vec3 position;
  Quat rotation;

  [[nodiscard]] Vec3 operator*(Vec3 point) const { return position + rotation * point; }
  [[nodiscard]] Pose operator*(const Pose& inner) const { return {*this * inner.position, rotation * inner.rotation}; }
  [[nodiscard]] Vec3 forward() const { return rotation * kForward; }
  [[nodiscard]] Pose inverse() const { return {glm::conjugate(rotation) * -position, glm::conjugate(rotation)}; }
};

/// `share` of the way from one to the other. For small steps and for smoothing: its turning is not quite even.
inline Pose blend(const Pose& from, const Pose& to, float share) {
  const Quat nearer = glm::dot(from.rotation, to.rotation) < 0 ? -to.rotation : to.rotation;
  return {glm::mix(from.position, to.position, share), glm::normalize(from.rotation * (1 - share) + nearer * share)};
}

/// An axis-aligned box, empty until it includes something.
struct Bounds {
  Vec3 low{kInfinity};
  Vec3 high{-kInfinity};

  void include(Vec3 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  [[nodiscard]] bool empty() const { return low.x > high.x; }
  [[nodiscard]] Bounds grown(float margin) const { return {low - margin, high + margin}; }
};

}  // namespace neonhold
