#include "playtest/siege.hpp"

#include "game/world.hpp"

namespace neonhold {
namespace {

constexpr float kFarthest =
    90;  // m from the player at which a replacement appears. A horde beyond Overload's gets as much ground each.
constexpr int kOverload = 16;
constexpr int kCappedWave = 200;
constexpr Tick kArrivalTicks = 150;  // For a whole horde: twice as fast as a wave.

GameSetup setup_for(const Content& content, int multiple, std::uint64_t seed) {
  return {.mode = content.modes.get(multiple >= kOverload ? "overload" : "swarm"),
          .seed = seed,
          .first_wave = 0,
          .player = {.invulnerable = true, .emp_charges = 1}};
}

}  // namespace

Siege::Siege(const Content& content, std::shared_ptr<const Level> level, int multiple, const Engine& engine,
             std::uint64_t seed)
    : multiple_(multiple),
      game_(content, std::move(level), setup_for(content, multiple, seed), engine),
      bot_(content, game_.level(), {}, seed),
      random_(seed) {}

Command Siege::think() {
  Command command = bot_.command(game_);
  command.set(Button::emp, false);
  return command;
}

void Siege::reinforce() {
  World& world = game_.world();
  const Ground& ground = world.level.navigation.ground;
  const float farthest = kFarthest * std::sqrt(std::max(static_cast<float>(multiple_) / kOverload, 1.0F));
  for (const WaveShare& share : world.mode.shares) {
    const int cap = share.cap * multiple_;
    int missing = std::min(cap - world.horde[share.enemy].living(), cap / kArrivalTicks + 1);
    for (int tries = 12 * missing; missing > 0 && tries > 0; --tries) {
      const Vec3 offset = random_.in_disc() * farthest;
      const Node node = ground.under(level(world.rigs.front().mover.feet) + offset, 0.01F);
      if (node == kNoNode || ground.graph().island(node) != ground.home()) continue;
      missing -= spawn_at(world, share.enemy, node) ? 1 : 0;
    }
  }
}

void Siege::step(const Command& command, Events earlier) {
  if (earlier == Events::drop) game_.world().events.clear();
  reinforce();
  game_.step(command);
}

void Siege::run(double seconds) {
  for (Tick tick = 0; tick < to_ticks(seconds); ++tick) step(think());
}

void Siege::start_wave() { neonhold::start_wave(game_.world(), kCappedWave); }

}  // namespace neonhold
