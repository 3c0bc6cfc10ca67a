#include "trace.hpp"

namespace neonhold::testing {
namespace {

constexpr float kWallSide = -0.44F;  // Where a hand touches the wall.

std::string wall(float height, const std::string& kind = "climbable") {
  return box_of(kind, {0, height / 2, -2.48F}, {4, height, 4});
}
std::string pool() { return box_of("water", {0, 3, 0}, {60, 6, 60}); }
float feet_height(const Sample& sample) { return sample.feet.y; }

/// From t = 0.5 each hand in turn pulls down 0.5 m in 0.5 s, while the other reaches up again.
std::string hand_over_hand(int pulls) {
  std::string keys;
  for (int pull = 0; pull < pulls; ++pull) {
    const double t = 0.5 + 0.5 * pull;
    const std::string hand = pull % 2 == 0 ? "right" : "left";
    const float x = pull % 2 == 0 ? 0.2F : -0.2F;
    keys += pose(t, hand, {x, 1.9F, kWallSide}) + grip(t, hand, 1) + pose(t + 0.5, hand, {x, 1.4F, kWallSide});
    if (pull + 1 < pulls) keys += grip(t + 0.5, hand, 0);
  }
  return keys;
}

TEST(Climbing, TheBodyFollowsFiveMetresHandOverHandWithNoJerk) {
  const Trace trace(with_hands(5.5) + wall(20) + hand_over_hand(10));
  const float off =
      trace.most(0.5, [](const Sample& s) { return glm::distance(s.feet, kUp * static_cast<float>(s.t - 0.5)); });
  const float jerk = trace.most(0.51, [](const Sample& sample) { return glm::distance(sample.velocity, kUp); });
  RecordProperty(number(off) + " m", number(jerk) + " m/s");
  EXPECT_LT(off, 0.02F);
  EXPECT_LT(jerk, 0.05F);
}

TEST(Climbing, HangsStillAndFallsOnLettingGo) {
  const Trace trace(with_hands(5) + wall(20) + hand_over_hand(4) + input(2.6, "move = [1, -1]") +
                    input(3.4, "move = [0, 0]") + grip(3.5, "left", 0));
  EXPECT_LT(glm::distance(trace.at(3.5).feet, 2.0F * kUp), 0.005F);
  EXPECT_TRUE(trace.last().grounded);
  EXPECT_EQ(trace.last().feet.y, 0);
}

TEST(Climbing, APlainWallGivesNoHold) {
  EXPECT_EQ(Trace(with_hands(3) + wall(20, "solid") + hand_over_hand(5)).most(0, feet_height), 0);
}

TEST(Climbing, PushingDownOnALedgeEndsStandingOnIt) {
  const Trace trace(with_hands(5) + wall(3.4F) + hand_over_hand(4) + pose(3, "left", {-0.2F, 0.7F, kWallSide}) +
                    grip(3.6, "left", 0));
  EXPECT_TRUE(trace.last().grounded);
  EXPECT_NEAR(trace.last().feet.y, 3.4F, 0.01F);
}

TEST(Climbing, OpenHandsVaultOntoAPlainLedge) {
  std::string keys;
  for (const auto& [hand, x] : {std::pair("left", -0.2F), std::pair("right", 0.2F)}) {
    keys += pose(0.3, hand, {x, 1.3F, -0.65F}) + pose(1.3, hand, {x, 0.5F, -0.65F}) + pose(2, hand, {x, 1, -0.2F});
  }
  const Trace trace(with_hands(3) + wall(1.2F, "solid") + keys);
  EXPECT_TRUE(trace.last().grounded);
  EXPECT_NEAR(trace.last().feet.y, 1.2F, 0.01F);
}

TEST(Climbing, AHardPullFlingsTheBodyOn) {
  const Trace trace(with_hands(1.5) + wall(20) + pose(0.5, "right", {0.2F, 2, kWallSide}) + grip(0.2, "right", 1) +
                    pose(0.7, "right", {0.2F, 1, kWallSide}) + grip(0.7, "right", 0));
  EXPECT_NEAR(trace.most(0, feet_height), 1 + 25.0F / 24, 0.05F);
}

TEST(Body, PushesOffAWallButNotByWalkingIntoIt) {
  const std::string reach = pose(0.3, "right", {0.2F, 1.3F, -0.2F}) + pose(0.5, "right", {0.2F, 1.3F, -0.9F});
  EXPECT_GT(Trace(with_hands(1.5) + wall(3, "solid") + reach).last().feet.z, 0.35F);
  const Trace walk(with_hands(1.5, "at = [0, 0, 2]") + wall(3, "solid") + pose(0, "right", {0.2F, 1.3F, -0.7F}) +
                   input(0, "move = [0, 1]"));
  EXPECT_NEAR(walk.last().feet.z, -0.08F, 0.01F);
  EXPECT_NEAR(walk.last().right.position.z, kWallSide, 0.01F);
}

TEST(Body, CannotLiftTheCrateThatItStandsOn) {
  const Trace trace(with_hands(2, "at = [0, 0.4, 0]") + spawn("crate", {0, 0.2F, 0}, "id = 'crate'") +
                    pose(0.5, "right", {0.1F, 0.06F, 0}) + grip(0.3, "right", 1) + pose(1.5, "right", {0.1F, 1.5F, 0}));
  EXPECT_NEAR(trace.most(0, feet_height), 0.4F, 0.01F);
  EXPECT_TRUE(trace.last().grounded);
  EXPECT_NEAR(trace.last().feet.y, 0.4F, 0.01F);
}

TEST(Body, CannotStandOnTheCrateThatItHoldsOrJumpOffOneInTheAir) {
  const Vec3 beside{0, 0.25F, -0.7F};
  const std::string holding = spawn("crate", {0, 0.2F, -0.95F}, "id = 'crate'") + pose(0.4, "right", beside) +
                              grip(0.1, "right", 1) + input(0.5, "jump = true") +
                              pose(0.75, "right", {0, -0.22F, 0.25F});
  const Trace held(with_hands(3) + holding + pose(2, "right", {0, 1, 0.25F}));
  EXPECT_THAT(held.last()["crate"].held_by, ElementsAre("right"));
  EXPECT_LT(held.most(0, feet_height), 1.51F);
  EXPECT_LT(Trace(with_hands(1.4) + holding + grip(0.98, "right", 0)).most(0, feet_height), 1.51F);
}

TEST(Body, StepsOverACrateTopplesALightStackAndIsStoppedByAHeavyOne) {
  const auto run_at = [](int crates, const std::string& mass) {
    std::string stack;
    for (int i = 0; i < crates; ++i) {
      stack += spawn("crate", {0, 0.2F + 0.4F * static_cast<float>(i), -3},
                     "id = '" + std::to_string(i) + "'\nmass = " + mass);
    }
    return Trace(seconds(2) + stack + input(0, "move = [0, 1]"));
  };
  const Trace one = run_at(1, "5");
  EXPECT_NEAR(one.most(0, feet_height), 0.4F, 0.01F);
  EXPECT_NEAR(one.last()["0"].pose.position.z, -3, 0.01F);
  const Trace light = run_at(4, "5");
  EXPECT_LT(light.last().feet.z, -10);
  EXPECT_LT(light.last()["3"].pose.position.y, 0.7F);
  EXPECT_NEAR(run_at(4, "100").last().feet.z, -2.4F, 0.01F);
}

TEST(Body, ACrateBouncesOffItAndNeverPinsIt) {
  for (const std::string mass : {"5", "500"}) {
    const Trace trace(seconds(2) + spawn("crate", {0, 2.5F, 0}, "id = 'crate'\nmass = " + mass) +
                      input(0.7, "move = [0, 1]"));
    EXPECT_GT(trace.at(0.7)["crate"].pose.position.y, 1.9F);
    EXPECT_LT(trace.last().feet.z, -7);
  }
}

TEST(Water, ThePlayerFloatsWithTheEyesClearFromAboveAndBelow) {
  for (const std::string start : {"at = [0, 0, 0]", "at = [0, 12, 0]"}) {
    const Trace trace(seconds(10) + player(start) + pool());
    EXPECT_NEAR(trace.last().feet.y + 1.65F, 6.2F, 0.05F) << start;
    EXPECT_LT(glm::length(trace.last().velocity), 0.05F);
    EXPECT_FALSE(trace.last().grounded);
  }
}

TEST(Water, ThePlayerSwimsDivesAndClimbsOutWithNoHands) {
  const std::string afloat = player("at = [0, 4.55, 0]") + pool();
  const Trace along(seconds(2) + afloat + input(0, "move = [0, 1]\njump = true"));
  EXPECT_NEAR(along.last().velocity.z, -3.5F, 0.5F);
  EXPECT_LT(along.most(0, feet_height), 5);
  EXPECT_LT(Trace(seconds(1) + afloat + input(0, "crouch = true")).last().feet.y, 3.3F);
  EXPECT_LT(Trace(seconds(1) + afloat + input(0, "move = [0, 1]\npitch = -60")).last().feet.y, 3.5F);
  const Trace out(seconds(3) + afloat + box({0, 3.15F, -22}, {10, 6.3F, 40}) + input(0, "move = [0, 1]\njump = true") +
                  input(1.5, "jump = false"));
  EXPECT_TRUE(out.last().grounded);
  EXPECT_NEAR(out.last().feet.y, 6.3F, 0.01F);
}

TEST(Water, StrokesDriveASwimmerAndNobodyElse) {
  const std::string strokes = every(1.2, 0, 5, [](double t) {
    std::string keys;
    for (const auto& [hand, x] : {std::pair("left", -0.3F), std::pair("right", 0.3F)}) {
      keys += pose(t, hand, {x, 1.1F, -0.7F}) + pose(t + 0.35, hand, {x, 1.1F, 0.1F});
    }
    return keys;
  });
  EXPECT_LT(Trace(with_hands(5, "at = [0, 4.55, 0]") + pool() + strokes).last().feet.z, -4);
  EXPECT_EQ(Trace(with_hands(5) + strokes).last().feet, Vec3(0));
}

TEST(Water, ThingsFloatOrSinkByTheirDensity) {
  const Trace trace(seconds(12) + player("at = [40, 0, 0]") + pool() + spawn("crate", {0, 8, 0}, "id = 'light'") +
                    spawn("crate", {2, 1, 0}, "id = 'half'\nmass = 32") +
                    spawn("crate", {4, 8, 0}, "id = 'heavy'\nmass = 80") + spawn("rod", {6, 8, 0}, "id = 'rod'"));
  EXPECT_NEAR(trace.last()["light"].pose.position.y, 6.2F - 0.4F * 5 / 64, 0.01F);
  EXPECT_NEAR(trace.last()["half"].pose.position.y, 6, 0.01F);
  EXPECT_NEAR(trace.last()["heavy"].pose.position.y, 0.2F, 0.01F);
  EXPECT_LT(trace.last()["rod"].pose.position.y, 0.05F);
}

}  // namespace
}  // namespace neonhold::testing
