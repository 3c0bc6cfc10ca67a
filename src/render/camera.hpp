#pragma once

#include <vector>

#include "core/math.hpp"

namespace neonhold {

struct Eye {
  Pose pose;  // It looks along its -Z.
  /// The picture's edges on a plane 1 m ahead, x to the right and y up. A headset's are not symmetric.
  Vec2 low{-1};
  Vec2 high{1};
};

struct Camera {
  std::vector<Eye> eyes;  // One, or left and right.
};

/// One eye for a screen. `field_of_view` is in degrees from bottom to top, and `aspect` is width over height.
Camera screen_camera(const Pose& pose, float field_of_view, float aspect);

Pose looking_at(Vec3 from, Vec3 to);

}  // namespace neonhold
