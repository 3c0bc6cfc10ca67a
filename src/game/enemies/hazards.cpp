#include "game/combat/damage.hpp"
#include "game/enemies/behaviours.hpp"
#include "game/world.hpp"

namespace neonhold {

void run_hazards(World& world, Pack& pack) {
  constexpr Slot kPeriod = 16;  // Ticks.
  // With no wave to hold up, a stranded enemy may stay.
  const Tick patience = world.waves_run() ? std::max(to_ticks(world.mode.stranded_seconds), 1) : INT32_MAX;
  Slice{0, pack.bodies.size()}.take_turns(world.tick, kPeriod, [&](Slot slot) {
    if (pack.bodies.id[slot] == 0) return;
    std::optional<CauseKind> doom = hazard_at(world.level, pack.bodies.position[slot] - kUp * pack.def->radius);
    if (!doom && pack.bodies.stranded[slot] >= patience) doom = CauseKind::stranded;
    if (doom && pack.alive(slot)) kill_enemy(world, pack, slot, {*doom});
  });
}

}  // namespace neonhold
