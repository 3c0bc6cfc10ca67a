#pragma once

namespace neonhold {

/// Turns the time between frames into whole ticks.
class TickClock {
 public:
  struct Step {
    int ticks = 0;
    double seconds = 0;  // The part of the frame that counted.
  };

  /// A frame far longer than the one before is a stall, such as a dragged window, and little of it counts.
  /// A machine that is steadily slow still plays at full speed, down to 4 frames a second.
  /// The world runs `pace` times as fast as the frame.
  Step advance(double seconds, double pace = 1);

  /// Seconds before the newest tick at which to draw, up to one tick, so that motion is even at any frame rate.
  [[nodiscard]] float lag() const;

 private:
  double unspent_ = 0;  // Ticks, below 1.
  double last_seconds_ = 0;
};

}  // namespace neonhold
