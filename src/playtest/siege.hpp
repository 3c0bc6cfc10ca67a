#pragma once

#include <memory>

#include "core/random.hpp"
#include "game/game.hpp"
#include "game/level.hpp"
#include "playtest/bot/bot.hpp"

namespace neonhold {

/// The scene that the benchmark times and the horde's tests judge: the bot runs and shoots, unhurt, and every enemy
/// that dies is replaced nearby, so the horde stays at a multiple of Swarm's caps and stays gathered.
class Siege {
 public:
  static constexpr double kGatherSeconds = 15;

  /// From 16 times the caps on, the rules are Overload's.
  Siege(const Content& content, std::shared_ptr<const Level> level, int multiple, const Engine& engine,
        std::uint64_t seed = 1);

  /// The bot's next command. It leaves the EMP alone. Thinking is not the tick's work, so this comes apart.
  Command think();
  enum class Events : std::uint8_t { drop, keep };
  /// Spawns the replacements and runs the tick. `earlier` is what becomes of events that nobody has taken.
  void step(const Command& command, Events earlier = Events::drop);
  void run(double seconds);
  /// Starts a whole wave at the caps, on top of the horde.
  void start_wave();

  [[nodiscard]] Game& game() { return game_; }

 private:
  void reinforce();

  int multiple_;
  Game game_;
  Bot bot_;
  Random random_;
};

}  // namespace neonhold
