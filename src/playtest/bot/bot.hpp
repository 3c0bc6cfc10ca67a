#pragma once

#include "game/game.hpp"
#include "playtest/bot/footwork.hpp"
#include "playtest/bot/gunplay.hpp"
#include "playtest/bot/warden.hpp"

namespace neonhold {

/// Plays as a person does: it reads Views, and acts through ordinary commands, late and a little off.
class Bot {
 public:
  Bot(const Content& content, const Level& level, const BotStyle& style, std::uint64_t seed);

  /// For the game's next tick.
  Command command(const Game& game);

 private:
  void decide();

  BotStyle style_;
  Random random_;
  Senses senses_;
  Footwork footwork_;
  Gunplay gunplay_;
  std::optional<Warden> warden_;  // In Bastion, in place of those two.
};

}  // namespace neonhold
