#pragma once

#include <glm/ext/matrix_float3x3.hpp>
#include <vector>

#include "content/fields.hpp"

namespace neonhold::recipe {

/// Unlike a Pose, it may stretch and mirror.
struct Transform {
  glm::mat3 linear{1};
  Vec3 offset{0};

  [[nodiscard]] Vec3 operator*(Vec3 point) const { return linear * point + offset; }
  [[nodiscard]] Transform operator*(const Transform& inner) const {
    return {linear * inner.linear, *this * inner.offset};
  }
  [[nodiscard]] bool mirrors() const { return glm::dot(glm::cross(linear[0], linear[1]), linear[2]) < 0; }
};

/// Where each copy of a shape goes: its `scale`, `stretch`, `turn`, `scatter`, `at`, `copies`, `repeat` and `mirror`.
std::vector<Transform> read_placements(Fields& fields);

}  // namespace neonhold::recipe
