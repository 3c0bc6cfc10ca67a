#pragma once

#include "game/game.hpp"
#include "playtest/bot/footwork.hpp"
#include "playtest/bot/gunplay.hpp"

namespace neonhold {

/// Plays as a person does: it reads Views, and acts through ordinary commands, late and a little off.
class Bot {
 public:
  Bot(const Content& content, const Level& level, const BotStyle& style, std::uint64_t seed);

  /// For the game's next tick.
  Command command(const Game& game);

 private:
  Random random_;
  Senses senses_;
  Footwork footwork_;
  Gunplay gunplay_;
};

}  // namespace neonhold
