#include "fixture.hpp"

namespace neonhold::grab::trials {
namespace {

using Grabbing = OnStage;
using Sockets = OnStage;

TEST_F(Grabbing, TheGripClosesAboveSevenTenthsAndOpensBelowAHalf) {
  const BodyID box = add_floating(Vec3(0.25F, 1, -0.4F));
  set_grip(Side::right, 0.69F);
  EXPECT_TRUE(is_empty(Side::right));
  EXPECT_EQ(view(Side::right).candidate, box);
  set_grip(Side::right, 0.71F);
  set_grip(Side::right, 0.51F);
  EXPECT_EQ(held(Side::right), box);
  set_grip(Side::right, 0.49F);
  EXPECT_TRUE(is_empty(Side::right));
  ASSERT_EQ(count(Event::Kind::grab), 1U);
  EXPECT_GT(events_of(Event::Kind::grab)[0].pulse.strength, 0);
  EXPECT_EQ(count(Event::Kind::release), 1U);
}

TEST_F(Grabbing, ReachesThreeTenthsOfAMetreOrEightAlongAConeInSight) {
  const auto is_candidate = [&](Vec3 offset) {
    const BodyID box = add_floating(right().pose.position + offset);
    run(0.05F);
    const bool found = view(Side::right).candidate == box;
    destroy(box);
    return found;
  };
  EXPECT_TRUE(is_candidate(Vec3(0.34F, 0, 0)));
  EXPECT_FALSE(is_candidate(Vec3(0.36F, 0, 0)));
  EXPECT_TRUE(is_candidate(Vec3(0.5F, 0, -7.5F)));
  EXPECT_FALSE(is_candidate(Vec3(0, 0, -8.2F)));
  EXPECT_FALSE(is_candidate(Vec3(1.5F, 0, -5)));
  add_wall(Vec3(0, 1, -0.3F), Vec3(4, 2, 0.02F));
  EXPECT_FALSE(is_candidate(Vec3(0, 0, -5)));
  EXPECT_FALSE(is_candidate(Vec3(0, 0, -0.2F)));
}

TEST_F(Grabbing, AThingGlidesInFromNearAndFarWithoutStrikingAnything) {
  for (const auto& [start, seconds] : {std::pair{Vec3(0.4F, 0.9F, -0.3F), 0.15F}, {Vec3(0.25F, 0.9F, -7), 0.4F}}) {
    run(0.3F);
    const BodyID rod = add_rod({start, turn(x_axis, 70)});
    set_grip(Side::right, 1, seconds / 2);
    EXPECT_NEAR(distance(pose(rod).position, right().pose.position) / distance(start, right().pose.position), 0.5F,
                0.3F);
    run(seconds / 2 + dt);
    EXPECT_TRUE(
        is_at(pose(rod) * Pose{Vec3(0, 0, hands->grabs().at(0).point == 0U ? 0 : -0.3F)}, tracked(Side::right)));
    EXPECT_LT(top_speed(rod, 0.1F), 0.05F);
    right().grip = 0;
    destroy(rod);
  }
  EXPECT_EQ(count(Event::Kind::hit), 0U);
}

TEST_F(Grabbing, ARodAndACrateComeUpOffTheFloorFromAfar) {
  const BodyID crate = add_box(Vec3(-3, 0.2F, -4), Vec3::sReplicate(0.4F), 5);
  hands->add(crate);
  const BodyID rod = add_rod({Vec3(3, 0.02F, -4), turn(y_axis, 160)});
  left().pose.rotation = Quat::sFromTo(-z_axis, pose(crate).position - left().pose.position);
  right().pose.rotation = Quat::sFromTo(-z_axis, pose(rod).position - right().pose.position);
  run(1);
  left().grip = 1;
  set_grip(Side::right, 1, 0.5F);
  EXPECT_LT(distance(pose(crate).position, left().pose.position), 0.4F);
  EXPECT_TRUE(is_at(view(Side::left).pose, tracked(Side::left)));
  EXPECT_EQ(held(Side::right), rod);
  EXPECT_TRUE(is_at(view(Side::right).pose, tracked(Side::right)));
}

TEST_F(Grabbing, LettingGoInMidGlideFlingsNothing) {
  const BodyID box = add_floating(Vec3(0.25F, 1, -7));
  run(0.1F);
  set_grip(Side::right, 1, 0.2F);
  right().grip = 0;
  EXPECT_LT(top_speed(box, 0.2F), 0.01F);
}

TEST_F(Grabbing, PicksTheBestPointForThatHandByDistanceAndAngle) {
  const BodyID box = add_floating(Vec3(0.25F, 1, -0.35F));
  hands->add(box, {.points = {{.pose = {Vec3(0, 0, 0.1F)}, .side = Side::left},
                              {.pose = {Vec3(0, 0, 0.06F), turn(y_axis, 180)}},
                              {.pose = {Vec3(0, 0, 0.03F)}},
                              {.pose = {Vec3(0, 0, -0.05F)}}}});
  set_grip(Side::right, 1);
  EXPECT_EQ(hands->grabs().at(0).point, 2U);
}

TEST_F(Grabbing, AppliesThePointsExtraRotationAndThePitchForThatKind) {
  tracking.gun_pitch = -30;
  tracking.blade_pitch = 50;
  const Quat extra = turn(z_axis, 90);
  using enum Grabbable::Kind;
  for (const auto& [kind, pitch] : {std::pair{plain, 0.0F}, {gun, -30.0F}, {blade, 50.0F}}) {
    const BodyID rod = add_rod({Vec3(3, 1, 0)});
    hands->add(rod, {.kind = kind, .points = {{.extra_rotation = extra}}});
    ASSERT_TRUE(hands->give(id(Side::right), rod));
    run(0.1F);
    EXPECT_TRUE(is_at(pose(rod), tracked(Side::right) * Pose{Vec3::sZero(), turn(x_axis, pitch) * extra}));
    EXPECT_TRUE(is_at(view(Side::right).pose, tracked(Side::right)));
    hands->remove(rod);
    destroy(rod);
  }
}

TEST_F(Grabbing, AThingWithNoPointsIsHeldWhereItIsTouched) {
  const BodyID crate = add_floating(Vec3(0.35F, 1.1F, -0.45F), 0.4F, 5);
  run(0.1F);
  const Pose before = pose(crate);
  set_grip(Side::right, 1);
  EXPECT_TRUE(is_at(pose(crate), before, 11));
  EXPECT_EQ(bodies().GetObjectLayer(crate), layer::held);
  set_grip(Side::right, 0);
  EXPECT_EQ(bodies().GetObjectLayer(crate), layer::held);  // It is partly inside the player, whom it must not shove.
  state.velocity = Vec3(0, 0, 2);
  run(0.2F);
  EXPECT_EQ(bodies().GetObjectLayer(crate), layer::loose);
}

TEST_F(Grabbing, TwoHandsSteerByTheLineBetweenThemAndTheFirstMayLeaveAndReturn) {
  const BodyID rod = hold_rod();
  add_left_hand();
  reach(Side::left, right().pose.position + Vec3(-0.3F, 0.1F, -0.3F), 0.3F);
  EXPECT_LT(degrees_between(pose(rod).rotation * -z_axis, Vec3(-0.3F, 0.1F, -0.3F)), 0.2F);
  EXPECT_LT(distance(pose(rod).position, right().pose.position), 0.001F);
  right().grip = 0;
  EXPECT_LT(top_speed(rod, 0.5F), 0.02F);
  EXPECT_EQ(hands->grabs().size(), 1U);
  right().grip = 1;
  EXPECT_LT(top_speed(rod, 0.5F), 0.02F);
  EXPECT_EQ(held(Side::right), rod);
  set_grip(Side::left, 0);
  reach(Side::left, Vec3(-1, 1, 0), 0.2F);
  reach(Side::right, Vec3(0.8F, 1.6F, 0), 0.4F);
  reach(Side::right, Vec3(0.25F, 1, 0), 0.4F);
  EXPECT_TRUE(is_at(pose(rod), tracked(Side::right)));  // Moving about has taken up the difference.
}

TEST_F(Grabbing, TheTriggerSlidesAHandAlongAHandle) {
  const BodyID rod = add_rod(tracked(Side::right));
  hands->add(rod, {.points = {{.handle = Vec3(0, 0, -0.8F)}}});
  set_grip(Side::right, 1);
  add_left_hand();
  const Pose before = pose(rod);
  reach(Side::left, Vec3(0.25F, 1, -0.8F), 0.3F);
  EXPECT_NEAR(view(Side::left).pose.position.GetZ(), -0.5F, 0.002F);
  left().trigger = 1;
  run(0.2F);
  EXPECT_NEAR(view(Side::left).pose.position.GetZ(), -0.8F, 0.002F);
  reach(Side::left, Vec3(0.25F, 1, -1.2F), 0.3F);
  EXPECT_NEAR(view(Side::left).pose.position.GetZ(), -1, 0.002F);
  set_grip(Side::left, 0);
  right().trigger = 1;
  reach(Side::right, Vec3(0.25F, 1, -0.6F), 0.3F);
  EXPECT_TRUE(is_at(view(Side::right).pose, tracked(Side::right), 2));
  EXPECT_TRUE(is_at(pose(rod), before, 2));
}

TEST_F(Grabbing, AThingReleasedInsideTheHandDropsAndIsSolidAgainOnceClear) {
  const BodyID crate = add_box(Vec3(3, 1, 0), Vec3::sReplicate(0.4F), 5);
  hands->add(crate);
  right().grip = 1;
  hands->give(id(Side::right), crate);
  run(0.2F);
  set_grip(Side::right, 0, 0.3F);
  EXPECT_LT(distance(velocity(crate), Vec3(0, -9.81F * 0.3F, 0)), 0.05F);
  EXPECT_TRUE(is_at(view(Side::right).pose, tracked(Side::right)));
  run(1);
  reach(Side::right, Vec3(0.25F, 0.1F, 0.3F), 0.5F);
  reach(Side::right, Vec3(0.25F, 0.1F, -0.4F), 1);
  EXPECT_LT(pose(crate).position.GetZ(), -0.6F);
}

TEST_F(Grabbing, AHandInsideWhatItDroppedIsStillStoppedByWalls) {
  const BodyID crate = add_floating(Vec3(3, 1, 0), 0.4F);
  hands->give(id(Side::right), crate);
  add_wall(Vec3(0, 1, -0.5F), Vec3(2, 2, 0.02F));
  run(0.2F);
  hands->release(id(Side::right));
  reach(Side::right, Vec3(0.25F, 1, -1.1F), 0.1F);
  EXPECT_GT(view(Side::right).pose.position.GetZ(), -0.46F);
}

TEST_F(Grabbing, AHardThrowDoesNotPassThroughAThinWall) {
  const BodyID box = add_floating(Vec3(0.25F, 1, -0.3F), 0.04F);
  add_wall(Vec3(0, 1, -3), Vec3(8, 8, 0.01F));
  set_grip(Side::right, 1);
  run(0.05F, [&](float time) { right().pose.position.SetZ(-0.2F - 20 * time); });
  set_grip(Side::right, 0, 0.5F);
  EXPECT_NEAR(pose(box).position.GetZ(), -2.9F, 0.1F);
}

TEST_F(Grabbing, FingersFollowTheButtonsWhenEmptyAndThePointWhenHolding) {
  left().trigger = 0.25F;
  set_grip(Side::left, 1);
  EXPECT_EQ(view(Side::left).fingers, (Fingers{1, 0.25F, 1, 1, 1}));
  const BodyID gun = add_rod(tracked(Side::right));
  hands->add(gun, {.kind = Grabbable::Kind::gun, .points = {{.fingers = {0.5F, 0.25F, 0.6F, 0.7F, 0.8F}}}});
  set_grip(Side::right, 1);
  EXPECT_EQ(view(Side::right).fingers, (Fingers{0.5F, 0.25F, 0.6F, 0.7F, 0.8F}));
  right().trigger = 1;
  run(0.1F);
  EXPECT_EQ(view(Side::right).fingers[1], 1);
}

TEST_F(Grabbing, OnePlayerHandsAThingToAnother) {
  const BodyID rod = hold_rod();
  const RigId friendly = hands->add_rig({.pose = {Vec3(0, 0, -1)}});
  Tracking theirs;
  theirs.hands[0] = {.pose = {Vec3(0.25F, 1, 0.5F)}, .grip = 1, .tracked = true};
  const auto track_them = [&](float) { hands->track(friendly, theirs); };
  run(0.4F, track_them);
  right().grip = 0;
  EXPECT_LT(top_speed(rod, 0.4F, track_them), 0.02F);
  EXPECT_EQ(holder_of(rod), Grabber(HandId{friendly, Side::left}));
  EXPECT_LT(top_speed(rod, 1), 0.02F);  // A rig that nobody tracks freezes with what it holds.
  hands->remove_rig(friendly);
  EXPECT_FALSE(holder_of(rod));
}

TEST_F(Sockets, TakeWhatIsLetGoWithinReachIfTheFilterAllows) {
  const SocketId fussy = hands->add_socket({.pose = {Vec3(0.25F, 1, -0.2F)}, .accepts = 2});
  const Pose rack{Vec3(0.25F, 1.5F, -0.2F), turn(x_axis, 90)};
  const SocketId socket = hands->add_socket({.pose = rack});
  const BodyID rod = hold_rod();
  set_grip(Side::right, 0, 0.05F);
  EXPECT_FALSE(holder_of(rod));
  EXPECT_FALSE(hands->give(fussy, rod));
  set_grip(Side::right, 1);
  reach(Side::right, Vec3(0.25F, 1.35F, -0.2F), 0.3F);
  set_grip(Side::right, 0, 1);
  EXPECT_EQ(holder_of(rod), Grabber(socket));
  EXPECT_TRUE(is_at(pose(rod), rack));
  hands->remove_socket(socket);
  run(0.2F);
  EXPECT_LT(velocity(rod).GetY(), -1);
}

TEST_F(Sockets, DrawingFromOneOfTwoCloseTogetherGivesItToTheHand) {
  const SocketId first = hands->add_socket({.pose = {Vec3(0.25F, 1, -0.2F)}});
  hands->add_socket({.pose = {Vec3(0.3F, 1, -0.2F)}});
  const BodyID rod = add_rod({Vec3(3, 1, 0)});
  ASSERT_TRUE(hands->give(first, rod));
  run(0.1F);
  set_grip(Side::right, 1);
  reach(Side::right, Vec3(0.8F, 1, -0.2F), 0.5F);
  ASSERT_EQ(hands->grabs().size(), 1U);
  EXPECT_EQ(held(Side::right), rod);
  EXPECT_TRUE(is_at(pose(rod), tracked(Side::right)));
}

TEST_F(Sockets, AHolsterTravelsWithTheBodyAndFetchesItsWeaponAfterThreeSeconds) {
  const Pose hip{Vec3(-0.3F, 1.1F, 0.2F), turn(x_axis, -80)};
  const SocketId holster = hands->add_socket({.pose = hip, .rig = rig});
  const BodyID rod = add_rod(tracked(Side::right));
  hands->add(rod, {.points = {{}}, .home = holster});
  set_grip(Side::right, 1, 4);
  set_grip(Side::right, 0, 2.95F);
  EXPECT_FALSE(holder_of(rod));
  state.velocity = Vec3(7, 0, 0);
  run(0.3F, [&](float time) { state.pose.rotation = turn(y_axis, 300 * time); });
  EXPECT_EQ(holder_of(rod), Grabber(holster));
  EXPECT_TRUE(is_at(pose(rod), state.pose * hip));
}

}  // namespace
}  // namespace neonhold::grab::trials
