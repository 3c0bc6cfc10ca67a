#pragma once

#include "game/player/rig.hpp"

namespace neonhold {

/// Switches, guards, fires and refills for one tick.
void use_weapons(World& world, Rig& rig);

bool is_refilling(const World& world, const Weapon& weapon);

}  // namespace neonhold
