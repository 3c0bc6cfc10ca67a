#include "fixture.hpp"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>

namespace neonhold::grab::trials {
namespace {

struct Moving : OnStage {
  Moving() { embody(); }
  [[nodiscard]] Vec3 feet() const { return state.pose.position; }

  /// A climbable block whose face is half a metre ahead.
  BodyID add_cliff(float height) {
    const BodyID cliff = add_wall(Vec3(0, height / 2, -2.5F), Vec3(4, height, 4));
    hands->add(cliff);
    return cliff;
  }

  void take_hold(Side side, Vec3 at) {
    jump(side, {at});
    set_grip(side, 1);
  }
};

TEST(Climbing, TheBodyFollowsFiveMetresWithNoJerkHoweverLongBothHandsHold) {
  for (const float overlap : {0.0F, 0.05F, 0.2F}) {
    const ClimbResult result = climb(5, overlap);
    EXPECT_NEAR(result.height, 5, 0.02F) << overlap;
    EXPECT_LE(result.millimetres, 20) << overlap;
    EXPECT_LE(result.jerk, 0.05F) << overlap;
  }
}

TEST_F(Moving, EitherHandLeadsWhileTheOtherRestsOnItsHold) {
  add_cliff(10);
  take_hold(Side::left, Vec3(-0.2F, 2, -0.4F));
  take_hold(Side::right, Vec3(0.2F, 2, -0.4F));
  reach(Side::left, Vec3(-0.2F, 1.7F, -0.4F), 0.5F);
  EXPECT_NEAR(feet().GetY(), 0.3F, 0.02F);
  reach(Side::right, Vec3(0.2F, 1.6F, -0.4F), 0.5F);
  set_grip(Side::right, 0, 1);
  EXPECT_NEAR(feet().GetY(), 0.7F, 0.02F);
  EXPECT_NEAR(view(Side::left).pose.position.GetZ(), -0.46F, 0.002F);
  set_grip(Side::left, 0, 1);
  EXPECT_NEAR(feet().GetY(), 0, 0.02F);
}

TEST_F(Moving, PushingDownOnALedgeEndsWithThePlayerStandingOnIt) {
  for (const float grip : {1.0F, 0.0F}) {
    for (const float height : {1.0F, 1.5F, 1.9F}) {
      state.pose.position = Vec3::sZero();
      state.teleported = true;
      const BodyID cliff = add_cliff(height);
      set_grip(Side::right, 0, 0.1F);
      jump(Side::right, {Vec3(0.2F, height + 0.06F, -0.6F)});
      set_grip(Side::right, grip);
      reach(Side::right, Vec3(0.2F, 0.8F, -0.6F), 0.8F);
      run(1.5F);
      EXPECT_EQ(state.ground, cliff) << grip << ' ' << height;
      EXPECT_NEAR(feet().GetY(), height, 0.03F) << grip << ' ' << height;
      destroy(cliff);
    }
  }
}

TEST_F(Moving, ALedgeWithNoHeadroomIsNotClimbedOnto) {
  add_cliff(1.5F);
  add_wall(Vec3(0, 2.6F, -2.5F), Vec3(4, 0.2F, 4));
  take_hold(Side::right, Vec3(0.2F, 1.55F, -0.6F));
  reach(Side::right, Vec3(0.2F, 0.8F, -0.6F), 0.8F);
  run(1);
  EXPECT_FALSE(is_empty(Side::right));
  EXPECT_NEAR(feet().GetY(), 0.75F, 0.02F);
}

TEST_F(Moving, AHandRestingOnATableLiftsNobody) {
  add_cliff(0.9F);
  jump(Side::right, {Vec3(0.2F, 1.1F, -0.7F)});
  reach(Side::right, Vec3(0.2F, 0.925F, -0.7F), 0.4F);
  run(1);
  EXPECT_LT(feet().Length(), 0.01F);
}

TEST_F(Moving, AHardPullAndReleaseFlingsTheBody) {
  add_cliff(10);
  take_hold(Side::right, Vec3(0.2F, 2, -0.4F));
  run(0.15F, [&](float time) { right().pose.position.SetY(2 - 4 * time); });
  set_grip(Side::right, 0, 0.4F);
  EXPECT_NEAR(feet().GetY(), 0.6F + 4 * 4 / (2 * 9.81F), 0.05F);
}

TEST_F(Moving, AHoldOnAMovingBodyCarriesThePlayer) {
  const BodyID lift = add_body({new JPH::BoxShape(Vec3::sReplicate(0.2F)), Vec3(0.2F, 2, -0.7F), Quat::sIdentity(),
                                JPH::EMotionType::Kinematic, layer::loose});
  hands->add(lift);
  take_hold(Side::right, Vec3(0.2F, 2, -0.4F));
  bodies().ActivateBody(lift);
  bodies().SetLinearVelocity(lift, Vec3(1, 2, 0));
  run(2);
  EXPECT_LT(distance(feet(), Vec3(2, 4, 0)), 0.02F);
  destroy(lift);
  run(0.1F);
  EXPECT_TRUE(is_empty(Side::right));
}

TEST_F(Moving, PushingMovesTheBodyOffFixedAndHeavyThingsOnly) {
  for (const float mass : {0.0F, 2000.0F, 5.0F}) {
    state.pose.position = state.velocity = Vec3::sZero();
    const Vec3 centre(0, 0.75F, -1);
    const Vec3 size(2, 1.5F, 1);
    jump(Side::right, {Vec3(0.25F, 1, -0.2F)});
    const BodyID block = mass == 0 ? add_wall(centre, size) : add_box(centre, size, mass);
    reach(Side::right, Vec3(0.25F, 1, -0.9F), 0.3F);
    run(1);
    EXPECT_EQ(feet().GetZ() > 0.5F, mass != 5) << mass << ": " << feet().GetZ();
    EXPECT_EQ(feet().Length() < 0.01F, mass == 5) << mass;
    destroy(block);
  }
}

TEST_F(Moving, StrokesSwimInWaterAndDoNothingAboveIt) {
  const auto stroke = [&](float time) {
    for (HandInput& hand : tracking.hands) hand.pose.position.SetZ(-0.3F - 0.3F * JPH::Cos(2 * JPH::JPH_PI * time));
  };
  state.pose.position.SetY(5);
  water_level = 5.5F;
  run(3, stroke);
  EXPECT_LT(std::abs(feet().GetZ()), 0.001F);
  water_level = 7;
  run(4, stroke);
  EXPECT_LT(feet().GetZ(), -2);
}

TEST_F(Moving, TrackingFaultsWhileHangingNeitherDropNorLaunchThePlayer) {
  add_cliff(10);
  take_hold(Side::right, Vec3(0.2F, 2, -0.4F));
  reach(Side::right, Vec3(0.2F, 1.5F, -0.4F), 0.5F);
  run(0.2F);
  const Vec3 before = feet();
  right().tracked = false;
  set_grip(Side::right, 0);
  right() = {.pose = {Vec3(0.2F, 1.2F, -0.4F)}, .grip = 1, .tracked = true};
  run(0.3F);
  jump(Side::right, {Vec3(0.2F, 1.45F, -0.4F)});
  EXPECT_LT(distance(feet(), before), 0.001F);
  EXPECT_FALSE(is_empty(Side::right));
}

TEST_F(Moving, ATeleportOpensTheHoldAndDoesNotPullThePlayerBack) {
  add_cliff(10);
  take_hold(Side::right, Vec3(0.2F, 2, -0.4F));
  state.pose.position = Vec3(0, 0, 20);
  state.teleported = true;
  run(0.5F);
  EXPECT_TRUE(is_empty(Side::right));
  EXPECT_LT(distance(feet(), Vec3(0, 0, 20)), 0.005F);
  EXPECT_TRUE(is_at(view(Side::right).pose, tracked(Side::right)));
}

}  // namespace
}  // namespace neonhold::grab::trials
