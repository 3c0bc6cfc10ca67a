#pragma once

#include "view/view.hpp"

namespace neonhold::xr {

/// What is laid over both eyes. Each share is 0 to 1.
struct Veil {
  float vignette = 0;
  float dark = 0;
  float pain = 0;
  Vec3 pain_from;  // A unit vector in the world, or zero for all round.

  [[nodiscard]] bool clear() const { return std::max({vignette, dark, pain}) < 0.004F; }
};

/// Narrows the view while the body moves and the head does not, and hides every jump of the camera behind a fade.
class Comfort {
 public:
  /// Once for each View of a run.
  void observe(const View& view);
  /// Black at once, and clear again after `seconds`.
  void blink(float seconds);

  struct Motion {
    float speed = 0;  // m/s
    bool turning = false;
    float head_in_wall = 0;
    bool menu = false;
  };
  /// Once a frame. `strength` is the vignette's setting.
  void advance(float seconds, const Motion& motion, float strength);
  [[nodiscard]] const Veil& veil() const { return veil_; }

 private:
  Veil veil_;
  float blink_ = 1;
  float blink_seconds_ = 1;
  float dimmed_ = 0;
};

/// A controller plays one pulse at a time, so a faint one must not cut a strong one short.
class Pulses {
 public:
  void advance(float seconds);
  /// Whether to send it.
  bool admit(std::size_t hand, float strength, float seconds);

 private:
  struct Running {
    float strength = 0;
    float left = 0;  // s
  };
  std::array<Running, 2> running_;
};

}  // namespace neonhold::xr
