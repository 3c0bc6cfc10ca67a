#include "game/combat/blast.hpp"

#include "game/combat/damage.hpp"
#include "game/foes/foes.hpp"
#include "game/player/movement.hpp"
#include "game/world.hpp"

namespace neonhold {
namespace {

constexpr float kRim = 0.95F;  // Of the body's size: just inside its outline.

void blast_enemies(World& world, Pack& pack, Vec3 at, const BlastDef& blast, Cause cause) {
  pack.near(at, blast.radius, [&](Slot slot) {
    const Vec3 centre = pack.bodies.position[slot];
    if (!exposed(world, at, ball(centre, pack.def->radius))) return;
    const Vec3 away = unit_or(centre - at, kUp);
    const float share = blast_strength(blast, glm::distance(centre, at));
    knock_enemy(pack, slot, away * (blast.knockback * share));
    hurt_enemy(world, pack, slot, {blast.damage * share, cause, centre - away * pack.def->radius, away});
  });
}

void blast_rig(World& world, Rig& rig, Vec3 at, const BlastDef& blast, Cause cause) {
  const Vec3 offset = rig.capsule().centre() - at;
  if (rig.invulnerable || rig.frozen || glm::length(offset) > blast.radius || !exposed(world, at, rig.capsule()))
    return;
  const Vec3 away = unit_or(offset, kUp);
  const float share = blast_strength(blast, glm::length(offset));
  knock_player(rig.mover, away * (blast.knockback * share));
  hurt_rig(world, rig, {blast.damage * share, cause, at, away, cause.kind == CauseKind::weapon ? blast.own_damage : 1});
}

}  // namespace

bool exposed(const World& world, Vec3 from, const Capsule& body) {
  const Vec3 centre = body.centre();
  if (!world.hidden(from, centre)) return true;
  const Vec3 up = kUp * (kRim * body.height / 2);
  const Vec3 side = unit_or(glm::cross(centre - from, kUp), kRight) * (kRim * body.radius);
  // A part that pokes through thin cover, or lies in it, is not a part that shows.
  return std::ranges::any_of(std::array{up, side, -side, -up}, [&](Vec3 rim) {
    return !world.hidden(from, centre + rim) && !world.hidden(centre, centre + rim);
  });
}

void explode(World& world, Vec3 at, const BlastDef& blast, Cause cause) {
  world.emit({.kind = EventKind::explode, .at = at, .amount = blast.radius, .cause = cause});
  for (Pack& pack : world.horde.packs) blast_enemies(world, pack, at, blast, cause);
  for (Rig& rig : world.rigs) blast_rig(world, rig, at, blast, cause);
  if (world.loose) blast_props(world, at, blast, cause);
  splash_foes(world, [&](EntityId, const Capsule& body) -> std::optional<Splash> {
    const float distance = glm::distance(body.centre(), at);
    if (distance > blast.radius || !exposed(world, at, body)) return std::nullopt;
    const float share = blast_strength(blast, distance);
    return Splash{at, blast.damage * share, cause, blast.knockback * share};
  });
}

}  // namespace neonhold
