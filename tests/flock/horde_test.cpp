#include <gtest/gtest.h>

#include "game/combat/sweep_horde.hpp"
#include "game/world.hpp"
#include "playtest/siege.hpp"
#include "support/support.hpp"

// Speed may not cost behaviour: these judge the very scenes that the benchmark times.
namespace neonhold::testing {
namespace {

struct Scene {
  const char* arena;
  int multiple;
};

struct FlockShape {
  double alignment = 0;   // The mean cosine between neighbours' headings.
  double touching = 0;    // The share with another within 0.3 m.
  double depth = 0;       // m, the standard deviation of height.
  double in_range = 0;    // The share that flies at 5 to 8 m/s.
  double neighbours = 0;  // Within 2.5 m, on average.
};

FlockShape shape_of(const Pack& pack) {
  FlockShape shape;
  double height = 0;
  const double each = 1.0 / pack.living();
  for (Slot slot = 0; slot < pack.bodies.size(); ++slot) {
    if (!pack.alive(slot)) continue;
    const Vec3 at = pack.bodies.position[slot];
    const Vec3 velocity = pack.bodies.velocity[slot];
    bool touching = false;
    pack.near(at, 2.5F, [&](Slot other) {
      if (other == slot) return;
      touching = touching || glm::distance(at, pack.bodies.position[other]) < 0.3F;
      shape.alignment += each * glm::dot(unit_or(velocity, kUp), unit_or(pack.bodies.velocity[other], kUp));
      shape.neighbours += each;
    });
    shape.touching += touching ? each : 0;
    shape.in_range += glm::length(velocity) > 4.99F && glm::length(velocity) < 8.01F ? each : 0;
    shape.depth += each * square(at.y);
    height += each * at.y;
  }
  shape.alignment /= shape.neighbours;
  shape.depth = std::sqrt(shape.depth - height * height);
  return shape;
}

/// The share of walkers whose centre is within another's radius.
double stacked_share(const Horde& horde) {
  int walkers = 0;
  int stacked = 0;
  for (const Pack& pack : horde.packs) {
    for (Slot slot = 0; pack.crowd && slot < pack.bodies.size(); ++slot) {
      if (!pack.alive(slot)) continue;
      int within = -1;  // Itself.
      for (const Pack& others : horde.packs) {
        if (others.crowd) others.near(pack.bodies.position[slot], others.def->radius, [&](Slot) { ++within; });
      }
      ++walkers;
      stacked += within > 0 ? 1 : 0;
    }
  }
  return static_cast<double>(stacked) / walkers;
}

void expect_none_in_scenery(const View& view, const Scenery& scenery) {
  for (const EnemyView& enemy : view.enemies) {
    ASSERT_FALSE(scenery.cast_ray(enemy.position, kUp * 1e-3F))
        << enemy.def.index << " at " << enemy.position.x << " " << enemy.position.y << " " << enemy.position.z;
  }
}

/// Of the living, in one tick.
double share_that_moves(Siege& siege) {
  const Horde& horde = siege.game().world().horde;
  std::vector<Bodies> before(horde.packs.size());
  std::ranges::transform(horde.packs, before.begin(), &Pack::bodies);
  siege.step(siege.think());
  int living = 0;
  int moved = 0;
  for (const Pack& pack : horde.packs) {
    const Bodies& earlier = before[pack.kind.index];
    for (Slot slot = 0; slot < earlier.size(); ++slot) {
      if (!pack.alive(slot) || earlier.id[slot] != pack.bodies.id[slot]) continue;
      ++living;
      moved += earlier.position[slot] != pack.bodies.position[slot] ? 1 : 0;
    }
  }
  return static_cast<double>(moved) / living;
}

class Gathered : public ::testing::TestWithParam<Scene> {};

TEST_P(Gathered, TheHordeKeepsItsManners) {
  const Content& content = shipped_content();
  Siege siege(content, build_level(content, {content.arenas.get(GetParam().arena)}), GetParam().multiple, {});
  const World& world = siege.game().world();
  siege.run(Siege::kGatherSeconds);
  for (int look = 0; look < 4; ++look) {
    siege.run(3);
    const FlockShape flock = shape_of(world.horde[content.enemies.get("tetra")]);
    const double stacked = stacked_share(world.horde);
    std::printf("alignment %.2f, touching %.3f, depth %.1f m, stacked %.3f\n", flock.alignment, flock.touching,
                flock.depth, stacked);
    EXPECT_GT(flock.alignment, 0.6);
    EXPECT_LT(flock.touching, 0.05);
    EXPECT_GT(flock.depth, 1.5);
    EXPECT_GT(flock.in_range, 0.9);
    EXPECT_GT(flock.neighbours, 5);
    EXPECT_LT(stacked, 0.05);
    EXPECT_GT(share_that_moves(siege), 0.99);  // The rest are pressed into a corner.
    View view;
    siege.game().peek(view);
    expect_none_in_scenery(view, world.level.scenery);
  }
}

TEST_P(Gathered, GroundEnemiesArriveAndEveryEnemyCanBeHit) {
  const Content& content = shipped_content();
  Siege siege(content, build_level(content, {content.arenas.get(GetParam().arena)}), GetParam().multiple, {});
  const World& world = siege.game().world();
  std::vector<int> arrivals(content.enemies.size());
  for (Tick tick = 0; tick < to_ticks(Siege::kGatherSeconds); ++tick) {
    siege.step({});
    for (const Event& event : world.events) arrivals[event.enemy.index] += event.kind == EventKind::warn ? 1 : 0;
  }
  EXPECT_GE(arrivals[content.enemies.get("tick").index], 256);
  EXPECT_GE(arrivals[content.enemies.get("soldier").index], 64);
  for (const Pack& pack : world.horde.packs) {
    for (Slot slot = 0; slot < pack.bodies.size(); ++slot) {
      const Vec3 beside = pack.bodies.position[slot] + kRight * (pack.def->radius + 0.1F);
      ASSERT_TRUE(!pack.alive(slot) || sweep_horde(world.horde, beside, kRight * -0.2F, 0));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, Gathered,
                         ::testing::Values(Scene{"flat", 1}, Scene{"crossroads", 1}, Scene{"flat", 16},
                                           Scene{"crossroads", 16}),
                         [](const auto& scene) { return scene.param.arena + std::to_string(scene.param.multiple); });

}  // namespace
}  // namespace neonhold::testing
