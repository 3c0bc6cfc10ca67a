#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <string>
#include <vector>

#include "game/level.hpp"
#include "playtest/scenario_run.hpp"
#include "support/support.hpp"

namespace neonhold::testing {

/// A scenario in play, with all that has happened in it so far.
class Play {
 public:
  explicit Play(const std::string& scenario, std::shared_ptr<const Level> level = nullptr, const Engine& engine = {});

  /// Plays the scenario's own inputs.
  Play& to_end();
  Play& until(double seconds);
  void step();
  void step(const Command& command);

  [[nodiscard]] const PlayerView& player() const { return players.back(); }
  [[nodiscard]] View view();
  [[nodiscard]] std::vector<Event> all(EventKind kind) const;
  /// Of the thing that the scenario named.
  [[nodiscard]] EntityId id(const std::string& name) const;
  [[nodiscard]] float damage_to(const std::string& name) const;
  [[nodiscard]] std::optional<EnemyView> enemy(const std::string& name);
  [[nodiscard]] float pool(const std::string& weapon) const;
  /// The most that `measure` gave for the player on any tick.
  [[nodiscard]] float most(const std::function<float(const PlayerView&)>& measure) const;

  ScenarioRun run;
  std::vector<PlayerView> players;  // By tick, from 0.
  std::vector<Event> events;

 private:
  void record();
};

inline float speed(const PlayerView& player) { return glm::length(player.velocity); }
inline float level_speed(const PlayerView& player) { return glm::length(level(player.velocity)); }
inline float height(const PlayerView& player) { return player.feet.y; }
inline float airborne(const PlayerView& player) { return player.grounded ? 0 : 1; }

/// The level that a scenario's text describes, to share among many runs.
std::shared_ptr<const Level> level_of(const std::string& scenario);

// Pieces of a scenario's text.
std::string text(Vec3 v);
std::string seconds(double length);
std::string box(Vec3 at, Vec3 size, Vec3 turn = {});
std::string spawn(const std::string& kind, Vec3 at, const std::string& more = "");
/// An idle enemy with an id.
std::string dummy(const std::string& id, const std::string& kind, Vec3 at, const std::string& more = "");
std::string input(double time, const std::string& keys);
std::string player(const std::string& keys);
std::string number(double value);

}  // namespace neonhold::testing
