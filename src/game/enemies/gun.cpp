#include "game/enemies/behaviours.hpp"
#include "game/world.hpp"

namespace neonhold {
namespace {

constexpr Slot kLookPeriod = 24;  // Ticks.
constexpr Slot kAimPeriod = 2;    // Ticks.
constexpr float kAimEasing = 0.2F;
constexpr Tick kStrafeTicks = 300;   // Before it turns back.
constexpr float kHoldBeyond = 1.1F;  // Times its range, so that it does not dither there.
constexpr float kClosesTo = 0.8F;    // Times its range. It edges in, which leaves room for those behind.

const Target& target_of(const World& world, const Pack& pack, Slot slot) {
  return world.targets[nearest_target(world.targets, pack.bodies.position[slot])];
}

void strafe(const World& world, Pack& pack, Slot slot, Vec3 to_target) {
  const GunDef& gun = *pack.def->gun;
  const std::uint64_t noise = scramble(pack.bodies.id[slot]);
  const bool leftward = ((world.tick + noise % kStrafeTicks) / kStrafeTicks + (noise >> 32)) % 2 == 0;
  const float distance = glm::length(to_target);
  const float approach = distance < gun.keep_away ? -1.0F : distance > gun.range * kClosesTo ? 0.6F : 0.0F;
  const Vec3 inward = unit_or(level(to_target), kForward);
  const Vec3 way = glm::cross(kUp, inward) * (leftward ? 1.0F : -1.0F) + inward * approach;
  pack.crowd->set_wish(slot, glm::normalize(way) * std::min(gun.strafe_speed * wave_haste(world), kTopSpeed / 2));
}

void look(World& world, Pack& pack, Slot slot) {
  const GunDef& gun = *pack.def->gun;
  Enemy& enemy = pack.enemies[slot];
  const bool engaged = enemy.state != EnemyState::advance;
  const Vec3 at = pack.bodies.position[slot];
  const Vec3 prey = target_of(world, pack, slot).body().centre();
  const bool sees = length_squared(prey - at) <= square(gun.range * (engaged ? kHoldBeyond : 1)) &&
                    !world.hidden(at + kUp * gun.barrel.y, prey);
  if (sees) strafe(world, pack, slot, prey - at);
  pack.bodies.motion[slot] = sees ? Motion::driven : Motion::hunting;
  if (sees && !engaged) {  // Part of the rest is already over, so that a line of them does not fire as one.
    enemy.enter(EnemyState::strafe, world.tick - to_ticks(gun.rest * world.random.between(0.3F, 1)));
  } else if (!sees && enemy.state == EnemyState::strafe) {
    enemy.enter(EnemyState::advance, world.tick);
  }
}

void fire(World& world, Pack& pack, Slot slot) {
  const GunDef& gun = *pack.def->gun;
  Enemy& enemy = pack.enemies[slot];
  const Target& target = target_of(world, pack, slot);
  const bool left = enemy.shots_fired++ % 2 == 0;
  const Vec3 turret = pack.bodies.position[slot] + kUp * gun.barrel.y;
  const Vec3 side = unit_or(glm::cross(enemy.aim, kUp), kRight);
  Vec3 muzzle = turret + side * (left ? -gun.barrel.x : gun.barrel.x) - enemy.aim * gun.barrel.z;
  if (world.hidden(turret, muzzle)) muzzle = turret;
  // One barrel aims where the target is and the other where it is going: neither standing nor running straight is safe.
  const Vec3 offset = target.body().centre() + kUp * 0.2F - muzzle;
  const Vec3 lead = left ? Vec3(0) : level(target.velocity()) * (glm::length(offset) / gun.shot_speed);
  const Vec3 direction = unit_or(offset + lead, enemy.aim);
  fire_enemy_shot(world, pack.ref(slot), muzzle, direction * gun.shot_speed);
  world.emit({.kind = EventKind::attack,
              .id = pack.bodies.id[slot],
              .enemy = pack.kind,
              .at = muzzle,
              .direction = direction});
}

void work_trigger(World& world, Pack& pack, Slot slot) {
  const GunDef& gun = *pack.def->gun;
  Enemy& enemy = pack.enemies[slot];
  const float elapsed = static_cast<float>(world.tick - enemy.since) * kTickSeconds;
  if (enemy.state == EnemyState::strafe && elapsed >= gun.rest) {
    enemy.enter(EnemyState::warn, world.tick);
    const Vec3 at = pack.bodies.position[slot];
    world.emit(
        {.kind = EventKind::warn, .id = pack.bodies.id[slot], .enemy = pack.kind, .at = at, .amount = gun.warning});
  } else if (enemy.state == EnemyState::warn && elapsed >= gun.warning) {
    enemy.enter(EnemyState::shoot, world.tick);
    fire(world, pack, slot);
  } else if (enemy.state == EnemyState::shoot && enemy.shots_fired % gun.burst == 0) {
    enemy.enter(EnemyState::strafe, world.tick);
    enemy.shots_fired %= 2 * gun.burst;
  } else if (enemy.state == EnemyState::shoot && elapsed >= gun.interval) {
    enemy.since = world.tick;
    fire(world, pack, slot);
  }
}

}  // namespace

void run_guns(World& world, Pack& pack) {
  const auto armed = [&](Slot slot) {
    return pack.alive(slot) && !pack.enemies[slot].idle && pack.enemies[slot].state != EnemyState::lit;
  };
  const Slice everyone{0, pack.bodies.size()};
  everyone.take_turns(world.tick, kLookPeriod, [&](Slot slot) {
    if (armed(slot)) look(world, pack, slot);
  });
  everyone.take_turns(world.tick, kAimPeriod, [&](Slot slot) {
    if (!armed(slot)) return;
    Enemy& enemy = pack.enemies[slot];
    const Vec3 to_target = target_of(world, pack, slot).body().centre() - pack.bodies.position[slot];
    enemy.aim = unit_or(glm::mix(enemy.aim, unit_or(to_target, enemy.aim), kAimEasing), enemy.aim);
    work_trigger(world, pack, slot);
  });
}

}  // namespace neonhold
