#pragma once

#include "core/math.hpp"

namespace neonhold {

struct Segment {
  Vec3 from;
  Vec3 to;

  [[nodiscard]] Vec3 nearest_to(Vec3 point) const {
    const Vec3 along = to - from;
    return from +
           along * std::clamp(glm::dot(point - from, along) / std::max(length_squared(along), 1e-9F), 0.0F, 1.0F);
  }

  /// Its point that is nearest to the other.
  [[nodiscard]] Vec3 nearest_to(const Segment& other) const {
    const Vec3 along = to - from;
    const Vec3 across = unit_or(other.to - other.from, Vec3(0));
    // Seen down the other's line, that line is a point.
    const auto flat = [&](Vec3 v) { return v - across * glm::dot(v, across); };
    const float share = glm::dot(flat(other.from - from), flat(along)) / std::max(length_squared(flat(along)), 1e-9F);
    return nearest_to(other.nearest_to(from + along * std::clamp(share, 0.0F, 1.0F)));
  }
};

}  // namespace neonhold
