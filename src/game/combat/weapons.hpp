#pragma once

#include "core/hash.hpp"
#include "game/player/rig.hpp"
#include "view/view.hpp"

namespace neonhold {

/// A finger on a weapon's trigger.
struct Pull {
  Pose aim;            // Where its shots start, and their way.
  bool fresh = false;  // It began in this tick.
  Vec3 muzzle;         // From there to where their picture starts, if it is held.
  Holder by;
};

/// Fires if the weapon is ready, and returns whether it did.
bool pull_trigger(World& world, const Rig& rig, Weapon& weapon, const Pull& pull);
/// One tick of refilling and steadying. `owner` is the rig that is told of it.
void rest_weapon(World& world, EntityId owner, Weapon& weapon);

/// For a rig with no hands: switches, guards, fires and refills for one tick.
void use_weapons(World& world, Rig& rig);

WeaponView view_of(const World& world, const Weapon& weapon);
void hash_weapon(const Weapon& weapon, Hasher& hasher);

}  // namespace neonhold
