#include "ui/hud/sight.hpp"

namespace neonhold {
namespace {

float tan_degrees(float degrees) { return std::tan(degrees * kRadiansPerDegree); }

float focal_length(const Sight& sight, Vec2 canvas_size) {
  return canvas_size.y / 2 / tan_degrees(sight.field_of_view / 2);
}

}  // namespace

std::optional<Vec2> Sight::project(Vec3 point, Vec2 canvas_size) const {
  const Vec3 seen = glm::conjugate(eye.rotation) * (point - eye.position);
  if (seen.z > -0.01F) return std::nullopt;
  return canvas_size / 2.0F + Vec2(seen.x, -seen.y) * (focal_length(*this, canvas_size) / -seen.z);
}

float Sight::bearing(Vec3 point) const {
  const Vec3 right = eye.rotation * kRight;  // Level at any pitch.
  const Vec3 toward = point - eye.position;
  return atan2_degrees(glm::dot(level(toward), right), glm::dot(toward, glm::cross(kUp, right)));
}

float Sight::offset(float degrees, Vec2 canvas_size) const {
  return focal_length(*this, canvas_size) * tan_degrees(std::min(degrees, 45.0F));
}

}  // namespace neonhold
