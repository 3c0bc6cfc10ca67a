#include "game/combat/shots.hpp"

#include <entt/entity/registry.hpp>

#include "game/combat/blast.hpp"
#include "game/combat/damage.hpp"
#include "game/combat/sweep_horde.hpp"
#include "game/foes/foes.hpp"
#include "game/world.hpp"

namespace neonhold {
namespace {

constexpr float kEnemyShotRange = 100;  // m at least.
constexpr float kGuardReach = 0.6F;     // m beyond the body at which a guard meets a shot.
constexpr float kPreview = 12;          // m ahead in which an enemy shortens a shot's `reach`.
constexpr float kRestingSpeed = 0.5F;   // m/s into a surface, below which a grenade rolls rather than bounces.
constexpr float kRollingGrip = 0.03F;   // Of its speed, each tick.
constexpr float kGap = 0.002F;          // m left between a grenade and what it bounced on.

/// Every projectile has a ShotView, which holds where it is, and one of the three components below.
/// Scenery never moves, so a straight shot looks for its end once, as it starts.
struct Line {
  float left = 0;  // m
  Vec3 normal;     // Of the scenery at its end, or zero.
};

struct Bullet {
  Line line;
  float damage = 0;
  float radius = 0;
  Cause cause;
};

struct EnemyShot {
  Line line;
  EnemyRef shooter;
};

struct Grenade {
  EntityId owner = kNoEntity;
  WeaponId weapon;
};

Line find_line(const World& world, Vec3 from, Vec3 direction, float range) {
  const auto hit = world.level.scenery.cast_ray(from, direction * range);
  return hit ? Line{hit->fraction * range, hit->normal} : Line{range};
}

template <class Kind>
ShotView& add(World& world, ShotView shot, const Kind& kind) {
  entt::registry& registry = *world.shots.registry;
  const entt::entity entity = registry.create();
  shot.id = shot.id == kNoEntity ? world.new_id() : shot.id;
  shot.fired_at = world.tick;
  registry.emplace<Kind>(entity, kind);
  return registry.emplace<ShotView>(entity, shot);
}

float reach_of(const World& world, Vec3 from, Vec3 direction, float range, float radius) {
  const float preview = std::min(range, kPreview);
  const auto enemy = sweep_horde(world.horde, from, direction * preview, radius);
  if (enemy) return enemy->fraction * preview;
  const auto foe = cast_at_foes(world, from, direction * preview);
  return foe ? foe->fraction * preview : range;
}

/// This tick's piece of a straight shot's path.
Vec3 next_piece(const ShotView& shot, const Line& line) {
  return limit_length(shot.velocity * kTickSeconds, line.left);
}

/// Props move, so they are looked for in each piece.
void end_at_props(World& world, const ShotView& shot, Line& line) {
  if (!world.loose) return;
  const Vec3 piece = next_piece(shot, line);
  const auto hit = shoot_props(world, shot.position, piece, shot.kind != ShotKind::enemy);
  if (hit) line = {hit->fraction * glm::length(piece), hit->normal};
}

/// Returns false at the line's end.
bool follow(World& world, ShotView& shot, Line& line, Vec3 piece, Cause cause) {
  shot.position += piece;
  shot.travelled += glm::length(piece);
  line.left -= glm::length(shot.velocity) * kTickSeconds;
  if (line.left > 0) return true;
  if (line.normal != Vec3(0))
    world.emit({.kind = EventKind::impact, .at = shot.position, .direction = line.normal, .cause = cause});
  return false;
}

bool fly(World& world, ShotView& shot, Bullet& bullet) {
  end_at_props(world, shot, bullet.line);
  const Vec3 piece = next_piece(shot, bullet.line);
  const auto hit = sweep_horde(world.horde, shot.position, piece, bullet.radius);
  if (const auto foe = cast_at_foes(world, shot.position, piece * (hit ? hit->fraction : 1))) {
    land_on_foe(world, *foe, {bullet.damage, bullet.cause, foe->at, unit_or(shot.velocity, kUp)});
    return false;
  }
  if (!hit) return follow(world, shot, bullet.line, piece, bullet.cause);
  const Blow blow{bullet.damage, bullet.cause, shot.position + piece * hit->fraction, unit_or(shot.velocity, kUp)};
  hurt_enemy(world, world.horde[hit->kind], hit->slot, blow);
  return false;
}

void deflect(World& world, WeaponId weapon, const ShotView& shot, const EnemyShot& enemy_shot, Vec3 at) {
  const WeaponDef& def = world.content.weapons[weapon];
  const Pack& pack = world.horde[enemy_shot.shooter.kind];
  Vec3 direction = unit_or(-shot.velocity, kUp);
  if (const Slot slot = enemy_shot.shooter.slot; enemy_shot.shooter.id != kNoEntity && pack.holds(enemy_shot.shooter)) {
    const Vec3 offset = pack.bodies.position[slot] - at;
    const Vec3 aim = offset + pack.bodies.velocity[slot] * (glm::length(offset) / def.guard->speed);
    const bool behind_cover = world.hidden(at, at + aim);  // Then its turret is what shows.
    direction = unit_or(aim + kUp * (behind_cover ? pack.def->radius : 0), direction);
  }
  const Line line = find_line(world, at, direction, kEnemyShotRange);
  add(world, {shot.id, ShotKind::deflected, def.material, at, direction * def.guard->speed, 0, 0, line.left},
      Bullet{line, def.guard->damage, pack.def->gun->shot_radius, {CauseKind::deflect, true, weapon.index}});
  world.emit({.kind = EventKind::deflect, .id = shot.id, .at = at, .direction = direction});
}

bool guards_against(const World& world, const Rig& rig, Vec3 velocity) {
  if (!rig.guarding) return false;
  const GuardDef& guard = *world.content.weapons[rig.weapons[rig.in_hand].def].guard;
  const Vec3 facing = rig.eye().forward();
  return glm::dot(unit_or(-velocity, facing), facing) >= cos_degrees(guard.half_angle) - 1e-4F;
}

// `shot` is a copy, as a deflection adds to the storage that it came from.
bool meets_rig(World& world, Rig& rig, ShotView shot, const EnemyShot& enemy_shot, Vec3 piece) {
  const GunDef& gun = *world.content.enemies[enemy_shot.shooter.kind].gun;
  // Seen from the rig, which has moved too. Else a fast rig could step over a slow shot.
  const Vec3 moved = rig.mover.true_velocity() * kTickSeconds;
  const Capsule body = rig.capsule().grown(gun.shot_radius);
  const auto at_guard = sweep_capsule(shot.position + moved, piece - moved, body.grown(kGuardReach));
  if (!at_guard) return false;
  const bool guarded = guards_against(world, rig, shot.velocity);
  const auto fraction = guarded ? at_guard : sweep_capsule(shot.position + moved, piece - moved, body);
  if (!fraction) return false;
  const Vec3 at = shot.position + piece * *fraction;
  if (world.hidden(at - unit_or(piece, kUp) * kGap, body.nearest_on_axis(at))) return false;
  const Vec3 direction = unit_or(shot.velocity, kUp);
  if (guarded) {
    deflect(world, rig.weapons[rig.in_hand].def, shot, enemy_shot, at);
  } else {
    hurt_rig(world, rig,
             {gun.damage, enemy_cause(enemy_shot.shooter.kind), at - direction * shot.travelled, direction});
  }
  return true;
}

// `shot` is a copy for the same reason.
bool meets_blade(World& world, ShotView shot, const EnemyShot& enemy_shot) {
  const float radius = world.content.enemies[enemy_shot.shooter.kind].gun->shot_radius;
  const auto touch = touch_guards(world, shot.position, next_piece(shot, enemy_shot.line), radius);
  if (touch) deflect(world, touch->weapon, shot, enemy_shot, touch->at);
  return touch.has_value();
}

bool fly(World& world, ShotView& shot, EnemyShot& enemy_shot) {
  if (world.loose && meets_blade(world, shot, enemy_shot)) return false;
  end_at_props(world, shot, enemy_shot.line);
  const Vec3 piece = next_piece(shot, enemy_shot.line);
  for (Rig& rig : world.rigs) {
    if (!rig.frozen && meets_rig(world, rig, shot, enemy_shot, piece)) return false;
  }
  return follow(world, shot, enemy_shot.line, piece, enemy_cause(enemy_shot.shooter.kind));
}

void burst(World& world, const ShotView& shot, const Grenade& grenade) {
  explode(world, shot.position, world.content.weapons[grenade.weapon].grenade->blast, weapon_cause(grenade.weapon));
}

void bounce(World& world, ShotView& shot, const Grenade& grenade, const Hit& hit) {
  const GrenadeDef& def = *world.content.weapons[grenade.weapon].grenade;
  const float into = std::max(-glm::dot(shot.velocity, hit.normal), 0.0F);
  const Vec3 along = shot.velocity + hit.normal * into;
  const bool rolls = into < kRestingSpeed;
  const float rebound = std::min(into * def.bounce, def.hop / std::max(hit.normal.y, 1e-3F));
  shot.velocity = rolls ? along * (1 - kRollingGrip) : along * (1 - def.grip) + hit.normal * rebound;
  shot.position += hit.normal * kGap;
  if (into < 4 * kRestingSpeed) return;
  world.emit(
      {.kind = EventKind::impact, .at = hit.point, .direction = hit.normal, .cause = weapon_cause(grenade.weapon)});
}

bool fly(World& world, ShotView& shot, Grenade& grenade) {
  const GrenadeDef& def = *world.content.weapons[grenade.weapon].grenade;
  shot.velocity.y -= def.gravity * kTickSeconds;
  bool bursts = world.tick - shot.fired_at >= to_ticks(def.fuse);
  float seconds = kTickSeconds;
  for (int leg = 0; leg < 2 && seconds > 0 && !bursts; ++leg) {
    std::vector<Hit> hits = world.level.scenery.cast_sphere(shot.position, def.radius, shot.velocity * seconds);
    if (world.loose) add_prop_hits(world, shot.position, def.radius, shot.velocity * seconds, hits);
    const float fraction = hits.empty() ? 1 : hits[0].fraction;
    const Vec3 piece = shot.velocity * (seconds * fraction);
    const auto enemy = sweep_horde(world.horde, shot.position, piece, def.radius);
    const auto foe = cast_at_foes(world, shot.position, piece);
    shot.position += piece * std::min(enemy ? enemy->fraction : 1, foe ? foe->fraction : 1);
    shot.travelled += glm::length(piece);
    bursts = enemy || foe;
    if (!bursts && !hits.empty()) bounce(world, shot, grenade, hits[0]);
    seconds *= 1 - fraction;
  }
  if (bursts) burst(world, shot, grenade);
  return !bursts;
}

/// Destroys each projectile of a kind for which `keep` returns false.
template <class Kind, class Keep>
void keep_if(World& world, const Keep& keep) {
  entt::registry& registry = *world.shots.registry;
  auto& shots = registry.storage<ShotView>();
  for (auto [entity, kind] : registry.storage<Kind>().each()) {
    if (!keep(shots.get(entity), kind)) registry.destroy(entity);
  }
}

}  // namespace

Shots::Shots() : registry(std::make_unique<entt::registry>()) {}
Shots::Shots(Shots&&) noexcept = default;
Shots::~Shots() = default;

void Shots::show(std::vector<ShotView>& views) const {
  const auto& shots = registry->storage<ShotView>();
  views.assign(shots.begin(), shots.end());
}

void Shots::hash(Hasher& hasher) const {
  for (const ShotView& shot : registry->storage<ShotView>()) {
    hasher.add(shot.id, shot.kind, shot.position, shot.velocity, shot.fired_at, shot.travelled);
  }
  for (const Bullet& bullet : registry->storage<Bullet>()) hasher.add(bullet.line, bullet.damage, bullet.cause);
  for (const EnemyShot& shot : registry->storage<EnemyShot>()) hasher.add(shot.line, shot.shooter.id);
  for (const Grenade& grenade : registry->storage<Grenade>()) hasher.add(grenade.owner, grenade.weapon);
}

void fire_bullet(World& world, WeaponId weapon, Vec3 from, Vec3 direction, Vec3 muzzle) {
  const WeaponDef& def = world.content.weapons[weapon];
  const Line line = find_line(world, from, direction, def.bullet->range);
  const float reach = reach_of(world, from, direction, line.left, def.bullet->radius);
  add(world, {kNoEntity, ShotKind::bullet, def.material, from, direction * def.bullet->speed, 0, 0, reach, muzzle},
      Bullet{line, def.damage, def.bullet->radius, weapon_cause(weapon)});
}

EntityId fire_enemy_shot(World& world, const EnemyRef& shooter, Vec3 from, Vec3 velocity) {
  const float to_rig = glm::distance(from, world.player().mover.feet);
  const Line line = find_line(world, from, unit_or(velocity, kUp), std::max(kEnemyShotRange, 2 * to_rig));
  const MaterialId material = world.content.enemies[shooter.kind].material;
  return add(world, {kNoEntity, ShotKind::enemy, material, from, velocity, 0, 0, line.left}, EnemyShot{line, shooter})
      .id;
}

void launch_grenade(World& world, const Rig& rig, WeaponId weapon, const Pose& muzzle) {
  const WeaponDef& def = world.content.weapons[weapon];
  const Vec3 velocity = muzzle.forward() * def.grenade->speed + rig.mover.true_velocity();
  const Vec3 direction = unit_or(velocity, kUp);
  const float range = find_line(world, muzzle.position, direction, kPreview).left;
  const float reach = reach_of(world, muzzle.position, direction, range, def.grenade->radius);
  add(world, {kNoEntity, ShotKind::grenade, def.material, muzzle.position, velocity, 0, 0, reach},
      Grenade{rig.id, weapon});
}

void burst_grenades(World& world, const Rig& rig) {
  keep_if<Grenade>(world, [&](const ShotView& shot, const Grenade& grenade) {
    if (grenade.owner == rig.id) burst(world, shot, grenade);
    return grenade.owner != rig.id;
  });
}

void wipe_enemy_shots(World& world, Vec3 centre, float radius) {
  keep_if<EnemyShot>(world, [&](const ShotView& shot, const EnemyShot&) {
    return length_squared(shot.position - centre) > square(radius);
  });
}

void fly_shots(World& world) {
  const auto keep_flying = [&](ShotView& shot, auto& kind) { return fly(world, shot, kind); };
  keep_if<Bullet>(world, keep_flying);
  keep_if<Grenade>(world, keep_flying);
  keep_if<EnemyShot>(world, keep_flying);
}

}  // namespace neonhold
