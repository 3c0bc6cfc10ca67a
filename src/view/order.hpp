#pragma once

#include <cstdint>
#include <optional>

#include "content/catalog.hpp"
#include "core/math.hpp"

namespace neonhold {

/// Something put into the world from outside the rules, as by a scenario.
struct SpawnOrder {
  std::optional<EnemyId> enemy;  // With neither this nor `prop`: an enemy's shot.
  Pose pose;
  std::optional<Vec3> velocity;
  std::optional<float> health;
  bool idle = false;
  std::optional<PropId> prop;
  std::optional<float> mass;
  std::optional<VariantId> variant;
};

/// What a scenario, a tutorial or the director does to a run between its ticks. Any of them makes it unranked.
struct Order {
  enum class Kind : std::uint8_t {
    spawn,
    start_round,  // `round`, or else the run's own, from its beginning. In Swarm, wave 1.
    stop_round,   // In Swarm, the waves.
    skip_wave,
    clear,  // Every enemy vanishes.
    charge_emp,
    watch,   // Nothing: the director pauses, slows or reveals.
    rescue,  // Puts the player at `spawn.pose`, at rest and unhurt.
  };
  Kind kind = Kind::spawn;
  SpawnOrder spawn;
  std::optional<RoundId> round;
};

}  // namespace neonhold
