#include "game/combat/weapons.hpp"

#include "game/combat/blast.hpp"
#include "game/combat/damage.hpp"
#include "game/foes/foes.hpp"
#include "game/world.hpp"

namespace neonhold {
namespace {

constexpr float kRounding = 1e-3F;  // A pool that has refilled in steps is whole within this.

void switch_weapon(World& world, Rig& rig) {
  for (std::size_t i = 0; i < rig.weapons.size(); ++i) {
    const WeaponDef& def = world.content.weapons[rig.weapons[i].def];
    if (def.slot != rig.command.slot || i == rig.in_hand) continue;
    rig.in_hand = i;
    rig.drawn_at = world.tick + to_ticks(def.draw);
    world.emit({.kind = EventKind::draw, .id = rig.id, .weapon = rig.weapons[i].def});
  }
}

/// Whether a swing reaches the side of a ball that is most in its arc.
bool in_arc(const World& world, const SwingDef& def, const Pose& eye, Vec3 centre, float radius) {
  const Vec3 nearest = centre + eye.forward() * radius - eye.position;
  return glm::dot(unit_or(nearest, eye.forward()), eye.forward()) >= cos_degrees(def.half_angle) &&
         exposed(world, eye.position, ball(centre, radius));
}

void swing(World& world, WeaponId weapon, const Pose& eye) {
  const WeaponDef& def = world.content.weapons[weapon];
  for (Pack& pack : world.horde.packs) {
    const float radius = pack.def->radius;
    pack.near(eye.position, def.swing->reach + radius, [&](Slot slot) {
      const Vec3 centre = pack.bodies.position[slot];
      if (!in_arc(world, *def.swing, eye, centre, radius)) return;
      const Vec3 direction = unit_or(centre - eye.position, kUp);
      hurt_enemy(world, pack, slot, {def.damage, weapon_cause(weapon), centre - direction * radius, direction});
    });
  }
  splash_foes(world, [&](EntityId, const Capsule& body) -> std::optional<Splash> {
    const Vec3 centre = body.nearest_on_axis(eye.position);
    if (glm::distance(centre, eye.position) > def.swing->reach + body.radius) return std::nullopt;
    if (!in_arc(world, *def.swing, eye, centre, body.radius)) return std::nullopt;
    return Splash{eye.position, def.damage, weapon_cause(weapon)};
  });
}

void shoot(World& world, Weapon& weapon, const Pull& pull) {
  const BulletDef& bullet = *world.content.weapons[weapon.def].bullet;
  const float spread = bullet.spread + weapon.extra_spread;
  const float width = sin_degrees(spread) / cos_degrees(spread);
  // Pellets lie on a sunflower's spiral, turned at random: even cover, so no shot is a dud.
  const float turn = world.random.between(0, 360);
  for (int pellet = 0; pellet < bullet.pellets; ++pellet) {
    const float angle = turn + kGoldenAngle * static_cast<float>(pellet);
    const float out =
        width * std::sqrt((static_cast<float>(pellet) + world.random.unit()) / static_cast<float>(bullet.pellets));
    const Vec3 direction = glm::normalize(Vec3(out * cos_degrees(angle), out * sin_degrees(angle), -1));
    fire_bullet(world, weapon.def, pull.aim.position, pull.aim.rotation * direction, pull.muzzle);
  }
  weapon.extra_spread = std::min(weapon.extra_spread + bullet.spread_growth, bullet.spread_limit);
}

bool is_refilling(const World& world, const Weapon& weapon) {
  const WeaponDef& def = world.content.weapons[weapon.def];
  return weapon.pool < def.pool && world.tick - weapon.used_at > to_ticks(def.refill_delay);
}

}  // namespace

bool pull_trigger(World& world, const Rig& rig, Weapon& weapon, const Pull& pull) {
  if (world.tick + kRounding < weapon.ready_at) return false;
  const WeaponDef& def = world.content.weapons[weapon.def];
  const float cost = def.swing ? 0 : 1;
  const bool in_rhythm = world.tick - weapon.ready_at < 1;
  if (weapon.overheated || weapon.pool + kRounding < cost) {
    if (in_rhythm || pull.fresh) world.emit({.kind = EventKind::dry_fire, .id = rig.id, .weapon = weapon.def});
    return false;
  }
  weapon.pool = std::max(weapon.pool - cost, 0.0F);
  weapon.overheated = def.overheats && weapon.pool + kRounding < cost;
  weapon.used_at = world.tick;
  weapon.ready_at = (in_rhythm && world.tick > 1 ? weapon.ready_at : world.tick) + kTicksPerSecond / def.rate;
  world.emit({.kind = EventKind::fire,
              .id = rig.id,
              .weapon = weapon.def,
              .at = pull.aim.position + pull.muzzle,
              .direction = pull.aim.forward(),
              .by = pull.by});
  if (def.swing) swing(world, weapon.def, pull.aim);
  if (def.bullet) shoot(world, weapon, pull);
  if (def.grenade) launch_grenade(world, rig, weapon.def, pull.aim);
  return true;
}

void rest_weapon(World& world, EntityId owner, Weapon& weapon) {
  const WeaponDef& def = world.content.weapons[weapon.def];
  if (def.bullet && world.tick > weapon.ready_at) {
    weapon.extra_spread = std::max(weapon.extra_spread - def.bullet->spread_recovery * kTickSeconds, 0.0F);
  }
  if (!is_refilling(world, weapon)) return;
  if (world.tick - weapon.used_at == to_ticks(def.refill_delay) + 1) {
    world.emit({.kind = EventKind::recharge, .id = owner, .weapon = weapon.def});
  }
  weapon.pool = std::min(weapon.pool + def.refill * kTickSeconds, def.pool);
  weapon.overheated &= weapon.pool < def.pool;
}

WeaponView view_of(const World& world, const Weapon& weapon) {
  return {weapon.def, weapon.pool, is_refilling(world, weapon), weapon.overheated};
}

void hash_weapon(const Weapon& weapon, Hasher& hasher) {
  hasher.add(weapon.pool, weapon.extra_spread, weapon.used_at, weapon.ready_at, weapon.overheated);
}

void use_weapons(World& world, Rig& rig) {
  const std::size_t held_before = rig.in_hand;
  switch_weapon(world, rig);
  Weapon& weapon = rig.weapons[rig.in_hand];
  const WeaponDef& def = world.content.weapons[weapon.def];

  // The guard waits for neither draw nor swing. Once spent it must be pressed again, or holding it would stop the
  // refill.
  const bool raises = rig.guarding || rig.pressed(Button::alt) || rig.in_hand != held_before;
  rig.guarding = def.guard && rig.command.held(Button::alt) && weapon.pool > kRounding && raises;
  if (rig.guarding) {
    weapon.pool = std::max(weapon.pool - kTickSeconds, 0.0F);
    weapon.used_at = world.tick;
  }
  if (def.grenade && rig.pressed(Button::alt)) burst_grenades(world, rig);
  if (rig.command.held(Button::fire) && world.tick >= rig.drawn_at && !rig.guarding) {
    pull_trigger(world, rig, weapon, {rig.eye(), rig.pressed(Button::fire) || world.tick == rig.drawn_at});
  }
  for (Weapon& carried : rig.weapons) rest_weapon(world, rig.id, carried);
}

}  // namespace neonhold
