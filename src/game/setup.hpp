#pragma once

#include <cstdint>
#include <optional>

#include "content/catalog.hpp"
#include "content/round.hpp"
#include "core/math.hpp"
#include "view/command.hpp"
#include "view/order.hpp"

namespace neonhold {

struct PlayerStart {
  std::optional<Vec3> feet;  // The default is the arena's marker.
  Vec3 velocity;
  std::optional<WeaponId> weapon;
  bool invulnerable = false;
  int emp_charges = 0;
  std::optional<Command> hands;  // Gives it tracked hands, which start at this yaw and these poses.
  std::optional<RigId> rig;      // The one that they start in. The default is the mode's first.
};

/// With the content, the level and the commands, this decides a whole run.
struct GameSetup {
  ModeId mode;
  std::uint64_t seed = 1;
  int first_wave = 1;  // 0: no waves.
  PlayerStart player;
  std::optional<RoundDef> round;  // Bastion's. With none it is never won.
  bool round_waits = false;       // For the console. Else it starts at once.
  bool two_players = false;       // The second has the other rig, on a screen.
  float damage_taken = 1;         // An assist: times what enemies deal to the player.
};

}  // namespace neonhold
