#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "game/engine.hpp"
#include "game/setup.hpp"
#include "view/command.hpp"
#include "view/view.hpp"

namespace neonhold {

class Jobs;
struct Content;
struct Kernels;
struct Level;
struct World;

/// One run. The same content, level, setup and commands give the same state on every machine and Engine.
class Game {
 public:
  /// `content` must outlive it.
  Game(const Content& content, std::shared_ptr<const Level> level, const GameSetup& setup, const Engine& engine = {});
  ~Game();
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  /// Runs one tick, unless the game is over.
  void step(const Command& command);
  /// Between ticks.
  EntityId spawn(const SpawnOrder& order);

  /// Fills in a View, reusing its memory, and hands over the events.
  void view(View& view);
  /// The same, but leaves the events for their reader.
  void peek(View& view) const;
  void peek(PlayerView& player) const;
  void take_events(std::vector<Event>& events);

  [[nodiscard]] bool over() const;
  [[nodiscard]] Tick tick() const;
  [[nodiscard]] std::uint64_t hash() const;
  [[nodiscard]] const Level& level() const { return *level_; }
  /// For tests and benchmarks. Presentation reads only Views.
  [[nodiscard]] World& world() { return *world_; }

 private:
  std::shared_ptr<const Level> level_;
  std::unique_ptr<World> world_;
  std::unique_ptr<Jobs> jobs_;
  const Kernels* kernels_;
};

}  // namespace neonhold
