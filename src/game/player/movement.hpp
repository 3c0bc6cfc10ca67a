#pragma once

#include <optional>

#include "game/player/mover.hpp"
#include "physics/scenery.hpp"
#include "view/command.hpp"

namespace neonhold {

struct MoveReport {
  bool jumped = false;
  std::optional<float> landing;  // m/s of the fall.
};

/// One tick of the one movement function.
MoveReport move_player(Mover& mover, const Command& command, const RigDef& rig, const Scenery& scenery);

/// A body at these feet, standing if they are on the ground.
Mover place_player(Vec3 feet, Vec3 velocity, const RigDef& rig, const Scenery& scenery);

/// Adds to the velocity, as a blast does.
void knock_player(Mover& mover, Vec3 push);

}  // namespace neonhold
