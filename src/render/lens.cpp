#include "render/lens.hpp"

#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace neonhold::render {
namespace {

glm::mat4 projection(const Eye& eye) {
  const Vec2 span = eye.high - eye.low;
  const Vec2 shift = (eye.high + eye.low) / span;
  return {{2 / span.x, 0, 0, 0}, {0, -2 / span.y, 0, 0}, {shift.x, -shift.y, 0, -1}, {0, 0, kNear, 0}};
}

EyeData eye_data(const Eye& eye) {
  const Quat& turn = eye.pose.rotation;
  const Vec2 span = eye.high - eye.low;
  return {.world_to_clip = projection(eye) * glm::translate(glm::mat4_cast(glm::conjugate(turn)), -eye.pose.position),
          .position = {eye.pose.position, 1},
          .ray_corner = {turn * Vec3(eye.low.x, eye.high.y, -1), 0},
          .ray_across = {turn * Vec3(span.x, 0, 0), 0},
          .ray_down = {turn * Vec3(0, -span.y, 0), 0}};
}

}  // namespace

Lens lens_for(const Camera& camera, gpu::Size size) {
  const Eye& first = camera.eyes.front();
  return {.eyes = {eye_data(first), eye_data(camera.eyes.back())},
          .size = {size.width, size.height},
          .focal = static_cast<float>(size.height) / (first.high.y - first.low.y)};
}

Lens mirrored_in_floor(Lens lens, float height) {
  for (EyeData& eye : lens.eyes) {
    eye.world_to_clip[3] += eye.world_to_clip[1] * (2 * height);
    eye.world_to_clip[1] *= -1;
    for (Vec4* vector : {&eye.position, &eye.ray_corner, &eye.ray_across, &eye.ray_down}) vector->y *= -1;
    eye.position.y += 2 * height;
  }
  lens.mirrored = 1;
  return lens;
}

Pose head_of(const Camera& camera) {
  const Pose& first = camera.eyes.front().pose;
  return {(first.position + camera.eyes.back().pose.position) / 2.0F, first.rotation};
}

Frustum::Frustum(const Camera& camera) {
  for (const Eye& eye : camera.eyes) {
    const std::array inward{Vec3(1, 0, eye.low.x), Vec3(-1, 0, -eye.high.x), Vec3(0, 1, eye.low.y),
                            Vec3(0, -1, -eye.high.y)};
    Sides& sides = eyes_.emplace_back();
    for (int i = 0; i < 4; ++i) {
      const Vec3 normal = eye.pose.rotation * glm::normalize(inward[i]);
      sides.x[i] = normal.x;
      sides.y[i] = normal.y;
      sides.z[i] = normal.z;
      sides.offset[i] = -glm::dot(normal, eye.pose.position);
    }
  }
}

}  // namespace neonhold::render
