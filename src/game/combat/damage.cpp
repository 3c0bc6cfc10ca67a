#include "game/combat/damage.hpp"

#include "game/enemies/behaviours.hpp"
#include "game/world.hpp"

namespace neonhold {
namespace {

constexpr float kAbyss = -50;  // m

void die(World& world, Pack& pack, Slot slot, Cause cause) {
  Bodies& bodies = pack.bodies;
  report_kill(world, pack.kind, bodies.id[slot], bodies.position[slot], bodies.velocity[slot], cause);
  if (!pack.def->fuse) {
    remove_enemy(pack, slot);
    return;
  }
  light_fuse(world, pack, slot);
  Enemy& enemy = pack.enemies[slot];
  enemy.state = EnemyState::dying;  // `since` still times the fuse.
  enemy.credited = cause.by_player;
  ++pack.dying;
  bodies.solid[slot] = 0;
  bodies.velocity.set(slot, kUp * (pack.crowd ? bodies.velocity.y[slot] : 0));
  if (pack.crowd) pack.crowd->set_wish(slot, Vec3(0));
  bodies.motion[slot] = pack.crowd && !enemy.idle && bodies.velocity.y[slot] != 0 ? Motion::driven : Motion::still;
}

}  // namespace

float take_health(float& health, float damage) {
  const float taken = std::min(damage, health);
  health -= taken;
  return taken;
}

bool wound(World& world, EnemyId kind, EntityId id, float& health, const Blow& blow) {
  const float taken = take_health(health, blow.damage * blow.multiplier);
  if (taken <= 0) return false;
  world.emit({.kind = EventKind::damage,
              .id = id,
              .enemy = kind,
              .at = blow.at,
              .direction = blow.direction,
              .amount = taken,
              .cause = blow.cause,
              .head = blow.head});
  if (blow.cause.by_player) {
    world.stats.damage_dealt += taken;
    if (blow.cause.kind != CauseKind::emp) charge_emps(world, taken);
  }
  return true;
}

void report_kill(World& world, EnemyId kind, EntityId id, Vec3 at, Vec3 velocity, Cause cause) {
  world.emit({.kind = EventKind::kill, .id = id, .enemy = kind, .at = at, .direction = velocity, .cause = cause});
  world.stats.kills[kind.index] += cause.by_player ? 1 : 0;
}

void hurt_enemy(World& world, Pack& pack, Slot slot, const Blow& blow) {
  Enemy& enemy = pack.enemies[slot];
  if (!wound(world, pack.kind, pack.bodies.id[slot], enemy.health, blow)) return;
  enemy.hurt_at = world.tick;
  if (enemy.health <= 0) die(world, pack, slot, blow.cause);
}

void kill_enemy(World& world, Pack& pack, Slot slot, Cause cause) {
  pack.enemies[slot].health = 0;
  die(world, pack, slot, cause);
}

void hurt_rig(World& world, Rig& rig, const Blow& blow) {
  if (rig.invulnerable || rig.frozen) return;
  const float scale = blow.cause.kind == CauseKind::enemy ? world.mode.enemy_damage * world.damage_taken : 1;
  const float taken = take_health(rig.health, blow.damage * blow.multiplier * scale);
  if (taken <= 0) return;
  rig.hurt_at = world.tick;
  world.stats.damage_taken += taken;
  world.emit({.kind = EventKind::hurt,
              .id = rig.id,
              .at = blow.at,
              .direction = blow.direction,
              .amount = taken,
              .cause = blow.cause});
  if (rig.health <= 0) world.emit({.kind = EventKind::death, .id = rig.id, .at = rig.mover.feet, .cause = blow.cause});
}

std::optional<CauseKind> hazard_at(const Level& level, Vec3 lowest_point) {
  if (level.in_lava(lowest_point)) return CauseKind::lava;
  if (lowest_point.y < kAbyss) return CauseKind::fall;
  return std::nullopt;
}

}  // namespace neonhold
