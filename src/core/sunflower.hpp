#pragma once

#include "core/math.hpp"

namespace neonhold {

/// Point `index` of `count` that cover the level unit disc evenly. The first is its centre.
inline Vec3 sunflower(int index, int count) {
  const float angle = kGoldenAngle * static_cast<float>(index);
  const float out = std::sqrt(static_cast<float>(index) / static_cast<float>(count));
  return Vec3(cos_degrees(angle), 0, sin_degrees(angle)) * out;
}

}  // namespace neonhold
