#include "view/stride.hpp"
#include "vr/wearer.hpp"

namespace neonhold::testing {
namespace {

constexpr float kRun = 7;  // m/s

/// Its near face is `distance` ahead.
std::string wall(float distance, float height = 4, float centre = -1) {
  return box({0, centre < 0 ? height / 2 : centre, -distance - 0.05F}, {40, height, 0.1F});
}

TEST(RoomScale, TheBodyFollowsTheHeadAndTheWorldStandsStill) {
  Wearer wearer;
  wearer.walk({1.5F, 0, -1}, 1.5);
  EXPECT_LT(glm::distance(wearer.camera().position, Vec3(1.5F, xr::kStandingEye, -1)), 0.002F);
  EXPECT_LT(glm::distance(wearer.play.player().eye, wearer.camera().position), 0.015F);
  EXPECT_LT(glm::distance(wearer.feet(), Vec3(1.5F, 0, -1)), 0.17F);
}

TEST(RoomScale, AWallStopsTheBodyAndBlacksOutTheHead) {
  Wearer wearer(wall(1));
  wearer.left().tracked = wearer.right().tracked = false;  // Or they would push off the wall.
  wearer.walk({0, 0, -0.8F}, 1);
  EXPECT_EQ(wearer.play.player().head_in_wall, 0);
  wearer.walk({0, 0, -0.15F}, 0.3);
  EXPECT_EQ(wearer.play.player().head_in_wall, 1);
  wearer.walk({0, 0, -3}, 2);
  EXPECT_EQ(wearer.play.player().head_in_wall, 1) << "nothing is seen on the far side";
  EXPECT_NEAR(wearer.feet().z, -0.6F, 0.02F);
  wearer.walk({0, 0, 1.2F}, 1);
  EXPECT_EQ(wearer.play.player().head_in_wall, 0);
}

TEST(RoomScale, StridesAddNothingToTopSpeed) {
  for (const float push : {0.0F, 1.0F}) {
    Play play(seconds(10) + player("hands = true"));
    Command command{.stride = pack_stride({0, 0, -3})};
    command.set_move({0, push});
    for (int tick = 0; tick < 2 * kTicksPerSecond; ++tick) play.step(command);
    const float before = play.player().feet.z;
    for (int tick = 0; tick < kTicksPerSecond; ++tick) play.step(command);
    EXPECT_NEAR(before - play.player().feet.z, kRun, 0.05F) << push;
  }
}

TEST(RoomScale, AScreenPlayerCanNeitherStrideNorTeleport) {
  Play play(seconds(10));
  Command command{.stride = pack_stride({0, 0, -0.02F})};
  command.hands[0] = {.pose = PackedPose::pack({kRestingHands[0]}), .tracked = true};
  for (int tick = 0; tick < 20; ++tick) {
    command.set(Button::teleport, tick < 10);
    play.step(command);
  }
  EXPECT_EQ(level(play.player().feet), Vec3(0));
}

TEST(Teleport, ReachesEightMetresAndNoFurther) {
  float furthest = 0;
  for (int pitch = -60; pitch <= 80; pitch += 20) {
    Wearer wearer;
    wearer.teleport(static_cast<float>(pitch));
    EXPECT_EQ(wearer.play.all(EventKind::teleport).size(), 1U) << pitch;
    EXPECT_TRUE(wearer.play.player().grounded);
    furthest = std::max(furthest, glm::length(wearer.feet()));
  }
  EXPECT_NEAR(furthest, 7.95F, 0.05F);
}

TEST(Teleport, IsOnAverageNoFasterThanRunningEvenWhileRunning) {
  constexpr int kSeconds = 10;
  for (const float push : {0.0F, 0.5F, 1.0F}) {
    Play play(seconds(20) + player("hands = true"));
    Command command;
    command.set_move({0, push});
    command.hands[0] = {.pose = PackedPose::pack({kRestingHands[0], rotation_about(kRight, 40)}), .tracked = true};
    for (int tick = 0; tick < kSeconds * kTicksPerSecond; ++tick) {
      command.set(Button::teleport, tick % 30 != 29);
      play.step(command);
    }
    EXPECT_LE(-play.player().feet.z, kRun * kSeconds + 8) << push;
    EXPECT_GT(-play.player().feet.z, kRun * kSeconds * 0.9F) << push;
  }
}

TEST(Teleport, GoesNowhereThatTheBodyCouldNot) {
  const std::map<std::string, std::string> barriers{{"a wall", wall(2)},
                                                    {"a wall that the arc clears", wall(2, 2.2F)},
                                                    {"a slit", wall(2, 1.2F) + wall(2, 3, 3.1F)},
                                                    {"a high ledge", box({0, 1, -12}, {40, 2, 20})}};
  for (const auto& [name, barrier] : barriers) {
    Wearer wearer(barrier);
    for (int pitch = 80; pitch >= -10; pitch -= 5) {
      wearer.teleport(static_cast<float>(pitch));
      wearer.wait(0.1);
    }
    EXPECT_GT(wearer.feet().z, -2) << name;
  }
}

TEST(Teleport, AHandThatIsPushedThroughAWallTakesNobodyThrough) {
  Wearer wearer(wall(0.5F));
  wearer.during(0.5, [&](float share) { wearer.left().hand.position.z = -0.2F - 0.7F * share; });
  wearer.teleport(0);
  EXPECT_THAT(wearer.play.all(EventKind::teleport), ::testing::IsEmpty());
}

TEST(Teleport, ClimbsARampAndALowLedge) {
  for (const std::string& rise : {box({0, 0, -2}, {4, 0.2F, 20}, {20, 0, 0}), box({0, 0.4F, -12}, {40, 0.8F, 20})}) {
    Wearer wearer(rise);
    wearer.teleport(40);
    wearer.wait(0.2);
    EXPECT_GT(wearer.feet().y, 0.75F);
    EXPECT_TRUE(wearer.play.player().grounded);
  }
}

TEST(Teleport, AHeavyThingComesAlongAndGainsNoSpeed) {
  Wearer wearer(offered("hammer"));
  take_offer(wearer);
  wearer.wait(1);
  const Vec3 before = wearer.prop("thing").pose.position - wearer.feet();
  wearer.left().hand.position.x = -0.5F;
  wearer.teleport(30);
  ASSERT_LT(wearer.feet().z, -6);
  EXPECT_TRUE(wearer.holds("thing"));
  EXPECT_LT(glm::distance(wearer.prop("thing").pose.position - wearer.feet(), before), 0.02F);
  EXPECT_LT(glm::length(wearer.prop("thing").velocity), 0.2F);
}

TEST(Teleport, IsCalledOffByAMenuOrBySleep) {
  for (const bool menu : {true, false}) {
    Wearer wearer;
    wearer.left().stick = {0, 1};
    wearer.wait(0.1);
    ASSERT_TRUE(wearer.play.player().teleport.allowed);
    (menu ? wearer.playing : wearer.left().tracked) = false;
    wearer.left().stick = {};
    wearer.wait(0.1);
    wearer.playing = wearer.left().tracked = true;
    wearer.wait(0.1);
    EXPECT_EQ(level(wearer.feet()), Vec3(0));
  }
}

TEST(Roaming, ItsCommandsGiveTheSameHashAgain) {
  Wearer wearer(offered("sword"), 72);
  take_offer(wearer);
  wearer.walk({-1, 0, 0.5F}, 1);
  wearer.teleport(20);
  Play again(Wearer::scenario(offered("sword")));
  for (const Command& command : wearer.commands) {
    again.run.prepare();
    again.step(command);
  }
  EXPECT_EQ(again.run.game().hash(), wearer.play.run.game().hash());
  EXPECT_EQ(again.all(EventKind::teleport).size(), 1U);
}

}  // namespace
}  // namespace neonhold::testing
