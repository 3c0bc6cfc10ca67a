#include "support/play.hpp"

namespace neonhold::testing {
namespace {

const std::string kInvulnerable = player("invulnerable = true");

int count_state(const View& view, EnemyState state) {
  return static_cast<int>(std::ranges::count(view.enemies, state, &EnemyView::state));
}

/// A roofed room round the origin, with its one door on the +Z side.
std::string room() {
  return box({0, 3, -8}, {16, 6, 0.4}) + box({-8, 3, 0}, {0.4, 6, 16}) + box({8, 3, 0}, {0.4, 6, 16}) +
         box({-5, 3, 8}, {6, 6, 0.4}) + box({5, 3, 8}, {6, 6, 0.4}) + box({0, 6.2, 0}, {17, 0.4, 17});
}

TEST(Tetra, WarnsThenChargesAtTwelveDealsFiveAndVeersAway) {
  Play play(seconds(6) + spawn("tetra", {0, 4, -25}, "id = 'a'"));
  while (play.all(EventKind::warn).empty()) play.step();
  const double warned = to_seconds(play.run.game().tick());
  EXPECT_NEAR(glm::distance(play.enemy("a")->position, {0, 0.9, 0}), 14.4, 0.6);
  EXPECT_EQ(play.until(warned + 0.39).enemy("a")->state, EnemyState::warn);
  EXPECT_EQ(play.until(warned + 0.41).enemy("a")->state, EnemyState::charge);
  EXPECT_NEAR(glm::length(play.until(warned + 1).enemy("a")->velocity), 12, 0.01);
  EXPECT_EQ(play.until(warned + 2.3).damage_to("player"), 5);
  EXPECT_EQ(play.enemy("a")->state, EnemyState::veer);
  EXPECT_GT(glm::length(play.enemy("a")->position), 2);
}

TEST(Tetra, CatchesAHoppingPlayerByLeadingThem) {
  Play play(seconds(4) + player("velocity = [15, 0, 0]") + spawn("tetra", {20, 4, -8}, "id = 'a'") +
            input(0, "jump = true"));
  float fastest = 0;
  while (!play.run.done()) {
    play.step();
    fastest = std::max(fastest, glm::length(play.enemy("a")->velocity));
  }
  EXPECT_GE(fastest, 17.9);
  EXPECT_GE(play.damage_to("player"), 5);
}

TEST(Tetra, NoMoreChargeAtOnceThanTheWaveAllows) {
  Play play(seconds(8) + "wave = 10\n" + kInvulnerable + spawn("tetra", {0, 5, 0}, "count = 300\nspread = 14"));
  int most = 0;
  while (!play.run.done()) {
    play.step();
    const View view = play.view();
    const auto attacks = [&](const EnemyView& enemy) {
      return shipped_content().enemies[enemy.def].charge &&
             (enemy.state == EnemyState::warn || enemy.state == EnemyState::charge);
    };
    most = std::max(most, static_cast<int>(std::ranges::count_if(view.enemies, attacks)));
  }
  EXPECT_EQ(most, 4 + 10 / 2);
}

TEST(Tetra, ContactHurtsAtMostEveryFifteenHundredths) {
  const std::vector<Event> hurts =
      Play(seconds(12) + spawn("tetra", {0, 1.5, 0}, "count = 600\nspread = 9")).to_end().all(EventKind::hurt);
  ASSERT_GE(hurts.size(), 10U);
  for (std::size_t i = 1; i < hurts.size(); ++i) EXPECT_GE(hurts[i].tick - hurts[i - 1].tick, 18);
}

TEST(Tick, LightsWithinThreeMetresKeepsChasingAndExplodes) {
  Play play(seconds(5) + spawn("tick", {0, 0.45, -20}, "id = 'a'"));
  EXPECT_NEAR(glm::length(play.until(1).enemy("a")->velocity), 9.5, 0.01);
  while (play.all(EventKind::warn).empty()) play.step();
  const Event lit = play.all(EventKind::warn)[0];
  EXPECT_NEAR(glm::distance(lit.at, {0, 0.9, 0}), 2.95, 0.05);
  const Event blast = play.to_end().all(EventKind::explode).at(0);
  EXPECT_EQ(blast.tick - lit.tick, 180);
  EXPECT_LT(glm::length(blast.at), 1.5);
  EXPECT_EQ(play.damage_to("player"), 40);
}

TEST(Tick, StopsWhenKilledAndExplodesWhereItLies) {
  Play play(seconds(4) + player("emp_charges = 1") + spawn("tick", {0, 0.45, -20}, "id = 'a'") +
            input(0, "emp = true"));
  const Event kill = play.to_end().all(EventKind::kill).at(0);
  EXPECT_EQ(play.all(EventKind::kill).size(), 1U);
  EXPECT_EQ(play.all(EventKind::explode).at(0).tick - kill.tick, 180);
  EXPECT_EQ(play.all(EventKind::explode).at(0).at, kill.at);
}

TEST(Soldier, ClosesToSightThenStrafesWarnsAndFiresFromEachBarrelInTurn) {
  Play play(seconds(12) + spawn("soldier", {0, 0.7, -45}, "id = 'a'"));
  const std::vector<Event> shots = play.to_end().all(EventKind::attack);
  ASSERT_GE(shots.size(), 6U);
  EXPECT_LT(glm::length(shots[0].at), 25);
  EXPECT_LT(play.all(EventKind::warn).at(0).tick, shots[0].tick - 40);
  EXPECT_GT(glm::distance(shots[0].at, shots[2].at), 1);
  EXPECT_GT(glm::length(play.enemy("a")->position), 9);
  for (const Event& hurt : play.all(EventKind::hurt)) EXPECT_EQ(hurt.amount, 8);
  EXPECT_GE(play.all(EventKind::hurt).size(), 4U);
}

TEST(Soldier, ItsShotsCanBeDodged) {
  Play play(seconds(12) + spawn("soldier", {0, 0.7, -22}));
  Command command;
  float way = 1;
  while (!play.run.done()) {
    const bool aimed_at = !play.events.empty() && play.events.back().kind == EventKind::attack &&
                          play.run.game().tick() - play.events.back().tick == 30 &&
                          play.all(EventKind::attack).size() % 2 == 0;
    if (aimed_at) command.set_move({way = -way, 0});
    if (play.view().shots.empty()) command.set_move({0, 0});
    play.step(play.run.game().tick() == 0 ? play.run.prepare() : command);
  }
  EXPECT_GE(play.all(EventKind::attack).size(), 8U);
  EXPECT_EQ(play.damage_to("player"), 0);
}

TEST(Enemies, IdleOnesStayPutAndNeverAttack) {
  Play play(seconds(4) + dummy("a", "tetra", {0, 1, -0.5}) + dummy("b", "tick", {1, 3, 0}) +
            dummy("c", "soldier", {0, 1, -5}));
  EXPECT_EQ(count_state(play.to_end().view(), EnemyState::idle), 3);
  EXPECT_EQ(play.enemy("b")->position, Vec3(1, 3, 0));
  EXPECT_EQ(play.damage_to("player"), 0);
}

TEST(Enemies, ASpreadKeepsThemApartWhileThereIsRoom) {
  const View view = Play(seconds(0.01) + spawn("soldier", {0, 1, -20}, "idle = true\ncount = 40\nspread = 7\nmass = 8"))
                        .to_end()
                        .view();
  for (const EnemyView& one : view.enemies) {
    for (const EnemyView& other : view.enemies) {
      EXPECT_TRUE(one.id == other.id || glm::distance(one.position, other.position) >= 1.399F);
    }
  }
}

class Hunters : public ::testing::TestWithParam<const char*> {
 protected:
  static bool hurts(const std::string& scene, Vec3 from, double limit) {
    Play play(seconds(limit) + scene + spawn(GetParam(), from, "count = 3\nspread = 3"));
    while (!play.run.done() && play.player().health == 100) play.step();
    return play.player().health < 100;
  }
};

TEST_P(Hunters, FindTheDoorOnTheFarSide) { EXPECT_TRUE(hurts(player("at = [6, 0, 6]") + room(), {0, 1, -30}, 30)); }

TEST_P(Hunters, GetRoundALongWallWhereBothWaysCostTheSame) {
  EXPECT_TRUE(hurts(box({0, 10, -6}, {60, 20, 1}), {0, 1, -20}, 20));
}

TEST_P(Hunters, ReachAPerchThatNoPathLeadsTo) {
  for (const Vec3 size : {Vec3(1, 8, 1), Vec3(24, 6, 24), Vec3(5, 22, 5)}) {
    EXPECT_TRUE(hurts(player("at = " + text(kUp * size.y)) + box(kUp * (size.y / 2), size), {0, 1, -40}, 30))
        << text(size);
  }
}

TEST_P(Hunters, ReachAPlatformWithOpenSpaceUnderIt) {
  for (const Vec3 size : {Vec3(20, 4, 20), Vec3(20, 6, 20), Vec3(10, 6, 10), Vec3(3, 9, 3)}) {
    const std::string scene = player("at = " + text(kUp * size.y)) + box(kUp * (size.y - 0.1F), {size.x, 0.2, size.z});
    for (const Vec3 from : {Vec3(0, 1, -40), Vec3(0, 1, 0)})
      EXPECT_TRUE(hurts(scene, from, 30)) << text(size) << text(from);
  }
}

TEST_P(Hunters, ClimbStairsIntoARoofedLoft) {
  std::string loft = player("at = [0, 3, 0]") + box({0, 1.5, 0}, {10, 3, 10}) + box({0, 7.5, 0}, {30, 0.4, 30});
  for (const float side : {-5.0F, 5.0F}) loft += box({side, 5, 0}, {0.3, 5, 10});
  loft += box({0, 5, -5}, {10, 5, 0.3});
  for (int i = 1; i < 10; ++i) {
    const auto n = static_cast<float>(i);
    loft += box({0, 0.15F * n, 9.75F - 0.5F * n}, {3, 0.3F * n, 0.5});
  }
  EXPECT_TRUE(hurts(loft, {0, 1, -35}, 30));
}

INSTANTIATE_TEST_SUITE_P(, Hunters, ::testing::Values("tetra", "tick", "soldier"),
                         [](const auto& kind) { return kind.param; });

TEST(Enemies, AWalkerBetweenTwoEqualRoutesDoesNotDither) {
  Play play(seconds(4) + box({0, 2, -6}, {40, 4, 1}) + spawn("tick", {0, 0.45, -9}, "id = 'a'"));
  EXPECT_GT(std::abs(play.until(2.6).enemy("a")->position.x), 15);
}

TEST(Enemies, AThirdOfTicksHeadForWhereThePlayerWillBe) {
  std::string ticks;
  for (int i = 0; i < 150; ++i)
    ticks += spawn("tick", rotation_about(kUp, 45 + 0.6F * static_cast<float>(i)) * Vec3(0, 0.45, -13 - 3 * (i % 3)));
  Play play(seconds(1) + player("velocity = [0, 0, -7]") + ticks + input(0, "move = [0, 1]"));
  const View view = play.until(0.4).view();
  const auto flanks = [&](const EnemyView& tick) {
    const auto toward = [&](Vec3 point) {
      return glm::dot(tick.velocity, glm::normalize(level(point - tick.position)));
    };
    return toward(view.player.feet + view.player.velocity * 2.0F) > toward(view.player.feet);
  };
  EXPECT_NEAR(static_cast<double>(std::ranges::count_if(view.enemies, flanks)), 50, 15);
}

}  // namespace
}  // namespace neonhold::testing
