#include <gtest/gtest.h>

#include "tutorial/pupil.hpp"

namespace neonhold::testing {
namespace {

constexpr int kMostAttempts = 8;
constexpr double kLongWait = 20;  // s. Longer than any timer in the rules.

struct Lesson {
  std::string tutorial;
  bool tracked = false;
  int steps = 0;

  friend std::ostream& operator<<(std::ostream& out, const Lesson& lesson) {
    return out << lesson.tutorial << (lesson.tracked ? "_hands" : "_screen");
  }
};

class Tutorials : public ::testing::TestWithParam<Lesson> {};

/// Returns how many steps it did.
int play_through(Pupil& pupil, double pause) {
  int steps = 0;
  while (const StepDef* step = pupil.tutor.step()) {
    pupil.wait(pause);
    EXPECT_TRUE(pupil.tutor.step() == step && !pupil.done()) << step->wording.title << " was completed by waiting";
    for (int attempt = 0; attempt < kMostAttempts && pupil.tutor.step() == step && !pupil.done(); ++attempt)
      attempt_step(pupil);
    for (int frame = 0; frame < 15 && pupil.tutor.step() == step; ++frame) pupil.wait(0.1);
    if (pupil.tutor.step() == step) {
      ADD_FAILURE() << step->wording.title << " was not completed, but got to " << pupil.tutor.guidance().progress;
      pupil.tutor.skip_step();
      pupil.wait(0.1);
    }
    ++steps;
  }
  return steps;
}

TEST_P(Tutorials, AreCompletedByDoingAndNoStepByWaiting) {
  Pupil pupil(GetParam().tutorial, GetParam().tracked);
  EXPECT_EQ(play_through(pupil, kLongWait), GetParam().steps);
  EXPECT_FALSE(pupil.tutor.finished());
  pupil.wait(7);
  EXPECT_TRUE(pupil.tutor.finished());
  EXPECT_EQ(pupil.view.outcome, Outcome::playing);
}

TEST_P(Tutorials, TakeAPlayerWhoKnowsThemUnderTwoAndAHalfMinutes) {
  Pupil pupil(GetParam().tutorial, GetParam().tracked);
  play_through(pupil, 0.2);
  EXPECT_LT(to_seconds(pupil.view.tick), 150);
  RecordProperty("seconds", pupil.view.tick / kTicksPerSecond);
}

INSTANTIATE_TEST_SUITE_P(Shipped, Tutorials,
                         ::testing::Values(Lesson{"swarm", false, 12}, Lesson{"swarm", true, 11},
                                           Lesson{"bastion", false, 9}, Lesson{"bastion", true, 9}),
                         ::testing::PrintToStringParamName());

TEST(Tutor, ATargetKilledTheWrongWayComesBackAndDoesNotCount) {
  Pupil pupil("swarm", false);
  pupil.skip_to("SMG");
  pupil.walk_to(pupil.enemy(), 8);
  pupil.look_at(pupil.enemy());
  pupil.command.set(Button::fire, true);
  pupil.wait(2);
  pupil.command.set(Button::fire, false);
  ASSERT_TRUE(pupil.view.enemies.empty());
  pupil.wait(2);
  EXPECT_EQ(pupil.view.enemies.size(), 1);
  EXPECT_EQ(pupil.tutor.guidance().progress, 0);
}

TEST(Tutor, RunningAndJumpingAreNeitherAHopNorAStrafeNorAGrenadeJump) {
  Pupil pupil("swarm", false);
  pupil.command.set(Button::sprint, true);
  pupil.command.set_move({0, -1});
  for (const char* title : {"Grenade jump", "Hop", "Air strafe"}) {
    pupil.skip_to(title);
    for (int jump = 0; jump < 4; ++jump) {
      pupil.tap(Button::jump);
      pupil.wait(1.5);
    }
    EXPECT_EQ(pupil.title(), title);
    EXPECT_FALSE(pupil.done());
  }
}

TEST(Tutor, ThePlayerCannotDieOrRunOffTheWorld) {
  Pupil pupil("swarm", false);
  pupil.skip_to("EMP");
  pupil.choose("launcher");
  pupil.command.set_look(0, -90);
  pupil.command.set(Button::fire, true);
  for (int press = 0; press < 300; ++press) pupil.tap(Button::alt);
  pupil.command = {};
  pupil.command.set_move({1, 0});
  pupil.wait(45);
  EXPECT_EQ(pupil.view.outcome, Outcome::playing);
  EXPECT_LT(glm::length(pupil.view.player.feet), 91);
}

TEST(Tutor, APropThrownAwayIsReplaced) {
  Pupil pupil("bastion", false);
  pupil.walk_to({0, 0, 3}, 0.5F);
  pupil.look_at(pupil.prop("rock").position);
  pupil.tap(Button::grab);  // From too far for this step.
  pupil.wait(1);
  pupil.look_at({0, 15, 30});
  pupil.tap(Button::fire);
  pupil.wait(4);
  EXPECT_FALSE(pupil.done());
  EXPECT_NEAR(pupil.prop("rock").position.z, -2, 0.5);
}

TEST(Tutor, ARoundStartedTooSoonIsStopped) {
  Pupil pupil("bastion", false);
  pupil.skip_to("Headshot");
  pupil.tap(Button::round);
  pupil.wait(2);
  EXPECT_FALSE(pupil.view.bastion->running);
  EXPECT_EQ(pupil.view.enemies.size(), 1);
}

TEST(Tutor, EveryStepAndTheEndingCanBeSkipped) {
  Pupil pupil("bastion", false);
  pupil.skip_to("no such step");
  EXPECT_EQ(pupil.title(), "Ready");
  EXPECT_FALSE(pupil.tutor.finished());
  pupil.tutor.skip_step();
  EXPECT_TRUE(pupil.tutor.finished());
}

}  // namespace
}  // namespace neonhold::testing
