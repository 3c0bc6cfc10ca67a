#pragma once

#include "game/enemies/horde.hpp"

// What enemies do besides moving. Each is one table in an enemy's file, and runs once a tick for a pack that has it.
namespace neonhold {

void run_charges(World& world, Pack& pack);
void run_guns(World& world, Pack& pack);
void run_fuses(World& world, Pack& pack);
/// Kills those in the lava, fallen off the world, or long cut off from the play area.
void run_hazards(World& world, Pack& pack);

/// Does nothing if it already burns.
void light_fuse(World& world, Pack& pack, Slot slot);

}  // namespace neonhold
