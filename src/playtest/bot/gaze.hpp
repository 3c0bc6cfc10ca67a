#pragma once

#include "core/random.hpp"
#include "core/tick.hpp"
#include "playtest/bot/bot_style.hpp"
#include "view/command.hpp"

namespace neonhold {

/// The bot's hand on the mouse: it eases toward its aim, and is a little off.
class Gaze {
 public:
  static constexpr float kEasing = 0.16F;  // The share of the way to its aim, each tick.

  explicit Gaze(const BotStyle& style) : style_(style) {}

  /// Lets its error wander. Call it at each decision.
  void waver(Random& random) {
    constexpr float kKept = 0.8F;
    const Vec3 noise = random.in_disc();  // Scaled so that its spread stays near 1 on each axis.
    error_ = error_ * kKept + Vec2(noise.x, noise.z) * (2 * std::sqrt(1 - square(kKept)));
  }

  /// The pitch and yaw at which it believes something to be that is at `offset` and moves so, relative to it.
  [[nodiscard]] Vec2 aim_at(Vec3 offset, Vec3 velocity) const {
    const float distance = std::max(glm::length(offset), 0.1F);
    const float crossing = glm::length(glm::cross(offset, velocity)) / square(distance) / kRadiansPerDegree;
    return Vec2(turn_toward(offset)) + error_ * (style_.aim_error + style_.tracking_error * crossing);
  }

  /// One tick's turn. Returns by how many degrees it was off.
  float turn(Command& command, Vec2 wanted, bool keen) {
    const Vec2 gap(wanted.x - look.x, wrap_degrees(wanted.y - look.y));
    look += Vec2(limit_length(Vec3(gap * (keen ? kEasing : kEasing / 4), 0), style_.turn_rate * kTickSeconds));
    look = {std::clamp(look.x, -89.0F, 89.0F), wrap_degrees(look.y)};
    command.set_look(look.y, look.x);
    return glm::length(gap);
  }

  Vec2 look;  // Degrees: pitch, yaw.

 private:
  BotStyle style_;
  Vec2 error_;  // Wanders about 0, in units of the aim's error.
};

}  // namespace neonhold
