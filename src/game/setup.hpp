#pragma once

#include <cstdint>
#include <optional>

#include "content/catalog.hpp"
#include "core/math.hpp"
#include "view/command.hpp"

namespace neonhold {

struct PlayerStart {
  std::optional<Vec3> feet;  // The default is the arena's marker.
  Vec3 velocity;
  std::optional<WeaponId> weapon;
  bool invulnerable = false;
  int emp_charges = 0;
  std::optional<Command> hands;  // Gives it tracked hands, which start at this yaw and these poses.
};

/// With the content, the level and the commands, this decides a whole run.
struct GameSetup {
  ModeId mode;
  std::uint64_t seed = 1;
  int first_wave = 1;  // 0: no waves.
  PlayerStart player;
};

/// Something put into the world from outside the rules, as by a scenario.
struct SpawnOrder {
  std::optional<EnemyId> enemy;  // With neither this nor `prop`: an enemy's shot.
  Pose pose;
  std::optional<Vec3> velocity;
  std::optional<float> health;
  bool idle = false;
  std::optional<PropId> prop;
  std::optional<float> mass;
};

}  // namespace neonhold
