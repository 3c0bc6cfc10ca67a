#include "game/combat/blast.hpp"
#include "game/combat/damage.hpp"
#include "game/enemies/behaviours.hpp"
#include "game/world.hpp"

namespace neonhold {
namespace {

// A larger chain reaction spills a few ticks late, which also breaks up its lockstep.
constexpr int kMostBlastsPerTick = 160;

void detonate(World& world, Pack& pack, Slot slot) {
  const Vec3 at = pack.bodies.position[slot];
  const Cause cause = enemy_cause(pack.kind, pack.enemies[slot].credited);
  if (pack.alive(slot)) kill_enemy(world, pack, slot, cause);
  remove_enemy(pack, slot);
  explode(world, at, pack.def->fuse->blast, cause);
}

}  // namespace

void light_fuse(World& world, Pack& pack, Slot slot) {
  Enemy& enemy = pack.enemies[slot];
  if (enemy.state == EnemyState::lit) return;
  enemy.enter(EnemyState::lit, world.tick);
  pack.fuses.push_back(pack.ref(slot));
  world.emit({.kind = EventKind::warn,
              .id = pack.bodies.id[slot],
              .enemy = pack.kind,
              .at = pack.bodies.position[slot],
              .amount = pack.def->fuse->seconds});
}

void run_fuses(World& world, Pack& pack) {
  const FuseDef& fuse = *pack.def->fuse;
  for (const Target& target : world.targets) {
    pack.near(target.body().centre(), fuse.range, [&](Slot slot) {
      if (!pack.enemies[slot].idle) light_fuse(world, pack, slot);
    });
  }
  for (int blasts = 0; blasts < kMostBlastsPerTick && !pack.fuses.empty(); ++blasts) {
    const EnemyRef next = pack.fuses.front();
    if (pack.holds(next) && world.tick - pack.enemies[next.slot].since < to_ticks(fuse.seconds)) break;
    pack.fuses.pop_front();
    if (pack.holds(next)) detonate(world, pack, next.slot);
  }
}

}  // namespace neonhold
