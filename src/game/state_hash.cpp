#include "game/combat/weapons.hpp"
#include "game/foes/foes.hpp"
#include "game/snapshot.hpp"

namespace neonhold {
namespace {

void add_rig(Hasher& hasher, const Rig& rig) {
  const Mover& mover = rig.mover;
  hasher.add(mover.feet, mover.velocity, mover.ground_normal, mover.support, mover.wall, mover.eye_offset,
             mover.jump_buffer, mover.coyote, mover.along_wall, mover.grounded, mover.crouched, mover.jump_held);
  hasher.add(rig.command.yaw_steps, rig.command.pitch_steps, rig.command.buttons);
  hasher.add(rig.health, rig.invulnerable, rig.hurt_at, rig.rammed_at, rig.in_hand, rig.drawn_at, rig.guarding,
             rig.emp.charge, rig.emp.ready_at);
  if (rig.has_hands) rig.roaming.hash(hasher);
  if (rig.head_tracked()) hasher.add(rig.command.head.pose.position, rig.command.head.pose.rotation);
  for (const Weapon& weapon : rig.weapons) hash_weapon(weapon, hasher);
  if (const auto& hands = rig.screen)
    hasher.add(hands->move, hands->cut, hands->since, hands->wish, hands->hold.has_value());
}

void add_pack(Hasher& hasher, const Pack& pack) {
  static_assert(sizeof(Enemy) == 32, "Padding would make the hash differ from run to run.");
  pack.bodies.hash(hasher);
  hasher.add(pack.enemies);
  if (pack.flock) pack.flock->hash(hasher);
  if (pack.crowd) pack.crowd->hash(hasher);
  for (const EnemyRef& charger : pack.chargers) hasher.add(charger.id);
  for (const EnemyRef& fuse : pack.fuses) hasher.add(fuse.id);
}

}  // namespace

std::uint64_t state_hash(const World& world) {
  Hasher hasher;
  hasher.add(world.tick, world.outcome, world.last_id, world.random.state());
  for (const Rig& rig : world.rigs) add_rig(hasher, rig);
  for (const Target& target : world.targets) target.hash(hasher);
  for (const Pack& pack : world.horde.packs) add_pack(hasher, pack);
  world.shots.hash(hasher);
  for (const Pulse& pulse : world.pulses) hasher.add(pulse.id, pulse.centre, pulse.age);
  if (world.loose) {
    hash_loose(world, hasher);
    hash_foes(world, hasher);
  }
  if (world.bastion) hash_bastion(world, hasher);
  const Waves& waves = world.waves;
  hasher.add(waves.number, waves.started_at, waves.next_at.value_or(0), waves.spawned);
  hasher.add(world.stats.waves, world.stats.kills, world.stats.damage_dealt, world.stats.damage_taken);
  return hasher.value();
}

}  // namespace neonhold
