#pragma once

#include <map>
#include <memory>
#include <string>

#include "core/random.hpp"
#include "game/game.hpp"
#include "playtest/scenario.hpp"

namespace neonhold {

class Bot;

/// Plays a scenario through the real game and the real command path.
class ScenarioRun {
 public:
  struct Named {
    std::string id;
    const ScenarioSpawn* spawn = nullptr;
  };
  struct Spawned {
    EntityId id = kNoEntity;
    std::string kind;
    Vec3 at;
  };

  /// `content` must outlive it. Given no level, it builds the scenario's.
  ScenarioRun(const Content& content, Scenario scenario, const Engine& engine = {},
              std::shared_ptr<const Level> level = nullptr);
  ~ScenarioRun();

  [[nodiscard]] bool done() const { return game_.over() || game_.tick() >= scenario_.ticks; }
  /// `prepare`, then the game's own step.
  void step() { game_.step(prepare()); }
  /// Makes the spawns that are due, and returns the next tick's command.
  Command prepare();
  void view(View& view) { game_.view(view); }

  [[nodiscard]] Game& game() { return game_; }
  [[nodiscard]] const Scenario& scenario() const { return scenario_; }
  /// Those that the scenario gave an id.
  [[nodiscard]] const std::map<EntityId, Named>& named() const { return named_; }
  /// The enemy shots and props that the last `prepare` spawned. The game tells only of enemies.
  [[nodiscard]] const std::vector<Spawned>& spawned() const { return spawned_; }

 private:
  void spawn(const ScenarioSpawn& spawn);

  const Content& content_;
  Scenario scenario_;
  Game game_;
  Random random_;
  std::unique_ptr<Bot> bot_;
  std::size_t next_spawn_ = 0;
  std::map<EntityId, Named> named_;
  std::vector<Spawned> spawned_;
};

}  // namespace neonhold
