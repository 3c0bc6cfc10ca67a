#include "game/player/movement.hpp"
#include "support/play.hpp"

namespace neonhold::testing {
namespace {

std::string push(float amount, float yaw = 0, const std::string& more = "") {
  return input(0, "move = [0, " + number(amount) + "]\nyaw = " + number(yaw) + "\n" + more);
}

/// A slab whose top rises toward -Z from the floor at z = -3.
std::string ramp(float degrees, float length) {
  const Pose foot{{0, 0, -3}, rotation_about(kRight, degrees)};
  return box(foot * Vec3(0, -0.5, 1 - length / 2 - 0.5F), {60, 1, length + 1}, {degrees, 0, 0});
}

std::string ramp_to_landing(float degrees) {
  const float top = 6 * sin_degrees(degrees);
  return ramp(degrees, 6) + box({0, top / 2, -3 - 6 * cos_degrees(degrees) - 40}, {60, top, 80});
}

std::string staircase(float rise, float run) {
  std::string steps;
  for (int i = 1; i <= 10; ++i) {
    const auto n = static_cast<float>(i);
    steps += box({0, rise * n / 2, -43 - run * n}, {60, rise * n, 80});
  }
  return steps;
}

TEST(Collision, CreepingClimbsEveryStepUpToHalfAMetre) {
  for (const float rise : {0.05F, 0.2F, 0.39F, 0.5F}) {
    const std::string step = box({0, rise / 2, -5.6}, {60, rise, 10});
    const auto level = level_of(step);
    for (const float amount : {0.05F, 0.3F, 1.0F}) {
      for (const float yaw : {0.0F, 50.0F}) {
        Play play(seconds(0.3 / amount + 0.3) + step + push(amount, yaw), level);
        EXPECT_NEAR(play.to_end().player().feet.y, rise, 0.002) << rise << " " << amount << " " << yaw;
        EXPECT_EQ(play.most(airborne), 0);
      }
    }
  }
}

TEST(Collision, AHigherStepIsAWall) {
  Play play(seconds(2) + box({0, 0.275, -5}, {10, 0.55, 4}) + push(1));
  EXPECT_NEAR(play.to_end().player().feet.z, -2.6, 0.002);
  EXPECT_EQ(play.most(height), 0);
}

TEST(Collision, TheEyeIsSmoothedOverAStep) {
  Play play(seconds(1.5) + box({0, 0.25, -12}, {10, 0.5, 20}) + push(1));
  EXPECT_LT(play.to_end().most([](const PlayerView& p) { return std::abs(p.eye.y - p.previous_eye.y); }), 0.06);
  EXPECT_NEAR(play.player().eye.y, 2.15, 0.001);
}

TEST(Collision, StairsAndRampsNeverLaunchUpOrDown) {
  for (const std::string& climb : {staircase(0.3F, 0.3F), staircase(0.5F, 0.5F), staircase(0.18F, 0.25F),
                                   ramp_to_landing(40), ramp_to_landing(45), ramp_to_landing(20)}) {
    const auto level = level_of(climb);
    const std::string start = seconds(5) + climb;
    for (const std::string& pace : {push(0.4F), push(1, 25), push(1, 0, "sprint = true")}) {
      Play up(start + pace, level);
      EXPECT_EQ(up.to_end().most(airborne), 0) << climb << pace;
      EXPECT_GT(up.player().feet.y, 1.7) << climb << pace;
      EXPECT_NEAR(up.most(height), up.player().feet.y, 0.001);
      EXPECT_LE(up.most(speed), 8.501);

      Play down(
          seconds(3) + player("at = " + text({0, up.player().feet.y, -12})) + climb + push(1, 180, "sprint = true"),
          level);
      EXPECT_EQ(down.to_end().most(airborne), 0) << climb;
      EXPECT_EQ(down.player().feet.y, 0);
    }
    Play fast(seconds(1) + player("velocity = [0, 0, -35]") + climb + push(1), level);
    EXPECT_EQ(fast.to_end().most(airborne), 0) << climb;
    EXPECT_GT(fast.player().feet.y, 1.7);
  }
}

TEST(Collision, StandingOnARampDoesNotSlide) {
  Play play(seconds(3) + ramp(40, 12) + push(1) + input(1, "move = [0, 0]"));
  const Vec3 stopped = play.until(1.5).player().feet;
  EXPECT_GT(stopped.y, 1);
  EXPECT_LT(glm::distance(play.to_end().player().feet, stopped), 0.002);
}

TEST(Collision, ASteepSlopeCannotBeWalkedOrHoppedUp) {
  EXPECT_LT(Play(seconds(4) + ramp(50, 20) + push(1)).to_end().most(height), 0.01);
  EXPECT_LT(Play(seconds(6) + ramp(50, 20) + push(1, 0, "jump = true")).to_end().most(height), 4);
}

TEST(Collision, AJumpAtAnEdgeSlidesOffWithNoKickOrGain) {
  for (const float top : {1.7F, 1.8F, 1.9F, 2.5F}) {
    const std::string block = box({0, top / 2, -10}, {20, top, 10});
    const auto level = level_of(block);
    for (int tick = 0; tick < 80; tick += 5) {
      const double time = to_seconds(tick);
      Play play(seconds(2.2) + player("velocity = [0, 0, -7]") + block + push(1) + input(time, "jump = true") +
                    input(time + 0.02, "jump = false"),
                level);
      EXPECT_LE(play.to_end().most(height), 1.52) << top << " " << tick;
      EXPECT_LE(play.most(level_speed), 7.001);
      EXPECT_EQ(play.players.at(tick + 130).feet.y, 0) << top << " " << tick;
    }
  }
}

TEST(Collision, AJumpLandsOnALedgeWithinItsHeight) {
  Play play(seconds(2) + box({0, 0.7, -14}, {20, 1.4, 20}) + push(1) + input(0.2, "jump = true") +
            input(0.25, "jump = false"));
  EXPECT_NEAR(play.to_end().player().feet.y, 1.4, 0.001);
}

TEST(Collision, PushingAlongAWallGainsNothing) {
  for (const float lean : {0.0F, 15.0F, -15.0F}) {
    const std::string wall = box({1.5, 3, -50}, {1, 12, 140}, {0, 0, lean});
    for (const std::string& scene : {wall, wall + ramp(15, 100)}) {
      const auto level = level_of(scene);
      for (const float yaw : {-5.0F, -30.0F, -60.0F}) {
        Play play(seconds(4) + player("at = [-1, 0, 0]") + scene + push(1, yaw) + input(3, "move = [0, 0]"), level);
        EXPECT_LE(play.to_end().most(speed), 7.001) << lean << " " << yaw;
        EXPECT_LT(play.player().feet.z, -8) << lean << " " << yaw;
        EXPECT_EQ(speed(play.player()), 0);
        EXPECT_EQ(play.most(airborne), 0);
      }
    }
  }
}

TEST(Collision, ASteepRampMetFastIsAlwaysSlidUp) {
  for (const float degrees : {50.0F, 65.0F}) {
    const auto level = level_of(ramp(degrees, 40));
    for (int i = 0; i < 60; ++i) {
      const auto n = static_cast<float>(i);
      const Vec3 start(n * 0.37F - 11, i % 2 == 0 ? 0 : 0.05F * n, -1.5F + 0.011F * n);
      Play play(seconds(0.3) + player("at = " + text(start) + "\nvelocity = [0, 0, -20]"), level);
      EXPECT_GT(-play.to_end().most([](const PlayerView& p) { return -speed(p); }), 3) << degrees << " " << i;
      EXPECT_GT(play.player().velocity.y, 2) << degrees << " " << i;
    }
  }
}

TEST(Collision, NoSpeedPassesThroughAThinWall) {
  Play play(seconds(0.5) + player("at = [0, 1, 0]\nvelocity = [0, 0, -200]") + box({0, 5, -9}, {20, 10, 0.02}));
  EXPECT_GT(play.to_end().player().feet.z, -9);
}

TEST(Collision, APlayerWedgedBetweenSlopesCanJumpOut) {
  Play play(seconds(3) + player("at = [0, 4, 0]") + box({1.6, 3, 0}, {6, 0.4, 9}, {0, 0, 60}) +
            box({-1.6, 3, 0}, {6, 0.4, 9}, {0, 0, -60}) + input(2, "jump = true"));
  const float wedged = play.until(2).player().feet.y;
  EXPECT_GT(wedged, 0.1);
  EXPECT_NEAR(play.until(2.5).player().feet.y, wedged + 1.5, 0.1);
}

// Seeded: a random runner, everywhere in the real arena.
TEST(Collision, RandomRunningInCrossroadsNeverEndsInsideSceneryOrGainsOnTheGround) {
  const auto level = level_of("arena = 'crossroads'");
  const RigDef& rig = shipped_content().rigs[{0}];
  const Ground& ground = level->navigation.ground;
  Random random(7);
  for (int run = 0; run < 150; ++run) {
    const Vec3 start = ground.centre(ground.roomy_nodes()[random.below(ground.roomy_nodes().size())]);
    Mover mover = place_player(start + kUp * 0.1F, {}, rig, {level->scenery});
    Command command;
    command.set_move({0, 1});
    command.set_look(random.between(0, 360), 0);
    for (int tick = 0; tick < 480; ++tick) {
      if (tick % 60 == 0) command.set(Button::jump, run % 2 == 0 && random.unit() < 0.5F);
      move_player(mover, command, rig, {level->scenery}, std::nullopt);
      const auto overlaps = level->scenery.overlaps(mover.capsule(rig.body));
      ASSERT_LT(overlaps.empty() ? 0 : overlaps[0].depth, 0.03) << run << " at " << text(mover.feet);
      ASSERT_LT(glm::length(neonhold::level(mover.velocity)), run % 2 == 0 ? 12 : 8.5)
          << run << " at " << text(mover.feet);
    }
  }
}

}  // namespace
}  // namespace neonhold::testing
