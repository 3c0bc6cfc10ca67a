#include "fixture.hpp"

#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Constraints/PointConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>

namespace neonhold::grab::trials {
namespace {

using Holding = OnStage;
using Striking = OnStage;

TEST(Following, ASwingIsExactAboutEveryAxisOnStillWalkingAndTurningRigs) {
  Dice dice(1);
  for (int trial = 0; trial < 24; ++trial) {
    Swing how{.mass = dice.between(0.1F, 2.5F), .along = dice.direction(), .about = dice.direction()};
    if (trial % 2 == 1) how.walk = dice.within(7) * Vec3(1, 0, 1);
    if (trial % 3 == 1) how.yaw_rate = dice.between(-360, 360);
    EXPECT_TRUE(is_within(swing(how), 5, 0.5F)) << trial;
  }
  for (const float hertz : {60.0F, 90.0F, 120.0F, 240.0F}) EXPECT_TRUE(is_within(swing({.tick = 1 / hertz}), 5, 0.5F));
  EXPECT_TRUE(is_within(swing({.holder = Holder::two_hands}), 5, 0.5F));
}

TEST(Following, WalkingNeitherShiftsNorTwistsAnyWeight) {
  for (const float mass : {0.2F, 1.5F, 8.0F, 20.0F}) {
    EXPECT_TRUE(is_within(walk(Holder::one_hand, mass), 1, 0.2F)) << mass;
    EXPECT_TRUE(is_within(walk(Holder::two_hands, mass), 1, 0.2F)) << mass;
  }
}

TEST(Following, HasUnderAQuarterOfAPlainSpringJointsError) {
  const Error swung = swing({.holder = Holder::spring});
  EXPECT_TRUE(is_within(swing({}), swung.millimetres / 4, swung.degrees / 4));
  const Error walked = walk(Holder::spring);
  EXPECT_TRUE(is_within(walk(Holder::one_hand), walked.millimetres / 4, walked.degrees / 4));
}

TEST(Following, AHeavyRodLagsWithoutFlippingAndASecondHandHalvesIt) {
  for (const float mass : {5.0F, 8.0F, 12.0F, 20.0F}) {
    for (const Vec3 about : {y_axis, -y_axis, x_axis, z_axis}) {
      const Error one = swing({.mass = mass, .about = about});
      const Error two = swing({.holder = Holder::two_hands, .mass = mass, .about = about});
      EXPECT_GT(one.millimetres, mass >= 8 ? 20 : 5) << mass;
      EXPECT_LT(one.degrees, mass <= 8 ? 10 : 60) << mass;
      if (mass <= 12) {
        EXPECT_LE(two.degrees, one.degrees / 2) << mass;
      }
    }
  }
}

TEST(Following, EitherOfTwoHandsLetsGoAndTheThingStaysPut) {
  for (const Side side : {Side::left, Side::right}) {
    for (const float mass : {1.5F, 8.0F}) {
      for (const Vec3 offset : {Vec3::sZero(), Vec3(0.15F, 0.1F, 0), Vec3(0, 0, -0.1F)}) {
        EXPECT_TRUE(is_within(let_go(side, mass, offset), 10, 0.5F));
      }
    }
  }
}

TEST(Throwing, LeavesAtThePeakVelocityEvenWhenReleasedLate) {
  Dice dice(2);
  for (int trial = 0; trial < 150; ++trial) {
    const Throw how{static_cast<float>(2 + trial % 11), 0.01F * static_cast<float>(trial % 6), dice.between(0, 1),
                    dice.direction(), trial % 4 == 0 ? Vec3(5, 0, -3) : Vec3::sZero()};
    const ThrowError error = toss(how);
    EXPECT_LE(error.percent, 5) << trial;
    EXPECT_LE(error.degrees, 3) << trial;
  }
}

TEST(Recoiling, TheMuzzleRisesAndSettles) {
  for (const Holder holder : {Holder::one_hand, Holder::two_hands}) {
    for (const float mass : {0.5F, 1.5F, 4.0F, 8.0F}) {
      const Kick kick = fire(holder, mass);
      EXPECT_GE(kick.rise, 4) << mass;
      EXPECT_LE(kick.settled, 0.3F) << mass;
    }
  }
  EXPECT_LT(fire(Holder::two_hands, 1.5F).rise, fire(Holder::one_hand, 1.5F).rise);
}

TEST_F(Holding, AHeadHeavyHammerNeverFlipsInViolentSwings) {
  const BodyID hammer = add_rod(tracked(Side::right), 8);
  bodies().SetShape(hammer, new JPH::OffsetCenterOfMassShape(bodies().GetShape(hammer), Vec3(0, 0, -0.35F)), false,
                    JPH::EActivation::Activate);
  right().pose.position.SetY(2);
  hands->give(id(Side::right), hammer);
  run(0.1F);
  Error error;
  const auto shake = [&](float time) {
    right().pose = {Vec3(0.25F + 0.4F * JPH::Sin(15 * time), 2, 0), turn(y_axis, -45 * JPH::Sin(15 * time))};
  };
  run(3, shake, [&] { error.note(pose(hammer), tracked(Side::right)); });
  EXPECT_LT(error.degrees, 90);
  run(1);
  EXPECT_TRUE(is_at(pose(hammer), tracked(Side::right)));
}

TEST_F(Holding, TwoHandsLiftWhatOneCannot) {
  const BodyID crate = add_box(Vec3(0, 0.2F, -0.5F), Vec3::sReplicate(0.4F), 120);
  hands->add(crate);
  left().pose.position = Vec3(-0.25F, 0.2F, -0.5F);
  right().pose.position = Vec3(0.25F, 0.2F, -0.5F);
  run(0.2F);
  set_grip(Side::right, 1);
  reach(Side::right, Vec3(0.25F, 0.9F, -0.5F), 1);
  EXPECT_LT(pose(crate).position.GetY(), 0.35F);
  reach(Side::right, Vec3(0.25F, 0.2F, -0.5F), 1);
  set_grip(Side::left, 1);
  run(2, [&](float time) {
    for (HandInput& hand : tracking.hands) hand.pose.position.SetY(0.2F + 0.7F * smooth(time));
  });
  EXPECT_GT(pose(crate).position.GetY(), 0.8F);
}

TEST_F(Holding, AHeavyThingComesAlongThroughTeleportsAndSnapTurnsWithNoSpeed) {
  const BodyID rod = hold_rod(8);
  for (const Pose& place : {Pose{Vec3(30, 0, -20), turn(y_axis, 120)}, Pose{Vec3(30, 0, -20), turn(y_axis, 150)},
                            Pose{Vec3(31, 0, -20), turn(y_axis, 150)}}) {
    state.pose = place;
    tick();
    EXPECT_TRUE(is_at(pose(rod), tracked(Side::right)));
    EXPECT_LT(top_speed(rod, 0.3F), 0.05F);
  }
  EXPECT_EQ(held(Side::right), rod);
}

TEST_F(Holding, AStairStepIsFollowedExactly) {
  const BodyID rod = hold_rod(8);
  state.pose.position += Vec3(0, 0.5F, -0.05F);
  Error error;
  run(0.3F, {}, [&] { error.note(pose(rod), tracked(Side::right)); });
  EXPECT_TRUE(is_within(error, 1, 0.2F));
}

TEST_F(Holding, ATeleportUpToAWallKeepsTheRodOnThisSide) {
  const BodyID rod = hold_rod();
  add_wall(Vec3(20, 2, -0.5F), Vec3(4, 4, 0.05F));
  state.pose.position = Vec3(20, 0, 0);
  run(1, {}, [&] { ASSERT_GT((pose(rod) * -z_axis).GetZ(), -0.5F); });
  EXPECT_EQ(held(Side::right), rod);
}

TEST_F(Holding, StandingOnAHeldCrateGivesNoFlight) {
  const BodyID crate = add_box(Vec3(0, 0.2F, 0), Vec3::sReplicate(0.4F), 5);
  hands->add(crate);
  state.pose.position.SetY(0.5F);
  embody();
  right().pose.position = Vec3(0.25F, -0.2F, 0);
  run(0.5F);
  ASSERT_EQ(state.ground, crate);
  set_grip(Side::right, 1);
  reach(Side::right, Vec3(0, 1, 0), 1);
  EXPECT_TRUE(is_empty(Side::right));
  EXPECT_LT(state.pose.position.GetY(), 0.45F);
  ASSERT_TRUE(hands->give(id(Side::left), crate));
  run(1);
  EXPECT_TRUE(is_empty(Side::left));
  EXPECT_LT(state.pose.position.GetY(), 0.45F);
}

TEST_F(Holding, AnUprightEnemyIsDraggedWithoutShaking) {
  JPH::BodyCreationSettings settings(new JPH::BoxShape(Vec3(0.2F, 0.9F, 0.2F)), Vec3(0.25F, 0.9F, -0.5F),
                                     Quat::sIdentity(), JPH::EMotionType::Dynamic, layer::loose);
  settings.mAllowedDOFs =
      JPH::EAllowedDOFs::TranslationX | JPH::EAllowedDOFs::TranslationY | JPH::EAllowedDOFs::TranslationZ;
  settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
  settings.mMassPropertiesOverride.mMass = 80;
  const BodyID enemy = add_body(settings);
  hands->add(enemy);
  set_grip(Side::right, 1);
  right().pose.rotation = turn(Vec3(1, 1, 0), 30);
  reach(Side::right, Vec3(0.85F, 1, -0.2F), 1);
  run(1);
  EXPECT_LT(distance(view(Side::right).pose.position, right().pose.position), 0.02F);
  EXPECT_LT(top_speed(enemy, 0.5F), 0.02F);
}

TEST_F(Holding, ALightLimbLiftsTheHeavyBodyThatHangsFromIt) {
  const BodyID limb = add_floating(Vec3(0.25F, 1, -0.3F), 0.1F, 3);
  const BodyID trunk = add_box(Vec3(0.25F, 0.5F, -0.3F), Vec3::sReplicate(0.3F), 25);
  JPH::PointConstraintSettings shoulder;
  shoulder.mPoint1 = shoulder.mPoint2 = Vec3(0.25F, 0.9F, -0.3F);
  physics().AddConstraint(bodies().CreateConstraint(&shoulder, limb, trunk));
  set_grip(Side::right, 1);
  reach(Side::right, Vec3(0.25F, 1.6F, -0.2F), 1);
  run(3);
  EXPECT_NEAR(pose(trunk).position.GetY(), 1.1F, 0.1F);
  EXPECT_LT(top_speed(limb, 0.5F), 0.05F);
}

TEST_F(Striking, NoSwingGoesUnderAHeightField) {
  Dice dice(3);
  std::vector<float> heights(std::size_t{32} * 32);
  for (float& height : heights) height = dice.between(0.3F, 0.5F);
  const JPH::HeightFieldShapeSettings terrain(heights.data(), Vec3(-8, 0, -8), Vec3(0.5F, 1, 0.5F), 32);
  add_body(
      {terrain.Create().Get().GetPtr(), Vec3::sZero(), Quat::sIdentity(), JPH::EMotionType::Static, layer::scenery});
  const BodyID rod = hold_rod();
  float lowest = 1;
  const auto flail = [&](float time) {
    for (HandInput& hand : tracking.hands) hand.pose.position.SetY(0.6F + 0.6F * JPH::Cos(17 * time));
    right().pose.rotation = turn(x_axis, -90 * JPH::Sin(23 * time));
    state.velocity = Vec3(JPH::Cos(time), 0, JPH::Sin(time)) * 3;
  };
  run(10, flail, [&] {
    lowest = std::min(
        {lowest, pose(rod).position.GetY(), (pose(rod) * -z_axis).GetY(), view(Side::left).pose.position.GetY()});
  });
  EXPECT_NEAR(lowest, 0.33F, 0.04F);
}

TEST(Walls, NoneOfAThousandSwingsPassesThrough) {
  const WallResult result = strike_wall(1000, 1);
  EXPECT_EQ(result.passed, 0);
  EXPECT_GT(result.touched, 900);
}

TEST(Walls, NorAtOtherMassesOrThroughTriangles) {
  for (const float mass : {0.1F, 1.5F, 8.0F}) {
    for (const bool mesh : {false, true}) {
      const WallResult result = strike_wall(150, 2, mass, mesh);
      EXPECT_EQ(result.passed, 0) << mass << ' ' << mesh;
      EXPECT_GT(result.touched, 110) << mass << ' ' << mesh;
    }
  }
}

TEST_F(Striking, AThinBladeTurnedOnTheSpotIsStoppedByAThinWall) {
  add_wall(Vec3(0.25F, 1, -0.9F), Vec3(0.01F, 2, 0.8F), true);
  left().pose.position.SetY(2);
  const BodyID blade = add_box(Vec3(5, 1, 0), Vec3(0.006F, 0.04F, 1), 1);
  hands->add(blade, {.points = {{.pose = {Vec3(0, 0, 0.5F)}}}});
  for (int phase = 0; phase < 20; ++phase) {
    const float start = 80 + static_cast<float>(phase);
    hands->release(id(Side::right));
    right().pose.rotation = turn(y_axis, start);
    hands->give(id(Side::right), blade);
    jump(Side::right, right().pose);
    const auto cut = [&](float time) { right().pose.rotation = turn(y_axis, std::max(start - 2300 * time, -20.0F)); };
    float furthest = 0;
    run(0.4F, cut, [&] { furthest = std::max(furthest, (pose(blade) * Vec3(0, 0, -0.5F)).GetX()); });
    EXPECT_NEAR(furthest, 0.245F, 0.01F) << phase;
  }
}

TEST_F(Striking, ABladeTurnedOnTheSpotHitsASmallEnemyOnceAtEveryPhase) {
  left().pose.position.SetY(2);
  const BodyID rod = hold_rod();
  for (int trial = 0; trial < 45; ++trial) {
    const float start = 90 + static_cast<float>(trial);
    jump(Side::right, {Vec3(0.25F, 1, -0.2F), turn(y_axis, start)});
    const auto motion = trial % 3 == 0 ? JPH::EMotionType::Kinematic : JPH::EMotionType::Dynamic;
    JPH::BodyCreationSettings ball(new JPH::SphereShape(0.03F), Vec3(0.25F, 1, -1.1F), Quat::sIdentity(), motion,
                                   layer::loose);
    ball.mIsSensor = trial % 3 == 0;
    ball.mGravityFactor = 0;
    ball.mRestitution = trial % 3 == 1 ? 0.8F : 0;
    const BodyID enemy = add_body(ball);
    events.clear();
    run(0.3F, [&](float time) { right().pose.rotation = turn(y_axis, std::max(start - 2000 * time, -60.0F)); });
    const std::vector<Event> hits = events_of(Event::Kind::hit);
    ASSERT_FALSE(hits.empty()) << trial;
    EXPECT_EQ(hits.front().body, rod);
    EXPECT_EQ(hits.front().contact.other, enemy);
    EXPECT_EQ(hits.back().contact.swing, hits.front().contact.swing);
    EXPECT_GT(hits.front().contact.velocity.GetX(), 15) << trial;
    EXPECT_EQ(velocity(enemy).GetX() > 5, !ball.mIsSensor) << trial;
    destroy(enemy);
  }
}

TEST_F(Striking, AHitTellsASwingFromRunningWithTheBladeOut) {
  hold_rod();
  bodies().SetIsSensor(add_wall(Vec3(0, 1, -3), Vec3(1, 1, 0.1F)), true);
  state.velocity = Vec3(0, 0, -7);
  run(0.3F);
  ASSERT_EQ(count(Event::Kind::hit), 1U);
  EXPECT_LT(events_of(Event::Kind::hit)[0].contact.velocity.Length(), 0.1F);
  EXPECT_EQ(events_of(Event::Kind::hit)[0].contact.travel, 0);
  state.velocity = Vec3::sZero();
  run(0.1F);
  events.clear();
  add_wall(state.pose * Vec3(0.8F, 1, -0.9F), Vec3::sReplicate(0.06F));
  reach(Side::right, Vec3(1, 1, -0.2F), 0.3F);
  ASSERT_GE(count(Event::Kind::hit), 1U);
  EXPECT_NEAR(events_of(Event::Kind::hit)[0].contact.travel, 0.5F, 0.05F);
  EXPECT_GT(events_of(Event::Kind::hit)[0].pulse.strength, 0.5F);
}

TEST_F(Striking, TwoHeldRodsDoNotPassThroughEachOther) {
  const BodyID guard = add_rod({Vec3(-3, 1, 0)});
  left().pose = {Vec3(0.25F, 0.5F, -0.9F), turn(x_axis, 90)};
  right().pose.rotation = turn(y_axis, 100);
  hands->give(id(Side::left), guard);
  const BodyID sword = hold_rod();
  const auto cut = [&](float time) { right().pose.rotation = turn(y_axis, std::max(100 - 2000 * time, -15.0F)); };
  run(0.6F, cut, [&] {
    const Vec3 a = pose(sword).rotation * -z_axis;
    const Vec3 b = pose(guard).rotation * -z_axis;
    ASSERT_GT((pose(guard).position - pose(sword).position).Dot(a.Cross(b).Normalized()), 0.02F);
  });
  EXPECT_GE(count(Event::Kind::hit), 2U);
}

TEST_F(Striking, ARodPressedOnAWallOrACrateRestsStillAndComesBackTrue) {
  const BodyID rod = hold_rod();
  const BodyID crate = add_box(Vec3(0.25F, 0.4F, -0.9F), Vec3::sReplicate(0.8F), 5);
  add_wall(Vec3(0.85F, 1, -0.9F), Vec3(0.05F, 2, 0.8F));
  for (const Vec3 into : {Vec3(0.25F, 0.6F, -0.2F), Vec3(1.1F, 1, -0.2F)}) {
    reach(Side::right, into, 0.5F);
    run(0.5F);
    events.clear();
    EXPECT_LT(top_speed(rod, 1), 0.05F);
    EXPECT_EQ(count(Event::Kind::hit), 0U);
    EXPECT_LT(velocity(crate).Length(), 0.05F);
    reach(Side::right, Vec3(0.25F, 1, -0.2F), 0.5F);
    run(0.1F);
    EXPECT_TRUE(is_at(pose(rod), tracked(Side::right)));
  }
}

TEST_F(Striking, ACaughtHandReturnsAndDropsWhatCannotFollow) {
  const BodyID rod = hold_rod();
  add_wall(Vec3(1, 2, 0), Vec3(0.05F, 4, 8));
  reach(Side::right, Vec3(1.8F, 1, -0.2F), 0.5F);
  run(0.3F);
  EXPECT_EQ(held(Side::right), rod);
  reach(Side::right, Vec3(2.2F, 1, -0.2F), 0.5F);
  run(0.5F);
  EXPECT_TRUE(is_empty(Side::right));
  EXPECT_TRUE(is_at(view(Side::right).pose, tracked(Side::right)));
  EXPECT_LT(pose(rod).position.GetX(), 1);
  reach(Side::right, Vec3(0.5F, 1, -0.2F), 0.5F);
  run(0.3F);
  EXPECT_TRUE(is_at(view(Side::right).pose, tracked(Side::right)));
}

TEST_F(Striking, AnEmptyHandPushesLightThingsAndIsStoppedByWalls) {
  const BodyID box = add_floating(Vec3(-0.25F, 1, -0.5F));
  add_wall(Vec3(1, 1, -0.6F), Vec3(1.8F, 2, 0.02F));
  run(0.2F);
  reach(Side::left, Vec3(-0.25F, 1, -0.6F), 0.3F);
  EXPECT_LT(velocity(box).GetZ(), -1);
  reach(Side::right, Vec3(0.25F, 1, -1.2F), 0.06F);
  run(0.3F);
  EXPECT_NEAR(view(Side::right).pose.position.GetZ(), -0.55F, 0.005F);
  EXPECT_EQ(count(Event::Kind::touch), 2U);
}

TEST_F(Striking, TheStrokeOfAHeldBladeFindsTargetsThatAreNotBodies) {
  const BodyID rod = hold_rod();
  right().pose.rotation = turn(y_axis, 1);
  tick();
  EXPECT_NEAR(degrees_between(hands->stroke(rod)->from.rotation, hands->stroke(rod)->to.rotation), 1, 0.01F);
  const Blade blade{Vec3::sZero(), -z_axis};
  const Stroke arc{{Vec3::sZero(), turn(y_axis, 40)}, {Vec3::sZero(), turn(y_axis, -40)}};
  EXPECT_NEAR(sweep_blade(blade, arc, {-z_axis * 0.99F, -z_axis * 0.99F, 0.01F}).value_or(-1), 0.493F, 0.005F);
  EXPECT_FALSE(sweep_blade(blade, arc, {-z_axis * 1.02F, -z_axis * 1.02F, 0.01F}));
  EXPECT_NEAR(sweep_blade(blade, {}, {Vec3(-1, 0, -0.5F), Vec3(1, 0, -0.5F), 0.1F}).value_or(-1), 0.45F, 0.005F);
  EXPECT_FALSE(sweep_blade(blade, {}, {x_axis, x_axis, 0.1F}));
}

}  // namespace
}  // namespace neonhold::grab::trials
