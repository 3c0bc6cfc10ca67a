#include "content/enemy.hpp"

#include "content/content.hpp"
#include "content/ranges.hpp"

namespace neonhold {
namespace {

void read_fly(Fields& fields, FlyDef& fly) {
  fields.read("min_speed", fly.min_speed, kBodySpeed);
  fields.read("max_speed", fly.max_speed, kBodySpeed);
  if (fly.min_speed > fly.max_speed) fields.fail("min_speed", "min_speed must not be above max_speed");
  fields.read("sight", fly.sight, {0.5, 20, "m"});
  fields.read("personal_space", fly.personal_space, {0.25, 10, "m"});
  fields.read("crowded", fly.crowded, {1, 100, "neighbours"});
  fields.read("altitude", fly.altitude, {0, 30, "m"});
  fields.table("weights", [&](Fields& weights) {
    weights.read("separation", fly.separation, kAcceleration);
    weights.read("alignment", fly.alignment, kAcceleration);
    weights.read("cohesion", fly.cohesion, kAcceleration);
    weights.read("seeking", fly.seeking, kAcceleration);
    weights.read("avoidance", fly.avoidance, kAcceleration);
    weights.read("thermals", fly.thermals, kAcceleration);
  });
}

void read_walk(Fields& fields, WalkDef& walk) {
  fields.read("speed", walk.speed, kBodySpeed);
  fields.read("acceleration", walk.acceleration, {1, 1000, "m/s^2"});
  fields.read("leap", walk.leap, {0, 36, "m/s"});
}

void read_charge(Fields& fields, ChargeDef& charge) {
  fields.read("range", charge.range, kDistance);
  fields.read("warning", charge.warning, kDuration);
  fields.read("speed", charge.speed, kBodySpeed);
  fields.read("overtake", charge.overtake, kBodySpeed);
  fields.read("turn", charge.turn, kAcceleration);
  fields.read("duration", charge.duration, kDuration);
  fields.read("veer", charge.veer, kDuration);
  fields.read("damage", charge.damage, kDamage);
}

void read_fuse(Fields& fields, FuseDef& fuse) {
  fields.read("range", fuse.range, {0, 50, "m"});
  fields.read("seconds", fuse.seconds, {0.01, 60, "s"});
  fields.table("blast", [&](Fields& inner) { read_blast(inner, fuse.blast); });
}

void read_gun(Fields& fields, GunDef& gun) {
  fields.read("range", gun.range, kDistance);
  fields.read("keep_away", gun.keep_away, kDistance);
  fields.read("strafe_speed", gun.strafe_speed, kBodySpeed);
  fields.read("warning", gun.warning, kDuration);
  fields.read("burst", gun.burst, {1, 100, "shots"});
  fields.read("interval", gun.interval, kDuration);
  fields.read("rest", gun.rest, kDuration);
  fields.read("damage", gun.damage, kDamage);
  fields.read("shot_speed", gun.shot_speed, kShotSpeed);
  fields.read("shot_radius", gun.shot_radius, kSmallRadius);
  fields.read("barrel", gun.barrel, {-5, 5, "m"});
}

void read_behaviours(Fields& fields, EnemyDef& enemy, const Content& content) {
  fields.table("fly", [&](Fields& inner) { read_fly(inner, enemy.fly.emplace()); });
  fields.table("walk", [&](Fields& inner) { read_walk(inner, enemy.walk.emplace()); });
  fields.table("charge", [&](Fields& inner) { read_charge(inner, enemy.charge.emplace()); });
  fields.table("fuse", [&](Fields& inner) { read_fuse(inner, enemy.fuse.emplace()); });
  fields.table("gun", [&](Fields& inner) { read_gun(inner, enemy.gun.emplace()); });
  fields.table("foe", [&](Fields& inner) { read_foe(inner, enemy.foe.emplace(), enemy.radius, content); });
  fields.require_one_of({"fly", "walk", "foe"});
  if (enemy.fuse && enemy.foe) fields.fail("fuse", "only an enemy with [fly] or [walk] can have a fuse");
  if (enemy.charge && (enemy.walk || enemy.foe)) fields.fail("charge", "only an enemy with [fly] can charge");
  if (enemy.gun && (enemy.fly || enemy.foe)) fields.fail("gun", "only an enemy with [walk] can carry a gun");
}

}  // namespace

std::optional<EnemyId> first_gunner(const Content& content) {
  for (const EnemyId enemy : content.enemies.ids()) {
    if (content.enemies[enemy].gun) return enemy;
  }
  return std::nullopt;
}

void read_enemy(Fields& fields, EnemyDef& enemy, const Content& content) {
  for (const auto* key : {"model", "material"}) fields.require(key);
  fields.read("health", enemy.health, kHealth);
  fields.read("radius", enemy.radius, kSmallRadius);
  fields.read("score", enemy.score, {0, 1e6, "points"});
  fields.read("flankers", enemy.flankers, kFraction);
  fields.read("lead", enemy.lead, {0, 10, "s"});
  read_behaviours(fields, enemy, content);
  fields.refer("model", enemy.model, content.models);
  fields.refer("material", enemy.material, content.palette);
  fields.table("sounds", [&](Fields& sounds) {
    sounds.refer("voice", enemy.sounds.voice, content.sounds);
    sounds.refer("warn", enemy.sounds.warn, content.sounds);
    sounds.refer("attack", enemy.sounds.attack, content.sounds);
    sounds.refer("hurt", enemy.sounds.hurt, content.sounds);
    sounds.refer("death", enemy.sounds.death, content.sounds);
  });
}

}  // namespace neonhold
