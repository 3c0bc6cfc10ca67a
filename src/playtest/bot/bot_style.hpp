#pragma once

#include <optional>

namespace neonhold {

/// The defaults are those of a practised player with a mouse.
struct BotStyle {
  float reaction = 0.25F;        // s from a thing appearing to acting on it.
  float aim_error = 0.9F;        // Degrees, typical, on a still target.
  float tracking_error = 0.03F;  // More degrees for each degree a second that the target crosses the view.
  float turn_rate = 540;         // Degrees a second at most.
  /// m/s. It then only runs in circles at this speed, with grenades and the EMP: a way of playing that must not pay.
  std::optional<float> circles_at;
  bool swaps = true;  // Without it, the bot plays Bastion with only the rig that it starts in.
};

}  // namespace neonhold
