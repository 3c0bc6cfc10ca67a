#include "game/combat/weapons.hpp"

#include "game/combat/blast.hpp"
#include "game/combat/damage.hpp"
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

void swing(World& world, WeaponId weapon, const Pose& muzzle) {
  const WeaponDef& def = world.content.weapons[weapon];
  const float cos_arc = cos_degrees(def.swing->half_angle);
  for (Pack& pack : world.horde.packs) {
    const float radius = pack.def->radius;
    pack.near(muzzle.position, def.swing->reach + radius, [&](Slot slot) {
      const Vec3 centre = pack.bodies.position[slot];
      const Vec3 nearest = centre + muzzle.forward() * radius - muzzle.position;  // Its side that is most in the arc.
      if (glm::dot(unit_or(nearest, muzzle.forward()), muzzle.forward()) < cos_arc) return;
      if (!exposed(world, muzzle.position, ball(centre, radius))) return;
      const Vec3 direction = unit_or(centre - muzzle.position, kUp);
      hurt_enemy(world, pack, slot, {def.damage, weapon_cause(weapon), centre - direction * radius, direction});
    });
  }
}

void shoot(World& world, Weapon& weapon, const Pose& muzzle) {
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
    fire_bullet(world, weapon.def, muzzle.position, muzzle.rotation * direction);
  }
  weapon.extra_spread = std::min(weapon.extra_spread + bullet.spread_growth, bullet.spread_limit);
}

void pull_trigger(World& world, Rig& rig, Weapon& weapon, const Pose& muzzle) {
  const WeaponDef& def = world.content.weapons[weapon.def];
  const float cost = def.swing ? 0 : 1;
  if (weapon.pool + kRounding < cost) {
    const bool ran_dry = world.tick - weapon.ready_at < 1;
    if (ran_dry || rig.pressed(Button::fire) || world.tick == rig.drawn_at) {
      world.emit({.kind = EventKind::dry_fire, .id = rig.id, .weapon = weapon.def});
    }
    return;
  }
  weapon.pool = std::max(weapon.pool - cost, 0.0F);
  weapon.used_at = world.tick;
  weapon.ready_at =
      (world.tick - weapon.ready_at < 1 && world.tick > 1 ? weapon.ready_at : world.tick) + kTicksPerSecond / def.rate;
  world.emit({.kind = EventKind::fire,
              .id = rig.id,
              .weapon = weapon.def,
              .at = muzzle.position,
              .direction = muzzle.forward()});
  if (def.swing) swing(world, weapon.def, muzzle);
  if (def.bullet) shoot(world, weapon, muzzle);
  if (def.grenade) launch_grenade(world, rig, weapon.def, muzzle);
}

void rest(World& world, const Rig& rig, Weapon& weapon) {
  const WeaponDef& def = world.content.weapons[weapon.def];
  if (def.bullet && world.tick > weapon.ready_at) {
    weapon.extra_spread = std::max(weapon.extra_spread - def.bullet->spread_recovery * kTickSeconds, 0.0F);
  }
  if (!is_refilling(world, weapon)) return;
  if (world.tick - weapon.used_at == to_ticks(def.refill_delay) + 1) {
    world.emit({.kind = EventKind::recharge, .id = rig.id, .weapon = weapon.def});
  }
  weapon.pool = std::min(weapon.pool + def.refill * kTickSeconds, def.pool);
}

}  // namespace

bool is_refilling(const World& world, const Weapon& weapon) {
  const WeaponDef& def = world.content.weapons[weapon.def];
  return weapon.pool < def.pool && world.tick - weapon.used_at > to_ticks(def.refill_delay);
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
  const bool ready = world.tick >= rig.drawn_at && world.tick + kRounding >= weapon.ready_at;
  if (rig.command.held(Button::fire) && ready && !rig.guarding) pull_trigger(world, rig, weapon, rig.eye());
  for (Weapon& carried : rig.weapons) rest(world, rig, carried);
}

}  // namespace neonhold
