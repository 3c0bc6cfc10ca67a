#include "support/play.hpp"

namespace neonhold::testing {
namespace {

const std::string kForwardHeld = input(0, "move = [0, 1]");

int count_jumps(const Play& play) { return static_cast<int>(play.all(EventKind::jump).size()); }

TEST(Movement, TopSpeedsAreTheRules) {
  const auto flat = level_of("");
  const auto top = [&](const std::string& keys) {
    return Play(seconds(2) + input(0, keys), flat).to_end().most(speed);
  };
  EXPECT_NEAR(top("move = [0, 1]"), 7, 0.001);
  EXPECT_NEAR(top("move = [1, 1]\nyaw = 33"), 7, 0.001);
  EXPECT_NEAR(top("move = [0, 0.5]"), 3.5, 0.001);
  EXPECT_NEAR(top("move = [0, 1]\nsprint = true"), 8.5, 0.001);
  EXPECT_NEAR(top("move = [0, 1]\ncrouch = true"), 4.2, 0.001);
}

TEST(Movement, FrictionAndAccelerationFollowTheFormulas) {
  EXPECT_NEAR(speed(Play(seconds(1) + kForwardHeld).until(1.0 / 120).player()), 11 * 7 / 120.0, 1e-4);
  Play coasting(seconds(1) + player("velocity = [14, 0, 0]"));
  EXPECT_NEAR(speed(coasting.until(1.0 / 120).player()), 14 * (1 - 3.5 / 120), 1e-4);
  EXPECT_EQ(speed(coasting.to_end().player()), 0);
}

TEST(Movement, PositiveYawTurnsLeft) {
  const Vec3 feet = Play(seconds(1) + input(0, "move = [0, 1]\nyaw = 90")).to_end().player().feet;
  EXPECT_LT(feet.x, -6);
  EXPECT_NEAR(feet.z, 0, 0.001);
}

TEST(Movement, AJumpPeaksAtOneAndAHalfMetres) {
  Play play(seconds(2) + input(0, "jump = true") + input(0.05, "jump = false"));
  EXPECT_NEAR(play.to_end().most(height), 1.5, 0.003);
  EXPECT_EQ(play.player().feet.y, 0);
}

TEST(Movement, PerfectAirStrafingReachesNinePointSixInASecond) {
  Play play(seconds(1) + player("at = [0, 50, 0]\nvelocity = [0, 0, -7]"));
  while (!play.run.done()) {
    Command command;
    command.set_look(turn_toward(play.player().velocity).y, 0);
    command.set_move({-1, 0});
    play.step(command);
  }
  EXPECT_NEAR(level_speed(play.player()), 9.60, 0.005);
}

TEST(Movement, TenHopsLoseNoSpeed) {
  Play play(seconds(10.5) + player("velocity = [0, 0, -12]") + input(0, "jump = true"));
  EXPECT_EQ(count_jumps(play.to_end()), 11);
  EXPECT_NEAR(level_speed(play.player()), 12, 1e-4);
}

TEST(Movement, WithoutAutoHopHoldingJumpJumpsOnce) {
  EXPECT_EQ(count_jumps(Play(seconds(3) + input(0, "jump = true\nmanual_hop = true")).to_end()), 1);
}

TEST(Movement, AJumpIsBufferedForATenthOfASecond) {
  const auto jumps_with_tap_at = [](double time) {  // The fall takes 0.5 s.
    return count_jumps(
        Play(seconds(1) + player("at = [0, 1.5, 0]") + input(time, "jump = true") + input(time + 0.01, "jump = false"))
            .to_end());
  };
  EXPECT_EQ(jumps_with_tap_at(0.42), 1);
  EXPECT_EQ(jumps_with_tap_at(0.37), 0);
}

TEST(Movement, CoyoteTimeLastsATenthOfASecond) {
  const std::string ledge = seconds(1.2) + player("at = [0, 5, 0]") + box({0, 2.5, 0}, {4, 5, 4}) + kForwardHeld;
  const auto level = level_of(box({0, 2.5, 0}, {4, 5, 4}));
  Play walk(ledge, level);
  while (walk.player().grounded) walk.step();
  const double left = to_seconds(walk.run.game().tick());
  EXPECT_EQ(count_jumps(Play(ledge + input(left + 0.08, "jump = true"), level).to_end()), 1);
  EXPECT_EQ(count_jumps(Play(ledge + input(left + 0.12, "jump = true"), level).to_end()), 0);
}

TEST(Movement, CrouchingFitsUnderARoofAndCannotStandThere) {
  const std::string roof = box({0, 1.8, -6}, {6, 1, 6});
  EXPECT_GT(Play(seconds(2) + roof + kForwardHeld).to_end().player().feet.z, -3);
  Play play(seconds(3) + roof + input(0, "move = [0, 1]\ncrouch = true") + input(1.3, "move = [0, 0]\ncrouch = false"));
  EXPECT_LT(play.to_end().player().feet.z, -4);
  EXPECT_NEAR(play.player().eye.y, 1.05, 0.001);
}

std::string grenade_down(double burst_time, const std::string& more) {
  return input(0, "pitch = -90\nfire = true\n" + more) + input(0.02, "fire = false") + input(burst_time, "alt = true");
}

TEST(Movement, AGrenadeJumpReachesEightMetresWithAnyTiming) {
  const auto flat = level_of("");
  for (const double burst_time : {0.06, 0.15, 0.3, 0.5, 0.8}) {
    Play play(seconds(3) + player("weapon = 'launcher'") + grenade_down(burst_time, ""), flat);
    EXPECT_GE(play.to_end().most(height), 8) << burst_time;
    EXPECT_NEAR(play.damage_to("player"), 15, 0.01);
  }
  Play with_jump(seconds(3) + player("weapon = 'launcher'") + grenade_down(0.1, "jump = true"), flat);
  EXPECT_GE(with_jump.to_end().most(height), 12);
}

TEST(Movement, ABoostedHopReachesTwentyMetresASecond) {
  Play play(seconds(2) + player("weapon = 'launcher'\nvelocity = [0, 0, -8.5]") +
            input(0, "yaw = 180\npitch = -45\njump = true\nfire = true\nalt = false") +
            input(0.05, "alt = true\nfire = false"));
  EXPECT_GE(play.to_end().most(level_speed), 20);
}

TEST(Movement, HealthReturnsAtTenASecondAfterThreeSeconds) {
  Play play(seconds(6) + spawn("enemy_shot", {0, 1, -0.5}, "velocity = [0, 0, 22]\ncount = 3"));
  EXPECT_EQ(play.until(3).player().health, 76);
  EXPECT_NEAR(play.until(4).player().health, 86, 0.1);
  EXPECT_EQ(play.to_end().player().health, 100);
}

TEST(Movement, TheLavaKillsOnTouchButCanBeJumpedOver) {
  const auto crossroads = level_of("arena = 'crossroads'");
  Play play(seconds(2) + "arena = 'crossroads'\n" + player("at = [0, 3, 90]"), crossroads);
  EXPECT_EQ(play.until(0.6).player().health, 100);
  EXPECT_EQ(play.to_end().view().outcome, Outcome::lost);
  EXPECT_EQ(play.all(EventKind::death).at(0).cause.kind, CauseKind::lava);
}

TEST(Movement, FallingOffTheWorldEndsTheRun) {
  EXPECT_EQ(Play(seconds(9) + player("at = [0, 0, -198]") + kForwardHeld).to_end().view().outcome, Outcome::lost);
}

}  // namespace
}  // namespace neonhold::testing
