#pragma once

#include <memory>
#include <optional>
#include <span>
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

/// The second is only for a run of two players.
enum class Seat : std::uint8_t { first, second };

/// Is told all that decides a run after its setup, just before it takes effect.
class Witness {
 public:
  virtual ~Witness() = default;
  virtual void commanded(const Command& first, const Command& second) = 0;
  virtual void ordered(const Order& order) = 0;
  /// What has happened, as it is handed to its reader.
  virtual void heard(std::span<const Event> /*events*/) {}
};

/// One run. The same content, level, setup and commands give the same state on every machine and Engine.
class Game {
 public:
  /// `content` must outlive it.
  Game(const Content& content, std::shared_ptr<const Level> level, const GameSetup& setup, const Engine& engine = {});
  ~Game();
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  /// Runs one tick, unless the game is over.
  void step(const Command& command, const Command& second = {});
  /// Between ticks. Returns the id of what it spawns.
  EntityId order(const Order& order);
  EntityId spawn(const SpawnOrder& spawn) { return order({.spawn = spawn}); }
  /// `witness` must outlive the game's last step. Null is none.
  void watch(Witness* witness) { witness_ = witness; }

  /// Fills in a View, reusing its memory, and hands over the events.
  void view(View& view);
  /// The same, but leaves the events for their reader.
  void peek(View& view, Seat seat = Seat::first) const;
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
  Witness* witness_ = nullptr;
};

}  // namespace neonhold
