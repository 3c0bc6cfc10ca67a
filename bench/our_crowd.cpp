#include "bench/crowds.hpp"
#include "core/random.hpp"
#include "flock/crowd.hpp"

namespace neonhold::bench {

std::vector<Vec3> starting_places(const Level& level, int count) {
  const Ground& ground = level.navigation.ground;
  const float radius = std::max(20.0F, 0.75F * std::sqrt(static_cast<float>(count)));
  Random random(1);
  std::vector<Vec3> places;
  while (std::ssize(places) < count) {
    const Vec3 place = ground.centre(ground.roomy_nodes()[random.below(ground.roomy_nodes().size())]);
    if (glm::distance(place, level.arena.marker) < radius) places.push_back(place);
  }
  return places;
}

Samples time_our_crowd(const Level& level, const EnemyDef& runner, int count) {
  constexpr Tick kGather = 6 * kTicksPerSecond;
  const Navigation& navigation = level.navigation;
  Bodies bodies;
  Crowd crowd(runner);
  Jostle jostle;
  Target target(navigation);
  for (const Vec3 place : starting_places(level, count)) {
    const std::uint32_t id = bodies.count() + 1;
    crowd.place(bodies, navigation.ground,
                bodies.add(id, place + kUp * runner.radius, {}, Motion::hunting, id % 3 == 0));
  }
  const auto update = [&](Tick tick) {
    const Vec3 out = rotation_about(kUp, 0.7F * static_cast<float>(tick)) * Vec3(4, 0, 0);
    target.move({level.arena.marker + out, 1.8F, 0.4F}, glm::cross(kUp, out) * 1.5F, true);
    const Hunt hunt{navigation, supported_kernels().front(), {&target, 1}, tick};
    for (int tier = 0; tier < target.ground_flow().tiers(); ++tier) target.advance_ground_flow(tier);
    jostle.clear();
    crowd.prepare(bodies, hunt, jostle);
    jostle.sort();
    for (const Slice slice : slices_of(bodies)) crowd.move(bodies, hunt, jostle, slice);
  };
  Samples samples;
  for (Tick tick = 0; tick < kGather; ++tick) update(tick);
  for (Tick tick = kGather; tick < 2 * kGather; ++tick) samples.time([&] { update(tick); });
  return samples;
}

}  // namespace neonhold::bench
