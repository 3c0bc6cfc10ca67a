#include "game/modes/waves.hpp"

#include "game/world.hpp"

namespace neonhold {
namespace {

constexpr int kRandomTries = 64;
constexpr float kDistanceMargin = 0.5F;  // m, for the rig's movement within the tick.
constexpr float kMostHaste = 4;
constexpr float kLowestFlier = 2;    // m above the ground.
constexpr float kHighestFlier = 10;  // m

bool far_from_rigs(const World& world, Vec3 point) {
  return std::ranges::all_of(world.rigs, [&](const Rig& rig) {
    return length_squared(level(point - rig.mover.feet)) >= square(world.mode.spawn_distance + kDistanceMargin);
  });
}

bool overlaps_walker(const World& world, Vec3 centre, float radius) {
  bool found = false;
  for (const Pack& pack : world.horde.packs) {
    if (pack.crowd) pack.near(centre, radius + pack.def->radius, [&](Slot) { found = true; });
  }
  return found;
}

/// The place above a node, if it is free and far from every rig.
std::optional<Vec3> place_on(World& world, const EnemyDef& def, Node node) {
  const Navigation& navigation = world.level.navigation;
  const Vec3 ground = navigation.ground.centre(node);
  if (!far_from_rigs(world, ground)) return std::nullopt;
  if (def.walk) {
    const Vec3 centre = ground + kUp * def.radius;
    const bool free = navigation.clearance.at(centre) >= def.radius ||
                      world.level.scenery.overlaps({ground + kUp * 0.1F, 2 * def.radius, def.radius}).empty();
    return free && !overlaps_walker(world, centre, def.radius) ? std::optional(centre) : std::nullopt;
  }
  const float wanted = world.random.between(0, kHighestFlier - kLowestFlier);
  const Vec3 lowest = ground + kUp * kLowestFlier;
  const Vec3 centre = lowest + kUp * std::max(navigation.clearance.free_run(lowest, kUp, wanted + 1) - 1, 0.0F);
  return navigation.clearance.at(centre) >= std::min(def.radius, Clearance::kFar) ? std::optional(centre)
                                                                                  : std::nullopt;
}

void spawn_facing_rig(World& world, EnemyId kind, Vec3 at) {
  const Vec3 to_rig = level(world.rigs.front().mover.feet - at);
  spawn_enemy(world, {kind, {at, rotation_from_turn(turn_toward(to_rig))}});
}

}  // namespace

std::optional<Vec3> find_spawn_point(World& world, EnemyId kind) {
  const Ground& ground = world.level.navigation.ground;
  const std::span<const Node> nodes = ground.roomy_nodes();
  for (int tries = 0; tries < kRandomTries && !nodes.empty(); ++tries) {
    const Node node = nodes[world.random.below(nodes.size())];
    if (const auto place = place_on(world, world.content.enemies[kind], node)) return place;
  }
  return std::nullopt;
}

bool spawn_at(World& world, EnemyId kind, Node node) {
  const auto place = place_on(world, world.content.enemies[kind], node);
  if (place) spawn_facing_rig(world, kind, *place);
  return place.has_value();
}

int wave_count(const ModeDef& mode, const WaveShare& share, int wave) {
  return std::min(share.per_wave * std::clamp(wave - share.first_wave + 1, 0, share.cap), share.cap) * mode.multiplier;
}

int still_to_spawn(const World& world) {
  int count = 0;
  for (std::size_t i = 0; i < world.waves.spawned.size(); ++i) {
    count += wave_count(world.mode, world.mode.shares[i], world.waves.number) - world.waves.spawned[i];
  }
  return count;
}

float wave_haste(const World& world) {
  if (world.waves.number == 0) return 1;
  const float overtime = static_cast<float>(to_seconds(world.tick - world.waves.started_at)) - world.mode.patience;
  return std::clamp(1 + overtime * world.mode.haste, 1.0F, kMostHaste);
}

void start_wave(World& world, int number) {
  world.waves = {number, world.tick, std::nullopt, std::vector<int>(world.mode.shares.size())};
  world.emit({.kind = EventKind::wave_start, .amount = static_cast<float>(number)});
}

void spawn_wave(World& world) {
  Waves& waves = world.waves;
  if (waves.next_at && world.tick >= *waves.next_at) start_wave(world, waves.number + 1);
  const std::int64_t ticks = std::max(to_ticks(world.mode.spawn_seconds), 1);
  const std::int64_t elapsed = std::min<std::int64_t>(world.tick - waves.started_at + 1, ticks);
  for (std::size_t i = 0; i < waves.spawned.size(); ++i) {
    const WaveShare& share = world.mode.shares[i];
    const std::int64_t due = (wave_count(world.mode, share, waves.number) * elapsed + ticks - 1) / ticks;
    for (; waves.spawned[i] < due; ++waves.spawned[i]) {
      const auto at = find_spawn_point(world, share.enemy);
      if (!at) break;  // It is tried again on the next tick.
      spawn_facing_rig(world, share.enemy, *at);
    }
  }
}

void end_wave_if_cleared(World& world) {
  Waves& waves = world.waves;
  if (waves.number == 0 || waves.next_at || world.horde.active() > 0 || still_to_spawn(world) > 0) return;
  waves.next_at = world.tick + to_ticks(world.mode.rest);
  ++world.stats.waves;
  world.emit({.kind = EventKind::wave_end, .amount = static_cast<float>(waves.number)});
}

}  // namespace neonhold
