#pragma once

#include <memory>
#include <optional>

#include "app/stage.hpp"
#include "game/game.hpp"

namespace neonhold {

/// What holds for every run in one window.
struct RunOptions {
  std::optional<ArenaId> arena;       // None is the mode's own.
  std::optional<std::uint64_t> seed;  // None is a new one for each run.
  Engine engine;
};

/// The world in the window: a run, or the flock behind the title screen. The arena is kept from one to the next.
class Session {
 public:
  Session(const gpu::Device& device, const Content& content, const RunOptions& options);

  void start_run(ModeId mode, Quality quality);
  void start_backdrop(Quality quality);

  void step(const Command& command);
  /// The unseen player runs in a circle, which draws the flock out into a stream.
  void step_backdrop();
  /// Takes a new View, and shows it to the stage.
  void refresh();

  [[nodiscard]] const View& view() const { return view_; }
  [[nodiscard]] Stage& stage() { return *stage_; }
  [[nodiscard]] ArenaId arena() const { return arena_; }
  [[nodiscard]] std::uint64_t seed() const { return seed_; }
  /// How many have been started.
  [[nodiscard]] int runs() const { return runs_; }

 private:
  void start(const GameSetup& setup, Quality quality);

  const gpu::Device& device_;
  const Content& content_;
  RunOptions options_;
  ArenaId arena_;
  std::shared_ptr<const Level> level_;
  std::optional<Stage> stage_;
  std::optional<Game> game_;
  View view_;
  Tick aftermath_ = 0;  // Since the game ended. The View's clock runs on, so that the last explosion plays out.
  std::uint64_t seed_ = 0;
  int runs_ = 0;
};

}  // namespace neonhold
