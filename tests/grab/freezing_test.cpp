#include "fixture.hpp"

namespace neonhold::grab::trials {
namespace {

using Freezing = OnStage;

TEST_F(Freezing, WhatAFrozenRigHoldsStaysPutAndMeetsNothing) {
  const BodyID rod = hold_rod();
  const Pose before = pose(rod);
  hands->freeze(rig, true);
  const BodyID crate = add_box(before * Vec3(0, 0.4F, -0.6F), Vec3::sReplicate(0.3F), 20);
  right().pose.position += x_axis * 0.5F;
  set_grip(Side::right, 0, 1.5F);
  EXPECT_TRUE(is_at(pose(rod), before, 0));
  EXPECT_LT(pose(crate).position.GetY(), 0.2F);

  hands->freeze(rig, false);
  EXPECT_LT(top_speed(rod, 0.3F), 0.01F);
  EXPECT_TRUE(is_at(pose(rod), right().pose));
  set_grip(Side::right, 1);
  EXPECT_EQ(held(Side::right), rod);
  set_grip(Side::right, 0);
  EXPECT_TRUE(is_empty(Side::right));
}

TEST_F(Freezing, WhatIsTakenFromAFrozenHandFalls) {
  const BodyID rod = hold_rod();
  hands->freeze(rig, true);
  hands->release(id(Side::right));
  run(1.5F);
  EXPECT_LT(pose(rod).position.GetY(), 0.1F);
}

TEST_F(Freezing, RemovingAFrozenRigPutsItsThingBack) {
  const BodyID rod = hold_rod();
  hands->freeze(rig, true);
  hands->remove_rig(rig);
  EXPECT_TRUE(bodies().IsAdded(rod));
}

using Fetching = OnStage;

TEST_F(Fetching, AThingGlidesToOneHandAndThenTakesTheOther) {
  const BodyID rod = add_rod({Vec3(3, 0.1F, 2)});
  run(0.1F);
  ASSERT_TRUE(hands->fetch(id(Side::right), rod));
  run(0.1F);
  EXPECT_GT(distance(pose(rod).position, right().pose.position), 1);
  run(0.6F);
  EXPECT_TRUE(is_at(pose(rod), right().pose));
  EXPECT_FALSE(hands->fetch(id(Side::right), rod));
  EXPECT_TRUE(hands->fetch(id(Side::left), rod));
  EXPECT_EQ(hands->grabs().back().point, 1);
  EXPECT_EQ(held(Side::right), rod);
}

TEST_F(Fetching, AMovedSocketTakesItsThingAlong) {
  const BodyID rod = add_rod({Vec3(3, 1, 2)});
  const SocketId socket = hands->add_socket({.rig = rig});
  hands->give(socket, rod);
  const Pose hip{Vec3(0.4F, 0.6F, 0.3F), turn(y_axis, 40)};
  hands->move_socket(socket, hip);
  tick();
  EXPECT_TRUE(is_at(pose(rod), hip));
}

}  // namespace
}  // namespace neonhold::grab::trials
