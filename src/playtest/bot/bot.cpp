#include "playtest/bot/bot.hpp"

namespace neonhold {
namespace {

constexpr Tick kLookPeriod = 8;
constexpr Tick kFootworkPeriod = 3 * kLookPeriod;

}  // namespace

Bot::Bot(const Content& content, const Level& level, const BotStyle& style, std::uint64_t seed)
    : style_(style), random_(seed), senses_{content, level}, footwork_(style), gunplay_(style) {}

void Bot::decide() {
  senses_.notice();
  if (senses_.view.bastion) {
    if (!warden_) warden_.emplace(style_, senses_.level);
    return warden_->decide(senses_, random_);
  }
  gunplay_.decide(senses_, random_);
  if (senses_.view.tick % kFootworkPeriod == 0) footwork_.decide(senses_, random_);
}

Command Bot::command(const Game& game) {
  if (game.tick() % kLookPeriod == 0) {
    game.peek(senses_.view);
    decide();
  } else {
    game.peek(senses_.view.player);  // It always feels its own body.
  }
  const PlayerView& self = senses_.self();
  Command command;
  if (warden_) {
    warden_->press(command, senses_, game.tick() + 1);
    return command;
  }
  gunplay_.press(command, senses_, game.tick() + 1, self.eye + self.velocity * kTickSeconds);
  footwork_.press(command, self.velocity, self.grounded);
  return command;
}

}  // namespace neonhold
