#include <gtest/gtest.h>
#include <imgui.h>

#include "ui/easel.hpp"
#include "ui/hud/threats.hpp"
#include "ui/ink.hpp"
#include "ui/timings.hpp"
#include "ui/widgets.hpp"

namespace neonhold::testing {
namespace {

TEST(Hud, TheDamageArcPointsAtItsSourceAsThePlayerTurnsAndThenFades) {
  Scene scene;
  scene.pass(0.1, {{.kind = EventKind::hurt, .at = {-10, 1, 0}, .amount = 8}});
  EXPECT_LT(extent(ink(scene, draw_wounds)).high.x, -100);
  scene.sight.eye.rotation = rotation_from_turn({-60, -90, 0});  // To the right, and down: now it is behind.
  EXPECT_GT(extent(ink(scene, draw_wounds)).low.y, 100);
  scene.pass(2);
  EXPECT_TRUE(ink(scene, draw_wounds, kFullHd, 1).empty());
}

TEST(Hud, LowHealthTintsOnlyTheEdges) {
  Scene scene;
  scene.view.player.health = 15;
  const auto tint = ink(scene, draw_wounds, kFullHd, 1);
  EXPECT_FALSE(tint.empty());
  for (const Vec2 point : tint) EXPECT_GT(glm::length(point), 400);
}

TEST(Hud, TheCrosshairOpensToWhereTheSpreadFalls) {
  Scene scene;
  const float closed = extent(ink(scene, draw_crosshair)).high.x;
  scene.view.player.spread = 5;
  const Vec3 edge = scene.sight.eye.position + rotation_from_turn({0, -5, 0}) * kForward * 10.0F;
  EXPECT_NEAR(extent(ink(scene, draw_crosshair)).high.x - closed, scene.sight.project(edge, kFullHd)->x - 960, 1);
}

TEST(Hud, OnlyThePlayersHitsAndKillsAreMarked) {
  const auto drawn_after = [](std::vector<Event> events) {
    Scene scene;
    scene.pass(0.1, std::move(events));
    return ink(scene, draw_crosshair).size();
  };
  const Event hit{.kind = EventKind::damage, .cause = {.by_player = true}};
  const Event kill{.kind = EventKind::kill, .cause = {.by_player = true}};
  EXPECT_GT(drawn_after({hit}), drawn_after({}));
  EXPECT_GT(drawn_after({hit, kill}), drawn_after({hit}));
  EXPECT_EQ(drawn_after({{.kind = EventKind::damage}, {.kind = EventKind::kill}}), drawn_after({}));
}

TEST(Hud, CuesOnlyThreatsThatAreOutOfSight) {
  Scene scene;
  scene.add_enemy("tetra", EnemyState::charge, {0, 2, -8});  // In sight.
  scene.add_enemy("tetra", EnemyState::advance, {5, 2, 5});  // Harmless for now.
  scene.add_enemy("tick", EnemyState::lit, {30, 0, 30});     // Too far to hurt.
  EXPECT_TRUE(find_threats(scene.hud(), kFullHd).empty());

  scene.add_enemy("tetra", EnemyState::charge, {6, 2, 0});
  scene.add_enemy("tick", EnemyState::dying, {0, 0, 3});
  scene.add_enemy("soldier", EnemyState::warn, {-20, 1, 0});
  const auto threats = find_threats(scene.hud(), kFullHd);
  ASSERT_EQ(threats.size(), 3);
  EXPECT_NEAR(threats[0].bearing, 90, 0.1);
  EXPECT_NEAR(std::abs(threats[1].bearing), 180, 0.1);
  EXPECT_NEAR(threats[2].bearing, -90, 0.1);
  EXPECT_EQ(threats[2].def, scene.content.enemies.get("soldier"));
}

TEST(Hud, ARingOfThreatsShowsAsAFewWithTheWorstFirst) {
  Scene scene;
  for (int i = 0; i < 40; ++i) {
    const Vec2 at = heading(9.0F * i) * 4.0F;
    scene.add_enemy("tetra", i == 25 ? EnemyState::charge : EnemyState::warn, {at.x, 9, at.y});
  }
  const auto threats = find_threats(scene.hud(), kFullHd);
  ASSERT_EQ(threats.size(), kMostThreats);
  EXPECT_NEAR(threats[0].bearing, -135, 0.1);
  EXPECT_GE(std::abs(wrap_degrees(threats[1].bearing - threats[2].bearing)), 60);
}

TEST(Hud, MarksTheLastEnemiesInSightAndOutOfIt) {
  Scene scene;
  scene.add_enemy("tick", EnemyState::advance, {10, 1.2F, -20});
  EXPECT_TRUE(ink(scene, draw_marks).empty());
  scene.view.enemies_marked = true;
  EXPECT_NEAR(extent(ink(scene, draw_marks)).centre().x, 358, 5);
  scene.view.enemies[0].position = {-30, 1, 5};
  EXPECT_LT(extent(ink(scene, draw_marks)).high.x, -400);
}

TEST(Hud, DrawsNoMoreForAHordeThanForAHandful) {
  const auto drawn = [](int count) {
    Scene scene;
    for (int i = 0; i < count; ++i) {
      const Vec2 at = heading(360.0F * i / count) * 5.0F;
      scene.add_enemy("tetra", EnemyState::charge, {at.x, 9, at.y});
    }
    return ink(scene, draw_hud, kFullHd, 0).size();
  };
  EXPECT_GT(drawn(32), drawn(0));
  EXPECT_EQ(drawn(21504), drawn(32));
}

TEST(Hud, GaugesStayApartAndInsideOnEveryShapeOfScreen) {
  Scene scene;
  scene.view.wave = 200;
  scene.view.enemies_left = 21504;
  scene.view.player.emp_progress = 0.99F;
  for (const Vec2 pixels : {Vec2(1280, 720), Vec2(3840, 2160), Vec2(5120, 1440), Vec2(1024, 768), Vec2(600, 900)}) {
    const Rect picture{-pixels / 2.0F, pixels / 2.0F};
    const Rect all = extent(ink(scene, draw_hud, pixels));
    EXPECT_TRUE(picture.contains(all.low) && picture.contains(all.high)) << pixels.x;
    EXPECT_GT(all.size().y, 0.85 * pixels.y) << pixels.x;
    const Rect weapons = extent(ink(scene, draw_weapons, pixels));
    EXPECT_LT(extent(ink(scene, draw_health, pixels)).high.x, weapons.low.x) << pixels.x;
    EXPECT_LT(extent(ink(scene, draw_emp, pixels)).high.y, extent(ink(scene, draw_health, pixels)).low.y) << pixels.x;
  }
}

TEST(Timings, GivesTheMeanAndWorstOfATickNotOfAFrame) {
  Timings timings;
  timings.add({.frame = 10, .ticks = 2, .tick_count = 2, .passes = {{"fog", 1}}});
  timings.add({.frame = 5});
  timings.add({.frame = 15, .ticks = 4, .tick_count = 1, .passes = {{"fog", 2}}, .enemies = 21504, .draw_calls = 19});
  std::string table;
  for (const Timings::Row& row : timings.rows()) table += row.name + " " + row.mean + " " + row.worst + "|";
  EXPECT_EQ(table,
            "100 frames a second ms worst|Frame 10.00 15.00|Tick 2.00 4.00|Frame preparation 0.00 0.00|"
            "GPU fog 1.50 2.00|Enemies 21,504 |Draw calls 19 |");
}

TEST(Wording, GroupsDigits) {
  EXPECT_EQ(with_commas(999), "999");
  EXPECT_EQ(with_commas(-100), "-100");
  EXPECT_EQ(with_commas(-1234567), "-1,234,567");
}

}  // namespace
}  // namespace neonhold::testing
