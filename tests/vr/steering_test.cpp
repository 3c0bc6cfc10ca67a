#include "vr/wearer.hpp"

namespace neonhold::testing {
namespace {

class AtRate : public ::testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Hertz, AtRate, ::testing::Values(72, 90, 120, 144), ::testing::PrintToStringParamName());

TEST_P(AtRate, AThrowLeavesAtTheSpeedOfTheHand) {
  Wearer wearer(offered("sword"), GetParam());
  take_offer(wearer);
  constexpr float kSpeed = 4;
  const auto sweep = [&](float /*share*/) {
    wearer.right().hand.position.z -= kSpeed * static_cast<float>(wearer.sample.seconds);
  };
  wearer.during(0.17, sweep);
  wearer.right().grip = 0;
  wearer.during(0.03, sweep);
  ASSERT_FALSE(wearer.holds("thing"));
  EXPECT_NEAR(-wearer.prop("thing").velocity.z, kSpeed, 0.1F);
}

TEST_P(AtRate, RunningTurningAndWavingAreDrawnEvenly) {
  Wearer wearer("", GetParam(), {.movement = VrMovement::head, .turning = VrTurning::smooth});
  const auto frame = static_cast<float>(wearer.sample.seconds);
  wearer.left().stick = {0, 1};
  wearer.wait(1);
  Pose camera = wearer.camera();
  wearer.during(0.25, [&](float /*share*/) {
    if (wearer.camera().position == camera.position) return;
    EXPECT_NEAR(glm::distance(std::exchange(camera, wearer.camera()).position, wearer.camera().position) / frame, 7,
                0.05F);
    const Pose drawn = wearer.steering.drawn_hand(xr::kRightHand, wearer.play.view().hands[1], wearer.clock.lag());
    const Vec3 tracked = wearer.steering.room().drawn(wearer.clock.lag()) * wearer.right().hand.position;
    EXPECT_LT(glm::distance(drawn.position, tracked), 0.004F);
    wearer.right().hand.position.y += 1.5F * frame;
  });
  wearer.right().stick = {-1, 0};
  wearer.wait(0.1);
  for (int count = 0; count < 20; ++count) {
    const float before = xr::heading_of(wearer.camera().rotation);
    wearer.frame();
    EXPECT_NEAR((xr::heading_of(wearer.camera().rotation) - before) / frame, 120, 1);
  }
}

TEST(Steering, ASnapTurnsOnceAndAboutTheHead) {
  Wearer wearer;
  wearer.walk({0.1F, 0, -0.1F}, 0.2);
  const Vec3 before = wearer.camera().position;
  wearer.right().stick = {1, 0};
  wearer.wait(1);
  EXPECT_NEAR(xr::heading_of(wearer.camera().rotation), -30, 0.01F);
  EXPECT_LT(glm::distance(wearer.camera().position, before), 0.001F);
}

TEST(Steering, WalksWhereTheHeadOrTheHandPoints) {
  for (const auto& [movement, way] : {std::pair(VrMovement::head, -kRight), std::pair(VrMovement::hand, kRight)}) {
    Wearer wearer("", 90, {.movement = movement});
    wearer.sample.head->rotation = rotation_from_turn({-85, 90, 0});
    wearer.left().pointer.rotation = rotation_from_turn({20, -90, 0});
    wearer.left().stick = {0, 1};
    wearer.wait(0.5);
    EXPECT_GT(glm::dot(glm::normalize(wearer.feet()), way), 0.999F);
  }
}

TEST(Steering, TheLeftHandedTeleportWithTheRightHandAndTurnWithTheLeft) {
  Wearer wearer("", 90, {.left_handed = true, .gun_pitch = -10, .blade_pitch = 5});
  wearer.left().fist_pitch = 60;
  wearer.right().hand.rotation = rotation_about(kUp, -90);
  wearer.right().stick = {0, 1};
  wearer.wait(0.2);
  wearer.right().stick = {};
  wearer.wait(0.1);
  EXPECT_GT(wearer.feet().x, 3);
  wearer.left().stick = {-1, 0};
  wearer.wait(0.1);
  EXPECT_EQ(wearer.play.player().yaw, 30);
  EXPECT_EQ(wearer.commands.back().gun_pitch, -1000);
  EXPECT_EQ(wearer.commands.back().blade_pitch, 6500);
}

TEST(Steering, TheSeatedAndTheCalibratedStandAtFullHeight) {
  Wearer wearer;
  wearer.walk({0, -0.55F, 0}, 0.5);
  EXPECT_TRUE(wearer.commands.back().held(Button::crouch));
  wearer.settings.seated = true;
  wearer.wait(0.1);
  EXPECT_NEAR(wearer.play.player().eye.y, xr::kStandingEye, 0.002F);
  EXPECT_FALSE(wearer.commands.back().held(Button::crouch));

  wearer.walk({0, 0.2F, 0}, 0.5);
  wearer.settings = {.height_offset = wearer.steering.calibrate()};
  wearer.wait(0.1);
  EXPECT_NEAR(wearer.settings.height_offset, 0.35F, 0.002F);
  EXPECT_NEAR(wearer.camera().position.y, xr::kStandingEye, 0.002F);
}

TEST(Steering, TheCameraGlidesUpAStep) {
  Wearer wearer(box({0, 0.2F, -12}, {8, 0.4F, 20}), 90, {.movement = VrMovement::head});
  wearer.left().stick = {0, 1};
  float height = wearer.camera().position.y;
  wearer.during(1, [&](float /*share*/) {
    const float rise = wearer.camera().position.y - std::exchange(height, wearer.camera().position.y);
    EXPECT_LT(std::abs(rise), 0.06F);
  });
  EXPECT_NEAR(height, xr::kStandingEye + 0.4F, 0.01F);
}

TEST(Steering, TheClickThatClosesAMenuFiresNothing) {
  Wearer wearer;
  wearer.playing = false;
  wearer.right().trigger = 1;
  wearer.wait(0.1);
  wearer.playing = true;
  wearer.wait(0.1);
  EXPECT_EQ(wearer.commands.back().hands[1].trigger, 0);
  wearer.right().trigger = 0;
  wearer.frame();
  wearer.right().trigger = 1;
  wearer.wait(0.05);
  EXPECT_EQ(wearer.commands.back().hands[1].trigger, 255);
}

void recentre(Wearer& wearer) {
  const Pose shift{{0.7F, 0, -0.4F}, rotation_about(kUp, 110)};
  wearer.sample.head = shift * *wearer.sample.head;
  for (xr::Controller& controller : wearer.sample.controllers) controller.hand = shift * controller.hand;
  wearer.sample.recentred = true;
}

/// The hand comes back open, and on the other side of the enemy.
void come_back(Wearer& wearer, const xr::Controller& was) {
  wearer.wait(0.5);
  wearer.playing = true;
  wearer.right() = {.tracked = true, .hand = {was.hand.position - kRight * 1.1F}};
}

void lose_tracking(Wearer& wearer) { come_back(wearer, std::exchange(wearer.right(), {})); }

void open_system_menu(Wearer& wearer) {
  wearer.playing = false;
  lose_tracking(wearer);
}

void stall(Wearer& wearer) {
  const double usual = std::exchange(wearer.sample.seconds, 1);
  wearer.right().hand.position.x -= 1.1F;
  wearer.frame();
  wearer.sample.seconds = usual;
}

TEST(Interruption, LeavesTheSwordInTheHandWithNoThrowHitOrJump) {
  int index = 0;
  for (const auto interrupt : {recentre, lose_tracking, open_system_menu, stall}) {
    SCOPED_TRACE(index++);
    Wearer wearer(offered("sword") + dummy("enemy", "tetra", {0.1F, 1.5F, -0.7F}, "t = 1.6\n"));
    take_offer(wearer);
    wearer.wait(0.3);
    const Pose camera = wearer.camera();
    const std::size_t releases = wearer.play.all(EventKind::release).size();
    interrupt(wearer);
    wearer.wait(0.5);
    EXPECT_TRUE(wearer.holds("thing"));
    EXPECT_EQ(wearer.play.all(EventKind::release).size(), releases);
    EXPECT_EQ(wearer.play.damage_to("enemy"), 0);
    EXPECT_EQ(wearer.play.most(airborne), 0);
    EXPECT_LT(glm::distance(wearer.camera().position, camera.position), 0.001F);
    EXPECT_GT(glm::dot(wearer.camera().forward(), camera.forward()), 0.9999F);

    wearer.right().grip = 1;
    wearer.wait(0.1);
    wearer.right().grip = 0;
    wearer.wait(0.1);
    EXPECT_EQ(wearer.play.all(EventKind::release).size(), releases + 1) << "the hand works as before";
  }
}

TEST(Interruption, TheSameMovementMadeByTheArmIsAHit) {
  Wearer wearer(offered("sword") + dummy("enemy", "tetra", {0.1F, 1.5F, -0.7F}, "t = 1.6\n"));
  take_offer(wearer);
  wearer.wait(0.3);
  const float from = wearer.right().hand.position.x;
  wearer.during(0.2, [&](float share) { wearer.right().hand.position.x = from - 1.1F * share; });
  EXPECT_GT(wearer.play.damage_to("enemy"), 0);
}

}  // namespace
}  // namespace neonhold::testing
