#pragma once

#include <optional>

#include "game/player/mover.hpp"
#include "physics/obstacles.hpp"
#include "view/command.hpp"

namespace neonhold {

struct MoveReport {
  bool jumped = false;
  std::optional<float> landing;  // m/s of the fall.
  bool swims = false;
};

/// One tick of the one movement function. `water_level` is the surface of the water that the body is in.
MoveReport move_player(Mover& mover, const Command& command, const RigDef& rig, const Obstacles& obstacles,
                       std::optional<float> water_level);

/// One tick in its place, while hands bear the body: it slides by this velocity, with no gravity, friction or input.
void haul_player(Mover& mover, Vec3 velocity, const RigDef& rig, const Obstacles& obstacles);

/// A body at these feet, standing if they are on the ground.
Mover place_player(Vec3 feet, Vec3 velocity, const RigDef& rig, const Obstacles& obstacles);

/// Adds to the velocity, as a blast does.
void knock_player(Mover& mover, Vec3 push);

}  // namespace neonhold
