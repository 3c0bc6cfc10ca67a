#include "neonhold/grab/blade.hpp"

#include "motion.hpp"

namespace neonhold::grab {

std::optional<float> sweep_blade(const Blade& blade, const Stroke& stroke, const Target& target) {
  constexpr float tolerance = 0.001F;
  const Twist twist = twist_between(stroke.from, stroke.to, 1);
  const Vec3 flight = target.to - target.from;
  const float lever = std::max(blade.base.Length(), blade.tip.Length());
  const float closing = distance(flight, twist.linear) + twist.angular.Length() * lever;
  const Vec3 edge = blade.tip - blade.base;
  // No point of the blade closes faster than `closing`, so a step of the present gap cannot skip the target.
  for (float time = 0; time <= 1;) {
    const Vec3 centre = advanced(stroke.from, twist, time).inverse() * (target.from + flight * time) - blade.base;
    const float gap = distance(centre, edge * fraction_along(centre, edge)) - target.radius;
    if (gap <= tolerance) return time;
    if (!(gap - tolerance < closing)) break;
    time += std::max(gap / closing, 1e-4F);
  }
  return std::nullopt;
}

}  // namespace neonhold::grab
