#pragma once

#include "core/random.hpp"
#include "playtest/bot/bot_style.hpp"
#include "playtest/bot/senses.hpp"
#include "view/command.hpp"

namespace neonhold {

/// Where the bot runs.
class Footwork {
 public:
  explicit Footwork(const BotStyle& style) : style_(style) {}

  /// Picks a heading, a few times a second.
  void decide(const Senses& senses, Random& random);
  /// Sets the move, sprint and jump for this tick. The command's yaw must be set.
  void press(Command& command, Vec3 velocity, bool grounded) const;

 private:
  [[nodiscard]] Vec3 aim_in_mind(const Senses& senses) const;

  BotStyle style_;
  Vec3 heading_ = kForward;
  bool stuck_ = false;
  bool clear_ahead_ = true;
};

}  // namespace neonhold
