#include "render/camera.hpp"

namespace neonhold {

Camera screen_camera(const Pose& pose, float field_of_view, float aspect) {
  const Vec2 corner = Vec2(aspect, 1) * std::tan(field_of_view / 2 * kRadiansPerDegree);
  return {{Eye{pose, -corner, corner}}};
}

Pose looking_at(Vec3 from, Vec3 to) { return {from, rotation_from_turn(turn_toward(unit_or(to - from, kForward)))}; }

}  // namespace neonhold
