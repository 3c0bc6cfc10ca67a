#include "content/weapon.hpp"

#include "content/content.hpp"
#include "content/ranges.hpp"

namespace neonhold {
namespace {

void read_swing(Fields& fields, SwingDef& swing) {
  fields.read("reach", swing.reach, {0, 50, "m"});
  fields.read("half_angle", swing.half_angle, kHalfAngle);
}

void read_guard(Fields& fields, GuardDef& guard) {
  fields.read("half_angle", guard.half_angle, kHalfAngle);
  fields.read("damage", guard.damage, kDamage);
  fields.read("speed", guard.speed, kShotSpeed);
}

void read_bullet(Fields& fields, BulletDef& bullet) {
  constexpr Range kSpread{0, 40, "degrees"};
  fields.read("pellets", bullet.pellets, {1, 100, ""});
  fields.read("speed", bullet.speed, kShotSpeed);
  fields.read("range", bullet.range, kDistance);
  fields.read("radius", bullet.radius, {0, 3, "m"});
  fields.read("spread", bullet.spread, kSpread);
  fields.read("spread_growth", bullet.spread_growth, kSpread);
  fields.read("spread_limit", bullet.spread_limit, kSpread);
  fields.read("spread_recovery", bullet.spread_recovery, {0, 1000, "degrees/s"});
}

void read_grenade(Fields& fields, GrenadeDef& grenade) {
  fields.read("speed", grenade.speed, kShotSpeed);
  fields.read("radius", grenade.radius, {0.01, 0.35, "m"});
  fields.read("gravity", grenade.gravity, kAcceleration);
  fields.read("bounce", grenade.bounce, kFraction);
  fields.read("hop", grenade.hop, {0, 100, "m/s"});
  fields.read("grip", grenade.grip, kFraction);
  fields.read("fuse", grenade.fuse, {0, 60, "s"});
  fields.table("blast", [&](Fields& inner) { read_blast(inner, grenade.blast); });
}

void read_attack(Fields& fields, WeaponDef& weapon) {
  fields.table("swing", [&](Fields& inner) { read_swing(inner, weapon.swing.emplace()); });
  fields.table("guard", [&](Fields& inner) { read_guard(inner, weapon.guard.emplace()); });
  fields.table("bullet", [&](Fields& inner) { read_bullet(inner, weapon.bullet.emplace()); });
  fields.table("grenade", [&](Fields& inner) { read_grenade(inner, weapon.grenade.emplace()); });
  const bool fires = weapon.swing || weapon.bullet || weapon.grenade;
  if (fires || weapon.slot > 0) fields.require_one_of({"swing", "bullet", "grenade"});
}

}  // namespace

void read_blast(Fields& fields, BlastDef& blast) {
  fields.read("damage", blast.damage, kDamage);
  fields.read("radius", blast.radius, {0, 50, "m"});
  fields.read("core", blast.core, {0.01, 50, "m"});
  fields.read("knockback", blast.knockback, {0, 100, "m/s"});
  fields.read("own_damage", blast.own_damage, kFraction);
}

void read_weapon(Fields& fields, WeaponDef& weapon, const Content& content) {
  fields.require("material");
  fields.require(fields.has("held") ? "held" : "slot");
  if (fields.has("slot")) fields.require("model");
  fields.read("slot", weapon.slot, {1, 9, ""});
  fields.read("overheats", weapon.overheats);
  fields.table("held", [&](Fields& held) { read_prop(held, weapon.held.emplace(), content); });
  fields.read("damage", weapon.damage, kDamage);
  fields.read("rate", weapon.rate, {0.01, 120, "a second"});
  fields.read("pool", weapon.pool, {1, 10000, ""});
  fields.read("refill", weapon.refill, {0, 10000, "a second"});
  fields.read("refill_delay", weapon.refill_delay, kDuration);
  fields.read("draw", weapon.draw, kDuration);
  read_attack(fields, weapon);
  fields.refer("model", weapon.model, content.models);
  fields.refer("material", weapon.material, content.palette);
  fields.table("sounds", [&](Fields& sounds) {
    sounds.refer("fire", weapon.sounds.fire, content.sounds);
    sounds.refer("draw", weapon.sounds.draw, content.sounds);
    sounds.refer("recharge", weapon.sounds.recharge, content.sounds);
    sounds.refer("empty", weapon.sounds.empty, content.sounds);
  });
}

}  // namespace neonhold
