#pragma once

#include <optional>

#include "game/enemies/horde.hpp"
#include "game/level.hpp"
#include "game/player/rig.hpp"

// The one way in which anything is hurt.
namespace neonhold {

/// A hit that has met a hurt volume.
struct Blow {
  float damage = 0;
  Cause cause;
  Vec3 at;               // Where it landed on an enemy, or where it came from for a rig.
  Vec3 direction;        // Unit length.
  float multiplier = 1;  // The hurt volume's.
  bool head = false;
};

inline Cause weapon_cause(WeaponId weapon) { return {CauseKind::weapon, true, weapon.index}; }
inline Cause enemy_cause(EnemyId enemy, bool by_player = false) { return {CauseKind::enemy, by_player, enemy.index}; }

/// Returns how much was taken, which is never more than there was.
float take_health(float& health, float damage);
/// Takes an enemy's health, tells of it and gives the credit. Returns whether there was any to take.
bool wound(World& world, EnemyId kind, EntityId id, float& health, const Blow& blow);
void report_kill(World& world, EnemyId kind, EntityId id, Vec3 at, Vec3 velocity, Cause cause);

/// Does nothing to the dead.
void hurt_enemy(World& world, Pack& pack, Slot slot, const Blow& blow);
void hurt_rig(World& world, Rig& rig, const Blow& blow);

/// Kills a living enemy, whatever its health. One with a fuse lies there until that has burnt.
void kill_enemy(World& world, Pack& pack, Slot slot, Cause cause);

/// What kills a body whose lowest point is here.
std::optional<CauseKind> hazard_at(const Level& level, Vec3 lowest_point);

}  // namespace neonhold
