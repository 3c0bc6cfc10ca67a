#include "playtest/bot/bot.hpp"

namespace neonhold {
namespace {

constexpr Tick kLookPeriod = 8;
constexpr Tick kFootworkPeriod = 3 * kLookPeriod;

}  // namespace

Bot::Bot(const Content& content, const Level& level, const BotStyle& style, std::uint64_t seed)
    : random_(seed), senses_{content, level}, footwork_(style), gunplay_(style) {}

Command Bot::command(const Game& game) {
  if (game.tick() % kLookPeriod == 0) {
    game.peek(senses_.view);
    senses_.notice();
    gunplay_.decide(senses_, random_);
    if (game.tick() % kFootworkPeriod == 0) footwork_.decide(senses_, random_);
  } else {
    game.peek(senses_.view.player);  // It always feels its own body.
  }
  const PlayerView& self = senses_.self();
  Command command;
  gunplay_.press(command, senses_, game.tick() + 1, self.eye + self.velocity * kTickSeconds);
  footwork_.press(command, self.velocity, self.grounded);
  return command;
}

}  // namespace neonhold
