#pragma once

#include <array>
#include <set>

#include "core/math.hpp"

union SDL_Event;

namespace neonhold {

struct Settings;

/// A camera that flies through anything, by keys or sticks.
class FreeCamera {
 public:
  /// It also follows keys while it is not in use, so that it knows what is held.
  void handle(const SDL_Event& event);
  void place(const Pose& pose);
  /// `dragged` is in shares of the picture.
  void advance(float seconds, Vec2 dragged, const Settings& settings);

  [[nodiscard]] Pose pose() const { return {position_, rotation_from_turn(turn_)}; }
  /// Whether W, A, S, D or the left stick is in use.
  [[nodiscard]] bool steering() const;

 private:
  [[nodiscard]] float keys(int more, int less) const;

  Vec3 position_;
  Vec3 velocity_;
  Vec3 turn_;
  std::set<int> held_;           // Scancodes.
  std::array<float, 6> axes_{};  // The gamepad's.
};

}  // namespace neonhold
