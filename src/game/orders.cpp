#include "game/orders.hpp"

#include "core/error.hpp"
#include "game/foes/foes.hpp"
#include "game/player/movement.hpp"
#include "game/world.hpp"

namespace neonhold {
namespace {

EntityId spawn(World& world, const SpawnOrder& order) {
  if (order.enemy && world.content.enemies[*order.enemy].foe) return spawn_foe(world, order);
  if (order.enemy) return spawn_enemy(world, order).id;
  if (order.prop) return spawn_prop(world, order);
  const std::optional<EnemyId> gunner = first_gunner(world.content);
  if (!gunner) return kNoEntity;
  const Vec3 straight = order.pose.forward() * world.content.enemies[*gunner].gun->shot_speed;
  return fire_enemy_shot(world, {*gunner}, order.pose.position, order.velocity.value_or(straight));
}

void restart_waves(World& world, int number) {
  clear_enemies(world);
  world.waves = {};
  if (number > 0) start_wave(world, number);
}

void start(World& world, std::optional<RoundId> round) {
  if (!world.bastion) return restart_waves(world, 1);
  try {
    if (round) check_gates(world.content.rounds[*round], world.level.layout.arena, world.content);
  } catch (const UserError&) {
    return;  // It is a round for another arena.
  }
  stop_round(world);
  if (round) world.bastion->round = world.content.rounds[*round];
  start_round(world);
  advance_round(world);
}

void put_player(World& world, Vec3 feet) {
  Rig& rig = world.player();
  if (rig.frozen) return;
  rig.mover = place_player(feet, {}, *rig.def, {world.level.scenery});
  rig.health = rig.def->health;
  if (rig.holds_props()) reset_hands(world, rig);
}

}  // namespace

EntityId obey(World& world, const Order& order) {
  using enum Order::Kind;
  switch (order.kind) {
    case spawn: return neonhold::spawn(world, order.spawn);
    case start_round: start(world, order.round); break;
    case stop_round: world.bastion ? neonhold::stop_round(world) : restart_waves(world, 0); break;
    case skip_wave: world.bastion ? skip_waves(world) : restart_waves(world, world.waves.number + 1); break;
    case clear: clear_enemies(world); break;
    case charge_emp: charge_emps(world, world.player().def->emp.damage_per_charge); break;
    case watch: break;
    case rescue: put_player(world, order.spawn.pose.position); break;
  }
  return kNoEntity;
}

}  // namespace neonhold
