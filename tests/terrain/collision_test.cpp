#include "core/hash.hpp"
#include "highlands.hpp"
#include "render/scenery.hpp"

namespace neonhold::testing {
namespace {

constexpr std::string_view kHighlandsHash = "3ff67cd5faae3f84";

TEST(Terrain, TheTrianglesDrawnAreThoseThatCollide) {
  const Terrain& land = highlands_terrain();
  const Scenery bare(land.size(), {}, [&] {
    auto copy = std::make_shared<Terrain>(land);
    copy->model.solids.clear();
    return copy;
  }());
  const Model drawn = render::model_of_land(highlands()->arena, {}, shipped_content().palette);
  for (std::size_t first = 0; first < 3UL * land.triangle_count(); first += 3) {
    const std::span corners(&drawn.vertices[first], 3);
    for (const MeshVertex& near : corners) {
      const Vec3 point =
          near.position * 0.7F + (corners[0].position + corners[1].position + corners[2].position) * 0.1F;
      const auto hit = bare.cast_ray(point + kUp, -2.0F * kUp);
      ASSERT_TRUE(hit) << text(point);
      ASSERT_NEAR(hit->point.y, point.y, 2e-4) << text(point);
      ASSERT_GT(glm::dot(hit->normal, near.normal), 0.99999) << text(point);
      ASSERT_NEAR(bare.floor_height(point).value(), point.y, 2e-4) << text(point);
    }
  }
  EXPECT_FALSE(bare.floor_height({land.size() / 2 + 0.1F, 0, 0}));
}

TEST(Terrain, TheClearanceFieldNeverPromisesTooMuchAndIsOpenOverhead) {
  const Clearance& clearance = highlands()->navigation.clearance;
  Random random(1);
  int roomy = 0;
  for (int i = 0; i < 20000; ++i) {
    const Vec3 point = ground_point(random, 85) + kUp * random.between(-2, 6);
    const float room = clearance.at(point);
    if (room == 0) continue;
    roomy += room > 1 ? 1 : 0;
    ASSERT_GT(above_ground(point), 0) << text(point);
    ASSERT_TRUE(highlands()->scenery.overlaps({point - kUp * room * 0.99F, 1.98F * room, 0.99F * room}).empty())
        << text(point);
  }
  EXPECT_GT(roomy, 5000);
}

TEST(Terrain, HillsHideExactlyWhatTheyBlock) {
  Random random(2);
  int hidden = 0;
  for (int i = 0; i < 4000; ++i) {
    const Vec3 from = ground_point(random, 70) + kUp * 1.5F;
    const Vec3 to = ground_point(random, 70) + kUp * random.between(0.2F, 9);
    const bool blocked = highlands()->scenery.blocks(from, to);
    ASSERT_EQ(highlands()->navigation.clearance.hides(from, to), blocked) << text(from) << text(to);
    hidden += blocked ? 1 : 0;
  }
  EXPECT_GT(hidden, 1000);
  EXPECT_LT(hidden, 3500);
}

TEST(Terrain, RocksDroppedFromFiftyMetresStayAboveIt) {
  Random random(3);
  std::string rocks;
  for (int i = 0; i < 150; ++i) rocks += spawn("rock", ground_point(random, 85) + kUp * 50.0F);
  Play play = on_highlands(8, rocks);
  while (!play.run.done()) {
    play.step();
    for (const PropView& rock : play.view().props)
      ASSERT_GT(above_ground(rock.pose.position), 0) << text(rock.pose.position);
  }
  const auto landed = [](const PropView& rock) { return above_ground(rock.pose.position) < 1; };
  EXPECT_GE(play.view().props.size(), 150);
  EXPECT_GT(std::ranges::count_if(play.view().props, landed), 130);
}

TEST(Terrain, EnemiesDrivenIntoACliffStayAboveIt) {
  std::string enemies;
  for (const std::string kind : {"tick", "soldier", "tetra"}) {
    for (const float x : {-12.0F, -6.0F, 0.0F, 6.0F}) {
      enemies += spawn(kind, {x, 10.5F, 41}, "velocity = [0, 3, 30]");
    }
  }
  Play play = on_highlands(4, player("invulnerable = true") + enemies);
  float furthest = 0;
  while (!play.run.done()) {
    play.step();
    for (const EnemyView& enemy : play.view().enemies) {
      ASSERT_GT(above_ground(enemy.position), 0) << text(enemy.position);
      furthest = std::max(furthest, enemy.position.z);
    }
  }
  EXPECT_GT(furthest, 45);
}

TEST(Terrain, APlayerWhoRunsAndHopsAnywhereStaysAboveItAndWithinIt) {
  Random random(4);
  for (int run = 0; run < 40; ++run) {
    std::string script = player("at = " + text(ground_point(random, 86) + kUp * 3.0F));
    for (int second = 0; second < 12; second += 3) {
      script += input(second, "move = [0, 1]\nsprint = true\nyaw = " + number(random.between(-180, 180)));
      script += random.below(2) == 0 ? "jump = true\n" : "jump = false\n";
    }
    for (const PlayerView& seen : on_highlands(12, script).to_end().players) {
      ASSERT_GT(above_ground(seen.feet), -0.02) << script;
      ASSERT_TRUE(highlands()->scenery.floor_height(seen.feet)) << script;
    }
  }
}

TEST(Terrain, ItsEdgeStopsEvenAPlayerWhoIsThrownOverTheMountains) {
  for (const Vec3 out : {kRight, -kRight, kForward, -kForward}) {
    Play play =
        on_highlands(4, player("at = " + text(out * 80.0F + kUp * 64.0F) + "\nvelocity = " + text(out * 30.0F)));
    EXPECT_NEAR(play.to_end().most([&](const PlayerView& seen) { return glm::dot(seen.feet, out); }), 87.6, 0.02);
  }
}

TEST(Terrain, HighlandsIsPinned) { EXPECT_EQ(hash_text(highlands()->hash()), kHighlandsHash); }

// With these features hidden, glibc takes other code for sin, exp and pow. The stored bake names the heights it is for.
TEST(Terrain, IsTheSameWithAnotherLibm) {
  const std::vector<std::string> other_libm{"GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-AVX2"};
  const ProgramResult checked = run_game({"check"}, other_libm);
  EXPECT_EQ(checked.status, 0) << checked.err;
  const TempFolder folder;
  const auto file = folder.write("run.toml", "seconds = 15\narena = 'highlands'\nwave = 5\n[player]\nbot = true\n");
  const std::string trace = run_game({"sim", file.string()}).out;
  EXPECT_TRUE(trace.contains(R"("event":"kill")"));
  EXPECT_EQ(run_game({"sim", file.string()}, other_libm).out, trace);
}

}  // namespace
}  // namespace neonhold::testing
