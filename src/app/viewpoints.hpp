#pragma once

#include "view/view.hpp"

namespace neonhold {

/// From where a View is seen.
struct Viewpoint {
  Pose eye;
  float lag = 0;              // s before the View's tick.
  bool first_person = false;  // With the weapon.
  bool hud = false;
};

/// Through the player's eyes, `lag` seconds before the View's tick. Yaw and pitch may be newer than the View's.
Viewpoint player_viewpoint(const View& view, float lag, float yaw, float pitch);

/// The player sinks to the ground, `seconds` after their death.
Viewpoint fallen_viewpoint(const View& view, float seconds);

/// Drifts round the middle of the arena, behind the title screen.
Viewpoint circling_viewpoint(const View& view, float lag);

}  // namespace neonhold
