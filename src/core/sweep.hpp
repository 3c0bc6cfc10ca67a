#pragma once

#include <optional>

#include "core/math.hpp"

// Where along `from + offset * fraction`, with fraction 0 to 1, a point first touches a shape. 0 if it starts inside.
namespace neonhold {

inline std::optional<float> sweep_sphere(Vec3 from, Vec3 offset, Vec3 centre, float radius) {
  const Vec3 to_centre = centre - from;
  if (length_squared(to_centre) <= square(radius)) return 0.0F;
  const float along = glm::dot(to_centre, offset);
  if (along <= 0) return std::nullopt;
  const float closest = along / length_squared(offset);
  const float depth = square(radius) - length_squared(to_centre - offset * closest);
  if (depth < 0) return std::nullopt;
  const float fraction = closest - std::sqrt(depth / length_squared(offset));
  return fraction <= 1 ? std::optional(std::max(fraction, 0.0F)) : std::nullopt;
}

/// An upright capsule.
struct Capsule {
  Vec3 feet;
  float height = 0;
  float radius = 0;

  [[nodiscard]] Vec3 centre() const { return feet + kUp * (height / 2); }
  [[nodiscard]] Vec3 nearest_on_axis(Vec3 point) const {
    return {feet.x, std::min(std::max(point.y, feet.y + radius), feet.y + height - radius), feet.z};
  }
  [[nodiscard]] Capsule grown(float margin) const {
    return {feet - kUp * margin, height + 2 * margin, radius + margin};
  }
  [[nodiscard]] bool contains(Vec3 point) const {
    return length_squared(point - nearest_on_axis(point)) <= square(radius);
  }
};

inline Capsule ball(Vec3 centre, float radius) { return {centre - kUp * radius, 2 * radius, radius}; }

inline std::optional<float> sweep_capsule(Vec3 from, Vec3 offset, const Capsule& capsule) {
  // First the endless cylinder. Where that is met beyond an end of the axis, only that end's sphere can be hit.
  const auto side = sweep_sphere(level(from), level(offset), level(capsule.feet), capsule.radius);
  if (!side) return std::nullopt;
  const Vec3 point = from + offset * *side;
  const Vec3 nearest = capsule.nearest_on_axis(point);
  return nearest.y == point.y ? side : sweep_sphere(from, offset, nearest, capsule.radius);
}

}  // namespace neonhold
