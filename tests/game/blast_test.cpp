#include "game/combat/blast.hpp"
#include "game/world.hpp"
#include "support/play.hpp"

namespace neonhold::testing {
namespace {

const std::string kTough = "health = 1000";

/// A grenade's blast at a point, after the scenario's first tick.
Play& blast(Play& play, Vec3 at) {
  const WeaponId launcher = shipped_content().weapons.get("launcher");
  play.step();
  explode(play.run.game().world(), at, shipped_content().weapons[launcher].grenade->blast,
          {CauseKind::weapon, true, launcher.index});
  play.step();
  return play;
}

TEST(Blast, FallsOffWithTheSquareOfDistanceOutToItsRadius) {
  const std::vector<float> distances{0.5, 1.5, 3, 7.9, 8.1};
  std::string targets;
  for (const float distance : distances) targets += dummy(number(distance), "soldier", {distance, 5, -30}, kTough);
  Play play(seconds(1) + targets);
  blast(play, {0, 5, -30});
  for (const float distance : distances) {
    const float expected = distance > 8 ? 0 : 150 * std::min(1.0F, square(1.5F / distance));
    EXPECT_NEAR(play.damage_to(number(distance)), expected, 0.001) << distance;
  }
}

TEST(Blast, IsStoppedOnlyByCoverThatHidesTheWholeTarget) {
  const auto damage = [](const std::string& cover) {
    Play play(seconds(1) + cover + dummy("a", "soldier", {0, 0.7, -6}, kTough));
    blast(play, {0, 0.7, -3});
    return std::pair{play.damage_to("a"), play.damage_to("player")};
  };
  const auto both_sides = [](Vec3 at, Vec3 size) {
    return box(at + Vec3(0, 0, -5), size) + box(at + Vec3(0, 0, -1), size);
  };
  EXPECT_EQ(damage(both_sides({0, 2, 0}, {6, 4, 0.1})), std::pair(0.0F, 0.0F));
  for (const std::string& half : {both_sides({-2.95, 2, 0}, {6, 4, 0.1}), both_sides({0, 0.45, 0}, {6, 0.9, 0.1})}) {
    EXPECT_NEAR(damage(half).first, 37.5, 0.01);
    EXPECT_NEAR(damage(half).second, 3.73, 0.01);
  }
}

TEST(Blast, KnockbackAddsToTheVelocityOfPlayerAndEnemies) {
  Play play(seconds(1) + player("at = [0, 20, 0]\nvelocity = [0, 0, 5]"));
  EXPECT_NEAR(blast(play, {-3, 20.9, 0}).player().velocity.x, 3.5, 0.01);
  EXPECT_NEAR(play.player().velocity.z, 5, 0.1);

  Play enemies(seconds(5) + spawn("soldier", {0, 0.7, -40}, "id = 'walker'\n" + kTough) +
               spawn("tetra", {1, 2, -40}, "id = 'flier'\nvelocity = [0, 0, 5]\n" + kTough));
  blast(enemies, {0, 0.1, -40});
  EXPECT_NEAR(enemies.enemy("walker")->velocity.y, 14, 0.3);
  EXPECT_GT(enemies.enemy("flier")->velocity.y, 5);
  EXPECT_GT(enemies.until(1.1).enemy("walker")->position.y, 8);
  EXPECT_NEAR(enemies.until(3).enemy("walker")->position.y, 0.7, 0.01);
}

TEST(Blast, LeavesTheInvulnerableUnmoved) {
  Play play(seconds(1) + player("invulnerable = true"));
  EXPECT_EQ(speed(blast(play, {0, 0.1, 0}).player()), 0);
  EXPECT_EQ(play.player().health, 100);
}

TEST(Blast, AChainThatThePlayerSetsOffIsTheirs) {
  Play play(seconds(4) + player("weapon = 'shotgun'") + dummy("first", "tick", {0, 1.65, -6}) +
            dummy("second", "tick", {1.4, 1.65, -6.5}) + dummy("third", "soldier", {2.8, 1.65, -6.5}) +
            input(0, "fire = true") + input(0.1, "fire = false"));
  const std::vector<Event> blasts = play.to_end().all(EventKind::explode);
  ASSERT_EQ(blasts.size(), 2U);
  EXPECT_EQ(blasts[0].tick - play.all(EventKind::kill)[0].tick, 180);
  EXPECT_EQ(play.view().stats.kills[shipped_content().enemies.get("tick").index], 2);
  EXPECT_GT(play.damage_to("third"), 40);
  EXPECT_NEAR(play.view().stats.damage_dealt, 80 + play.damage_to("third"), 0.001);
}

TEST(Blast, ATickThatBlowsItselfUpEarnsNothing) {
  Play play(seconds(3) + player("invulnerable = true") + spawn("tick", {0, 0.45, -4}) +
            dummy("a", "tetra", {0, 1, 0.5}));
  EXPECT_EQ(play.to_end().damage_to("a"), 20);
  EXPECT_EQ(play.view().score.total, 30);
}

TEST(Emp, GainsAChargeForEachTwoThousandDamageUpToThree) {
  Play play(seconds(70) + player("weapon = 'katana'") + dummy("a", "soldier", {0, 1.5, -2}, "health = 100000") +
            input(0, "fire = true"));
  while (!play.run.done()) {
    play.step();
    ASSERT_EQ(play.player().emp_charges, std::min(static_cast<int>(play.view().stats.damage_dealt / 2000), 3));
  }
  EXPECT_GT(play.view().stats.damage_dealt, 8000);
}

TEST(Emp, GrowsToThirtyMetresInASecondAndHitsEachEnemyOnce) {
  Play play(seconds(2) + player("emp_charges = 1") + box({0, 5, -5}, {20, 10, 1}) +
            dummy("near", "soldier", {0, 0.9, -15}, kTough) + dummy("edge", "soldier", {29.9, 0.9, 0}) +
            dummy("beyond", "tetra", {0, 0.9, 30.2}) +
            spawn("soldier", {0, 9, 0}, "idle = true\ncount = 20\nspread = 20") +
            spawn("enemy_shot", {25, 1, 0}, "velocity = [-22, 0, 0]") + input(0, "emp = true"));
  EXPECT_EQ(play.until(0.45).damage_to("near"), 0);
  EXPECT_EQ(play.until(0.55).damage_to("near"), 150);
  EXPECT_EQ(play.to_end().damage_to("near"), 150);
  EXPECT_EQ(play.damage_to("edge"), 150);
  EXPECT_EQ(play.damage_to("beyond"), 0);
  EXPECT_EQ(play.damage_to("player"), 0);
  EXPECT_EQ(play.view().stats.damage_dealt, 22 * 150);
  EXPECT_EQ(play.player().emp_charges, 0);
  EXPECT_EQ(play.player().emp_progress, 0);
}

TEST(Emp, NeedsAChargeAndTenSecondsBetweenUses) {
  std::string presses;
  for (const double time : {0.0, 9.9, 10.1, 21.0})
    presses += input(time, "emp = true") + input(time + 0.05, "emp = false");
  const std::vector<Event> uses = Play(seconds(22) + player("emp_charges = 2") + presses).to_end().all(EventKind::emp);
  ASSERT_EQ(uses.size(), 2U);
  EXPECT_EQ(uses[1].tick, to_ticks(10.1) + 1);
}

}  // namespace
}  // namespace neonhold::testing
