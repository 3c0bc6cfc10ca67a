#include "core/files.hpp"
#include "game/world.hpp"
#include "trace.hpp"

namespace neonhold::testing {
namespace {

constexpr Vec3 kTarget{0.25F, 1.3F, -1.6F};

std::string target() { return dummy("a", "tetra", kTarget, "health = 10000"); }

/// Cuts across the target from t = 0.5 and, with more than one cut, back again.
Trace cut(double lasts, float reach, const std::string& more = "", int cuts = 1) {
  const auto side = [&](int index) { return index % 2 == 0 ? 1.0F : -1.0F; };
  std::string keys = holding_rod(kReady + kRight * reach, {0, -70, 0}, more);
  for (int index = 0; index <= cuts; ++index) {
    keys += pose(0.5 + lasts * index, "right", kReady + kRight * (reach * side(index)), {0, -70 * side(index), 0});
  }
  return Trace(with_hands(1 + lasts * cuts) + target() + keys);
}

TEST(Props, CostNothingUntilThereAreSome) {
  Play play(seconds(1) + box_of("climbable", {0, 1, -5}, Vec3(2)) + spawn("crate", {0, 1, -2}, "t = 0.5"));
  EXPECT_EQ(play.until(0.5).run.game().world().loose, nullptr);
  EXPECT_NE(play.to_end().run.game().world().loose, nullptr);
}

TEST(Props, StartAsTheirSpawnSaysAndComeToRest) {
  const Trace trace(seconds(4) + spawn("rod", {3, 2, 0}, "id = 'rod'\nturn = [0, 90, 0]\nvelocity = [0, 0, -6]") +
                    spawn("crate", {-20, 0.2F, 0}, "id = 'c'\ncount = 20\nspread = 5") +
                    spawn("crate", {0, 50, 9}, "id = 'high'"));
  EXPECT_LT(glm::distance(trace.at(0.25)["rod"].pose.position, Vec3(3, 2 - 9.81F / 32, -1.5F)), 0.015F);
  EXPECT_LT(glm::distance(trace.at(0.25)["rod"].pose.forward(), -kRight), 1e-3F);
  EXPECT_EQ(trace.all("spawn").size(), 22);
  for (int i = 1; i <= 20; ++i) EXPECT_NEAR(trace.last()["c." + std::to_string(i)].pose.position.y, 0.2F, 0.003F);
  EXPECT_GT(trace.last()["high"].pose.position.y, 0.19F);
}

TEST(Props, AFastOneIsStoppedByAThinWall) {
  for (const std::string kind : {"rod", "crate"}) {
    const Trace trace(seconds(1) + box({0, 5, -10}, {40, 10, 0.05F}) +
                      spawn(kind, {0, 2, -3}, "id = 'a'\nvelocity = [0, 0, -100]"));
    EXPECT_LT(trace.most(0, [](const Sample& sample) { return -sample["a"].pose.position.z; }), 10) << kind;
  }
}

TEST(Props, ABlastThrowsThoseThatItReaches) {
  const Trace trace(seconds(2) + player("at = [0, 0, 30]") + box({-1.5F, 2, 0}, {0.5F, 4, 6}) +
                    dummy("bomb", "tick", {0, 0.45F, 0}, "health = 1") +
                    spawn("crate", {0, 1.5F, 0}, "mass = 1\nvelocity = [0, -20, 0]") +
                    spawn("crate", {3, 0.2F, 0}, "id = 'open'") + spawn("crate", {-3, 0.2F, 0}, "id = 'covered'") +
                    spawn("crate", {0, 0.2F, 3}, "id = 'idle'\nidle = true"));
  const Sample& after = trace.at(trace.all("explode").at(0).t);
  EXPECT_NEAR(glm::length(after["open"].velocity), 14 * square(1.5F / 3), 0.1F);
  EXPECT_GT(trace.last()["open"].pose.position.x, 3.5F);
  EXPECT_NEAR(trace.last()["covered"].pose.position.x, -3, 1e-3F);
  EXPECT_NEAR(trace.last()["idle"].pose.position.z, 3, 1e-3F);
}

TEST(Props, StopShotsAndAHeldOneIsAShield) {
  const Trace cover(seconds(0.2) + dummy("a", "soldier", {0, 1.65F, -9}) + input(0, "fire = true") +
                    spawn("crate", {0, 1.65F, -3}, "id = 'crate'"));
  EXPECT_EQ(cover.damage_dealt, 0);
  EXPECT_LT(cover.last()["crate"].velocity.z, -0.5F);
  const auto hurts = [](double amount) {
    return Trace(with_hands(1.5) + spawn("crate", {0, 1.3F, -1}) + pose(0, "right", {0, 1.3F, -0.75F}) +
                 grip(0, "right", amount) + spawn("enemy_shot", {0, 1.3F, -9}, "t = 0.7\nvelocity = [0, 0, 22]"))
        .all("damage")
        .size();
  };
  EXPECT_EQ(hurts(0), 1);
  EXPECT_EQ(hurts(1), 0);
}

TEST(Props, AGrenadeBouncesOffOne) {
  Play play(seconds(0.4) + player("weapon = 'launcher'") + input(0, "fire = true") +
            spawn("crate", {0, 1.6F, -3}, "idle = true"));
  EXPECT_GT(play.to_end().view().shots.at(0).velocity.z, 0);
}

TEST(Props, ABadDefinitionIsRefusedWithItsLine) {
  const auto refusal = [](const std::string& kind, const std::string& text) -> std::string {
    const TempFolder folder;
    std::filesystem::create_directory(folder.path() / kind);
    write_file(folder.path() / kind / "odd.toml", text);
    try {
      load_content(std::array{folder.path()});
    } catch (const UserError& error) {
      return error.what();
    }
    return "accepted";
  };
  using ::testing::HasSubstr;
  EXPECT_EQ(refusal("props", "inherits = 'rod'\nmass = 3"), "accepted");
  EXPECT_THAT(refusal("props", "model = 'socket'"), HasSubstr("odd.toml:1: a prop's model must have 1 to 64 solids"));
  EXPECT_THAT(refusal("props", "model = 'rod'\npoint = [{ fingers = [1, 1, 1, 1, 1, 1] }]"),
              HasSubstr("odd.toml:2: fingers"));
  EXPECT_THAT(refusal("models", "mirror_of = 'odd'"), HasSubstr("odd.toml:1: this model would be its own"));
}

TEST(Strikes, EachSwingHurtsOnce) {
  const Trace trace = cut(0.25, 0.6F, "", 3);
  ASSERT_EQ(trace.all("damage").size(), 3);
  EXPECT_EQ(trace.all("damage")[0].by, "rod");
  EXPECT_GT(trace.damage_dealt, 3 * 40);
}

TEST(Strikes, HurtByMassAndSpeed) {
  const float usual = cut(0.6, 0.6F).damage_dealt;
  EXPECT_NEAR(cut(0.3, 0.6F).damage_dealt / usual, 2, 0.3F);
  EXPECT_NEAR(cut(0.6, 0.6F, "mass = 0.75").damage_dealt / usual, 0.5F, 0.05F);
  EXPECT_FLOAT_EQ(cut(0.25, 0.8F, "mass = 8").damage_dealt, 80);
  EXPECT_EQ(cut(4, 0.6F).damage_dealt, 0);
}

TEST(Strikes, ABladeTurnedOnTheSpotHitsASmallEnemyForLittleUnlessAWallStopsIt) {
  const Trace trace = cut(140 * kRadiansPerDegree / 40, 0);
  ASSERT_EQ(trace.all("damage").size(), 1);
  EXPECT_LT(trace.damage_dealt, 15);
  EXPECT_EQ(cut(140 * kRadiansPerDegree / 40, 0, box({0, 2, -1.3F}, {9, 4, 0.05F})).damage_dealt, 0);
}

TEST(Strikes, AThrustHurtsButRunningARodIntoAnEnemyDoesNot) {
  const Vec3 back = kReady - kForward;
  const std::string ready = with_hands(1.5) + target() + holding_rod(back) + pose(0.5, "right", back);
  EXPECT_NEAR(Trace(ready + pose(0.65, "right", kReady)).damage_dealt, 4 * 1.5F / 0.15F, 1);
  EXPECT_EQ(Trace(ready + input(0.5, "move = [0, 1]")).damage_dealt, 0);
}

TEST(Strikes, AThrownThingKillsForThePlayerAndBouncesOff) {
  const Trace trace(with_hands(1.2) + dummy("a", "tetra", {0.25F, 1.2F, -4}) + holding_rod() +
                    pose(0.5, "right", kReady) + pose(0.55, "right", kReady + kForward * 0.5F) +
                    grip(0.55, "right", 0));
  EXPECT_EQ(trace.all("kill").at(0).by, "rod");
  EXPECT_FLOAT_EQ(trace.damage_dealt, 20);
  EXPECT_GT(trace.at(trace.all("kill").at(0).t)["rod"].velocity.z, -2);
}

}  // namespace
}  // namespace neonhold::testing
