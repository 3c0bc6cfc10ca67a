#pragma once

#include <optional>

#include "core/math.hpp"

namespace neonhold {

/// Where the picture under the HUD was drawn from.
struct Sight {
  Pose eye;
  float field_of_view = 70;  // Degrees from top to bottom.
  float lag = 0;             // s before the View's tick.

  /// Where a point appears on a canvas of this size, which may be beyond its edge. Empty if it is behind the eye.
  [[nodiscard]] std::optional<Vec2> project(Vec3 point, Vec2 canvas_size) const;
  /// Degrees clockwise from ahead, seen from above: 90 is to the right.
  [[nodiscard]] float bearing(Vec3 point) const;
  /// How far from the centre something appears that is `degrees` off the aim.
  [[nodiscard]] float offset(float degrees, Vec2 canvas_size) const;
};

}  // namespace neonhold
