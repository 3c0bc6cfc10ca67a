#include "game/combat/damage.hpp"
#include "game/enemies/behaviours.hpp"
#include "game/world.hpp"

namespace neonhold {
namespace {

constexpr int kLooksPerTick = 4;       // Lines of sight tried for a free place among the chargers.
constexpr Slot kVolunteerPeriod = 16;  // Ticks in which every flier has had its chance.
constexpr float kWarningSpeed = 0.5F;  // Of its least speed. It hangs back as it shrieks.
constexpr float kMostLead = 1.2F;      // s
constexpr float kPassed = 3;           // m within which flying away from the target is a miss.

bool attacks(const Enemy& enemy) { return enemy.state == EnemyState::warn || enemy.state == EnemyState::charge; }

int free_places(const World& world) {
  int places =
      static_cast<int>(world.mode.chargers + world.mode.chargers_per_wave * static_cast<float>(world.waves.number));
  for (const Pack& pack : world.horde.packs) {
    for (const EnemyRef& charger : pack.chargers)
      places -= pack.holds(charger) && attacks(pack.enemies[charger.slot]) ? 1 : 0;
  }
  return places;
}

void break_off(World& world, Pack& pack, Slot slot, EnemyState state) {
  if (pack.bodies.motion[slot] != Motion::driven) pack.chargers.push_back(pack.ref(slot));
  pack.bodies.motion[slot] = Motion::driven;
  pack.enemies[slot].enter(state, world.tick);
}

void start_charges(World& world, Pack& pack) {
  const ChargeDef& charge = *pack.def->charge;
  int places = free_places(world);
  int looks = kLooksPerTick;
  if (places <= 0) return;
  Slice{0, pack.bodies.size()}.take_turns(world.tick, kVolunteerPeriod, [&](Slot slot) {
    if (places == 0 || looks == 0 || pack.bodies.motion[slot] != Motion::hunting) return;
    const Vec3 at = pack.bodies.position[slot];
    const Vec3 prey = world.targets[nearest_target(world.targets, at)].body().centre();
    if (length_squared(prey - at) > square(charge.range) || pack.enemies[slot].state != EnemyState::advance) return;
    --looks;
    if (world.hidden(at, prey)) return;
    --places;
    break_off(world, pack, slot, EnemyState::warn);
    world.emit(
        {.kind = EventKind::warn, .id = pack.bodies.id[slot], .enemy = pack.kind, .at = at, .amount = charge.warning});
  });
}

Vec3 charge_velocity(const World& world, const ChargeDef& charge, Vec3 at, const Target& target) {
  const float own = std::max(charge.speed * wave_haste(world), glm::length(target.velocity()) + charge.overtake);
  const float speed = std::min(own, kTopSpeed);
  const Vec3 offset = target.body().centre() + kUp * 0.3F - at;
  const Vec3 run = level(target.velocity());
  const float closing = std::max(speed - glm::dot(run, unit_or(offset, kUp)), 1.0F);
  return unit_or(offset + run * std::min(glm::length(offset) / closing, kMostLead), kUp) * speed;
}

/// Moves it on through warning, charge and veer. Returns false once it is back in the flock.
bool advance_state(World& world, Pack& pack, Slot slot, Vec3 to_target) {
  const ChargeDef& charge = *pack.def->charge;
  Enemy& enemy = pack.enemies[slot];
  const Tick elapsed = world.tick - enemy.since;
  const bool passed =
      length_squared(to_target) < square(kPassed) && glm::dot(to_target, pack.bodies.velocity[slot]) < 0;
  if (enemy.state == EnemyState::warn && elapsed >= to_ticks(charge.warning)) {
    enemy.enter(EnemyState::charge, world.tick);
  } else if (enemy.state == EnemyState::charge && (elapsed >= to_ticks(charge.duration) || (passed && elapsed > 30))) {
    enemy.enter(EnemyState::veer, world.tick);
  } else if (enemy.state == EnemyState::veer && elapsed >= to_ticks(charge.veer)) {
    enemy.enter(EnemyState::advance, world.tick);
  }
  return attacks(enemy) || enemy.state == EnemyState::veer;
}

/// Returns false once it is no longer a charger.
bool drive(World& world, Pack& pack, Slot slot) {
  const Vec3 at = pack.bodies.position[slot];
  const Target& target = world.targets[nearest_target(world.targets, at)];
  const Vec3 to_target = target.body().centre() - at;
  if (!advance_state(world, pack, slot, to_target)) {
    pack.bodies.motion[slot] = pack.alive(slot) ? Motion::hunting : Motion::still;
    return false;
  }
  const EnemyDef& def = *pack.def;
  const Vec3 velocity = pack.bodies.velocity[slot];
  Vec3 wanted = charge_velocity(world, *def.charge, at, target);
  if (pack.enemies[slot].state == EnemyState::warn) {
    wanted = unit_or(to_target, kUp) * (def.fly->min_speed * kWarningSpeed) + level(target.velocity());
  } else if (pack.enemies[slot].state == EnemyState::veer) {
    wanted = glm::normalize(unit_or(level(velocity), kRight) + kUp * 0.6F) * def.fly->max_speed;
  }
  const Vec3 change = limit_length(wanted - velocity, def.charge->turn * wave_haste(world) * kTickSeconds);
  pack.bodies.velocity.set(slot, limit_length(velocity + change, kTopSpeed));
  return true;
}

void ram(World& world, Pack& pack, Rig& rig) {
  const Capsule reach = rig.capsule().grown(pack.def->radius);
  pack.near(reach.centre(), reach.height / 2, [&](Slot slot) {
    const Vec3 at = pack.bodies.position[slot];
    const Enemy& enemy = pack.enemies[slot];
    if (enemy.idle || enemy.state == EnemyState::veer || enemy.state == EnemyState::lit) return;
    if (!reach.contains(at) || world.hidden(at, reach.nearest_on_axis(at))) return;
    const Vec3 inward = unit_or(reach.nearest_on_axis(at) - at, kUp);
    const Vec3 velocity = pack.bodies.velocity[slot];
    break_off(world, pack, slot, EnemyState::veer);
    pack.bodies.velocity.set(slot, velocity - inward * (1.5F * std::max(glm::dot(velocity, inward), 0.0F)));
    if (world.tick - rig.rammed_at < to_ticks(world.mode.contact_interval)) return;
    rig.rammed_at = world.tick;
    world.emit(
        {.kind = EventKind::attack, .id = pack.bodies.id[slot], .enemy = pack.kind, .at = at, .direction = inward});
    hurt_rig(world, rig, {pack.def->charge->damage, enemy_cause(pack.kind), at, inward});
  });
}

}  // namespace

void run_charges(World& world, Pack& pack) {
  std::erase_if(pack.chargers,
                [&](const EnemyRef& charger) { return !pack.holds(charger) || !drive(world, pack, charger.slot); });
  start_charges(world, pack);
  for (Rig& rig : world.rigs) {
    if (!rig.frozen) ram(world, pack, rig);
  }
}

}  // namespace neonhold
