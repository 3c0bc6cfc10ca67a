#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "core/jobs.hpp"
#include "core/random.hpp"
#include "flock/body_index.hpp"
#include "game/level.hpp"
#include "nav/flow_field.hpp"
#include "support/support.hpp"

namespace neonhold::testing {
namespace {

const Level& crossroads() {
  static const Level level(shipped_content(), {shipped_content().arenas.get("crossroads")});
  return level;
}

Vec3 somewhere(Random& random) {
  const Vec3 place = random.in_disc() * 78.0F;
  return place + kUp * (0.2F + 20 * square(random.unit()));
}

TEST(Clearance, NeverPromisesMoreRoomThanThereIs) {
  Random random(1);
  int near_scenery = 0;
  for (int i = 0; i < 30000; ++i) {
    const Vec3 point = somewhere(random);
    const float room = std::min(crossroads().navigation.clearance.at(point), point.y - 0.01F);
    if (room == 0) continue;
    near_scenery += room < 0.15F ? 1 : 0;
    ASSERT_TRUE(crossroads().scenery.overlaps({point - kUp * room, 2 * room, room}).empty()) << i;
  }
  EXPECT_GT(near_scenery, 100);
}

TEST(Clearance, HidesExactlyWhatARayDoes) {
  Random random(2);
  for (int i = 0; i < 50000; ++i) {
    const Vec3 from = somewhere(random);
    const Vec3 to = from + random.in_ball() * 12.0F;
    ASSERT_EQ(crossroads().navigation.clearance.hides(from, to), crossroads().scenery.blocks(from, to)) << i;
  }
}

TEST(FlowField, EveryPathArrivesEvenWhileTheTargetKeepsMoving) {
  const Ground& ground = crossroads().navigation.ground;
  const std::span<const Node> nodes = ground.roomy_nodes();
  Random random(3);
  FlowField field(ground.graph(), SIZE_MAX);
  field.advance({nodes[0], kNoNode}, INT32_MAX);
  for (int round = 0; round < 200; ++round) {
    field.advance({nodes[random.below(nodes.size())], kNoNode}, 3000);  // Mostly in mid-sweep.
    Node node = nodes[random.below(nodes.size())];
    for (int steps = 0; field.way(node, 1) != glm::ivec3(0); ++steps) {
      node = ground.graph().link(
          node, static_cast<int>(std::ranges::find(kDirections, field.way(node, 1)) - kDirections.begin()));
      ASSERT_NE(node, kNoNode);
      ASSERT_LT(steps, 1500) << "a loop";
    }
  }
}

TEST(BakedGround, IsFreshForEveryShippedArenaAndEqualsANewBake) {
  for (const ArenaId arena : shipped_content().arenas.ids()) {
    const Level level(shipped_content(), {arena});
    const auto stored = stored_ground(level.arena, level.scenery);
    ASSERT_TRUE(stored) << "run: ./play bake " << shipped_content().arenas.name(arena);
    const GroundBake fresh = bake_ground(level.scenery, level.arena.lava_radius);
    EXPECT_TRUE(stored->floors == fresh.floors && stored->heights == fresh.heights && stored->onward == fresh.onward);
  }
}

TEST(BakedGround, ADamagedFileIsRefused) {
  const std::string whole = encode_ground({.width = 2, .floors = {1, 0, 0, 1}, .heights = {0, 5}, .onward = {{}, {}}});
  EXPECT_EQ(decode_ground(whole, {}).heights[1], 5);
  for (std::size_t length = 0; length < whole.size(); ++length)
    EXPECT_THROW(decode_ground(whole.substr(0, length), {}), UserError);
  EXPECT_THROW(decode_ground(encode_ground({.width = 2, .floors = {1, 0, 9, 1}}), {}), UserError);
}

RC_GTEST_PROP(BodyIndex, VisitsEachBodyInTheBoundsOnce, (std::uint64_t seed)) {
  Random random(seed);
  Bodies bodies;
  for (std::uint32_t id = 1; id <= 300; ++id) bodies.add(id, random.in_ball() * 200.0F, {}, Motion::still, false);
  BodyIndex index;
  index.rebuild(bodies);
  const Vec3 centre = random.in_disc() * 200.0F;
  const float radius = random.between(0, 150);
  std::vector<int> visits(bodies.size());
  index.visit(Bounds{centre, centre}.grown(radius), [&](Slot slot, Vec3) { ++visits[slot]; });
  for (Slot slot = 0; slot < 300; ++slot) {
    RC_ASSERT(visits[slot] <= 1);
    RC_ASSERT(visits[slot] == 1 || glm::distance(bodies.position[slot], centre) > radius);
  }
}

RC_GTEST_PROP(Sweep, FindsTheFirstTouchOfACapsule, (std::uint64_t seed)) {
  Random random(seed);
  const Capsule capsule{{0, -0.9F, 0}, 1.8F, 0.4F};
  const Vec3 from = random.in_ball() * 3.0F;
  const Vec3 offset = random.in_ball() * 1.5F - from;
  const auto fraction = sweep_capsule(from, offset, capsule);
  if (fraction) RC_ASSERT(capsule.grown(1e-3F).contains(from + offset * *fraction));
  for (int i = 0; i < 100; ++i) {
    const float earlier = fraction.value_or(1) * static_cast<float>(i) / 100;
    RC_ASSERT(fraction == 0 || !capsule.grown(-1e-3F).contains(from + offset * earlier));
  }
}

TEST(Jobs, RunEveryTaskOnceInEveryBatch) {
  Jobs jobs(3);
  std::vector<int> runs(40);
  std::vector<int> expected(40);
  for (int batch = 0; batch < 3000; ++batch) {
    jobs.run(batch % 41, [&](int task) { ++runs[task]; });
    for (int task = 0; task < batch % 41; ++task) ++expected[task];
    ASSERT_EQ(runs, expected);
  }
}

}  // namespace
}  // namespace neonhold::testing
