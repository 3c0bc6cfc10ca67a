#pragma once

#include <optional>

#include "core/random.hpp"
#include "playtest/bot/gaze.hpp"
#include "playtest/bot/senses.hpp"
#include "view/command.hpp"

namespace neonhold {

/// What the bot aims at, and with what.
class Gunplay {
 public:
  explicit Gunplay(const BotStyle& style) : style_(style), gaze_(style) {}

  /// Picks a target and a weapon, a few times a second.
  void decide(const Senses& senses, Random& random);
  /// Turns the view and works the buttons for this tick.
  void press(Command& command, const Senses& senses, Tick tick, Vec3 eye);

 private:
  void choose_target(const Senses& senses);
  void choose_weapon(const Senses& senses);
  [[nodiscard]] float merit(const Senses& senses, const WeaponView& weapon) const;
  [[nodiscard]] bool must_guard(const Senses& senses) const;
  [[nodiscard]] Vec3 aim_point(const Senses& senses, Tick tick, Vec3 eye) const;

  BotStyle style_;
  std::optional<EnemyView> target_;
  Vec3 believed_velocity_;  // Trails the target's own, as a player's eye does.
  Tick reacts_at_ = 0;
  Tick switched_at_ = kLongAgo;
  std::optional<WeaponId> weapon_;
  Gaze gaze_;
  bool guards_ = false;
  bool bursts_ = false;
  bool pulses_ = false;
};

}  // namespace neonhold
