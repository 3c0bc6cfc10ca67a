#include "fixture.hpp"

#include <Jolt/Physics/Collision/ContactListener.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <bit>

namespace neonhold::grab::trials {
namespace {

using Faults = OnStage;

TEST_F(Faults, ABadOrUntrackedPoseLeavesTheHandWhereItWas) {
  const BodyID rod = hold_rod();
  const HandInput good = right();
  for (const HandInput& bad :
       {HandInput{.pose = {Vec3::sNaN()}, .tracked = true},
        HandInput{.pose = {good.pose.position, Quat(NAN, 0, 0, 1)}, .tracked = true},
        HandInput{.pose = {good.pose.position, Quat::sZero()}, .tracked = true},
        HandInput{.pose = {Vec3(INFINITY, 0, 0)}, .tracked = true},
        HandInput{.pose = {Vec3(1000, 0, 0)}, .tracked = true},
        HandInput{.pose = good.pose, .grip = NAN, .trigger = NAN, .tracked = true}, HandInput{}}) {
    right() = bad;
    tracking.gun_pitch = NAN;
    EXPECT_LT(top_speed(rod, 0.2F), 0.01F);
    EXPECT_TRUE(is_at(view(Side::right).pose, good.pose));
    right() = good;
    EXPECT_LT(top_speed(rod, 0.2F), 0.01F);
    EXPECT_EQ(held(Side::right), rod);
  }
}

TEST_F(Faults, ARigStateWithANaNIsIgnored) {
  const BodyID rod = hold_rod();
  state.velocity = Vec3::sNaN();
  run(0.1F);
  EXPECT_TRUE(is_at(pose(rod), right().pose));
}

TEST_F(Faults, OneStraySampleMovesNothing) {
  const BodyID rod = hold_rod();
  const Pose good = right().pose;
  for (const Pose& stray : {Pose{Vec3(2, 2, 2)}, Pose{good.position, turn(y_axis, 170)}}) {
    right().pose = stray;
    tick();
    EXPECT_TRUE(is_at(pose(rod), good));
    right().pose = good;
    EXPECT_LT(top_speed(rod, 0.2F), 0.01F);
  }
}

TEST_F(Faults, AJumpOfMetresMovesCleanlyAndFlingsNothing) {
  const BodyID rod = hold_rod();
  const std::array bystanders{add_floating(Vec3(1.5F, 1, -0.7F)), add_floating(Vec3(-1.5F, 1, -0.2F)),
                              add_floating(Vec3(-3, 1, -0.2F))};
  right().pose = {Vec3(3, 1, -0.2F), turn(y_axis, 150)};
  left().pose.position.SetX(-3);
  EXPECT_LT(top_speed(rod, 0.03F), 0.01F);
  EXPECT_TRUE(is_at(pose(rod), tracked(Side::right)));
  EXPECT_TRUE(is_at(view(Side::left).pose, tracked(Side::left)));
  set_grip(Side::right, 0, dt);
  EXPECT_LT(velocity(rod).Length(), 0.1F);
  run(0.3F);
  for (const BodyID bystander : bystanders) EXPECT_LT(velocity(bystander).Length(), 0.01F);
  EXPECT_EQ(count(Event::Kind::hit), 0U);
}

TEST_F(Faults, RecentringOrLosingTrackingInMidSwingKeepsTheSwordAndHitsNothing) {
  const BodyID rod = hold_rod();
  bodies().SetIsSensor(add_wall(Vec3(1, 1, -0.8F), Vec3::sReplicate(0.2F)), true);
  run(0.05F, [&](float time) { right().pose.position.SetX(0.25F + 5 * time); });
  right().tracked = false;
  set_grip(Side::right, 0, 1);
  right() = {.pose = {Vec3(0.85F, 1, -0.2F)}, .grip = 1, .tracked = true};
  EXPECT_LT(top_speed(rod, 0.3F), 0.01F);
  right().pose.position.SetX(1.2F);
  tracking.recentred = true;
  EXPECT_LT(top_speed(rod, 0.3F), 0.01F);
  EXPECT_EQ(held(Side::right), rod);
  EXPECT_EQ(count(Event::Kind::hit), 0U);
}

TEST_F(Faults, ABodyThatIsRemovedDestroyedOrFixedWhileHeldIsReleased) {
  const std::array<std::function<void(BodyID)>, 3> endings{
      [&](BodyID rod) { bodies().RemoveBody(rod); }, [&](BodyID rod) { destroy(rod); },
      [&](BodyID rod) { bodies().SetMotionType(rod, JPH::EMotionType::Static, JPH::EActivation::DontActivate); }};
  for (const auto& end : endings) {
    const BodyID rod = hold_rod();
    add_left_hand();
    events.clear();
    end(rod);
    add_floating(Vec3(50, 1, 0));  // It may take the destroyed body's place.
    tick();
    EXPECT_TRUE(hands->grabs().empty());
    EXPECT_EQ(count(Event::Kind::release), 2U);
    left().grip = 0;
    set_grip(Side::right, 0);
  }
  EXPECT_EQ(joint_count(), 0U);
}

TEST_F(Faults, UnknownIdsThrow) {
  EXPECT_THROW(hands->track(RigId{99}, tracking), std::out_of_range);
  EXPECT_THROW(hands->remove_socket(SocketId{99}), std::out_of_range);
  EXPECT_THROW(hands->add_socket({.rig = RigId{99}}), std::out_of_range);
  EXPECT_FALSE(hands->give(id(Side::left), BodyID()));
}

TEST_F(Faults, TheCallersContactListenerStillHearsOfHeldThings) {
  struct Counter final : JPH::ContactListener {
    void OnContactAdded(const JPH::Body& /*first*/, const JPH::Body& /*second*/,
                        const JPH::ContactManifold& /*contact*/, JPH::ContactSettings& /*settings*/) override {
      ++contacts;
    }
    int contacts = 0;
  } counter;
  physics().SetContactListener(&counter);
  hold_rod();
  counter.contacts = 0;
  reach(Side::right, Vec3(0.25F, -0.1F, -0.2F), 1);
  EXPECT_GT(counter.contacts, 0);
  physics().SetContactListener(nullptr);
}

/// Two players, three sockets and a heap of things, used at random.
class Chaos : public Stage {
 public:
  Chaos(std::uint64_t seed, int threads) : Stage({}, threads), dice_(seed), other_(hands->add_rig({})) {
    embody();
    hands->add(add_wall(Vec3(0, 2, -1.5F), Vec3(3, 4, 0.05F)));
    sockets_ = {hands->add_socket({.pose = {Vec3(0.3F, 1, 0)}, .rig = rig}),
                hands->add_socket({.pose = {Vec3(0, 1, -0.5F)}}), hands->add_socket({.pose = {Vec3(0.1F, 1, -0.5F)}})};
    for (BodyID& thing : things) thing = spawn();
  }

  void play(int actions) {
    for (int count = 0; count < actions; ++count) {
      act();
      const Vec3 wander = dice_.within(0.03F);
      const Quat spin = turn(dice_.direction(), 6);
      Pose& moving = input(any_side()).pose;
      for (int ticks = dice_.below(25); ticks >= 0; --ticks) {
        moving = {moving.position + wander, (spin * moving.rotation).Normalized()};
        hands->track(other_, {.hands = {left(), right()}});
        tick();
        ASSERT_NO_FATAL_FAILURE(check());
      }
    }
  }

  /// Lets go of everything, and checks that all is as it was before it was grabbed.
  void finish() {
    hands->remove_rig(other_);
    for (const SocketId socket : sockets_) hands->remove_socket(socket);
    for (HandInput& hand : tracking.hands) hand = {.pose = {Vec3(0, 1.4F, 0)}, .grip = 1, .tracked = true};
    run(0.1F);
    left().grip = right().grip = 0;
    run(0.1F);
    ASSERT_TRUE(hands->grabs().empty());
    ASSERT_TRUE(events_of(Event::Kind::grab).size() == events_of(Event::Kind::release).size());
    for (const BodyID thing : things) {
      ASSERT_FALSE(bodies().IsSensor(thing));
      ASSERT_TRUE(bodies().GetMotionType(thing) == JPH::EMotionType::Dynamic);
      bodies().SetPosition(thing, Vec3(50 + 3.0F * static_cast<float>(thing.GetIndex()), 20, 50),
                           JPH::EActivation::Activate);
      bodies().SetLinearVelocity(thing, Vec3::sZero());
    }
    run(0.5F);
    for (const BodyID thing : things) {
      ASSERT_LT(velocity(thing).GetY(), -4);
      ASSERT_EQ(bodies().GetObjectLayer(thing), layer::loose);
    }
    hands.reset();
    ASSERT_TRUE(body_count() == things.size() + 2);
  }

  std::array<BodyID, 6> things;

 private:
  Side any_side() { return dice_.below(2) == 0 ? Side::left : Side::right; }
  Vec3 any_place() { return Vec3(0, 1.1F, -0.3F) + dice_.within(0.5F); }

  Grabber any_grabber() {
    if (dice_.below(2) == 0) return sockets_[dice_.below(3)];
    return HandId{dice_.below(3) == 0 ? other_ : rig, any_side()};
  }

  BodyID spawn() {
    const Vec3 place = state.pose * any_place();
    const float mass = dice_.between(0.2F, 12);
    if (dice_.below(2) == 0) return add_rod({place}, mass);
    const BodyID box = add_box(place, Vec3::sReplicate(0.2F), mass);
    hands->add(box, {.home = sockets_[0]});
    return box;
  }

  void act() {
    HandInput& hand = input(any_side());
    BodyID& thing = things[dice_.below(things.size())];
    switch (dice_.below(12)) {
      case 0: hands->give(any_grabber(), thing); break;
      case 1: hands->release(any_grabber()); break;
      case 2: hands->recoil(thing); break;
      case 3: hand.tracked = !hand.tracked; break;
      case 4: hand.pose.position = dice_.below(2) == 0 ? Vec3::sNaN() : dice_.within(4); break;
      case 5:
        destroy(thing);
        thing = spawn();
        break;
      case 6:
        state.pose = {dice_.within(1) * Vec3(1, 0, 1), turn(y_axis, dice_.between(0, 360))};
        state.teleported = true;
        break;
      case 7: hand = {.pose = {any_place()}, .grip = hand.grip, .trigger = 1, .tracked = true}; break;
      case 8: hand = {.pose = state.pose.inverse() * pose(thing), .grip = 1, .tracked = true}; break;
      default: hand.grip = 1 - hand.grip;
    }
  }

  void check() {
    ASSERT_TRUE(joint_count() == 0U);
    ASSERT_TRUE(state.velocity.Length() < 60);
    for (const Side side : {Side::left, Side::right}) ASSERT_TRUE(view(side).pose.position.Length() < 100);
    for (const BodyID thing : things) ASSERT_TRUE(velocity(thing).Length() < 100 && !pose(thing).rotation.IsNaN());
    const std::vector<Grab> grabs = hands->grabs();
    for (const Grab& grab : grabs) {
      if (bodies().GetObjectLayer(grab.body) == layer::scenery) continue;
      ASSERT_TRUE(bodies().IsAdded(grab.body));
      ASSERT_TRUE(std::ranges::count(grabs, grab.by, &Grab::by) == 1);
      const int most = std::holds_alternative<SocketId>(grab.by) ? 1 : 2;
      ASSERT_LE(std::ranges::count(grabs, grab.body, &Grab::body), most);
    }
  }

  Dice dice_;
  RigId other_;
  std::array<SocketId, 3> sockets_{};
};

TEST(RandomUse, EndsWithNoNaNLeakedJointOrStuckObject) {
  for (std::uint64_t seed = 1; seed <= 40 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Chaos chaos(seed, 0);
    chaos.play(150);
    chaos.finish();
  }
}

TEST(RandomUse, GivesTheSameBitsWithAnyNumberOfThreads) {
  const auto outcome = [](std::uint64_t seed, int threads) {
    Chaos chaos(seed, threads);
    chaos.play(100);
    std::vector<std::uint32_t> bits{static_cast<std::uint32_t>(chaos.events.size())};
    for (const BodyID thing : chaos.things) bits.push_back(std::bit_cast<std::uint32_t>(chaos.pose(thing).position[0]));
    return bits;
  };
  for (const std::uint64_t seed : {1, 2}) EXPECT_EQ(outcome(seed, 0), outcome(seed, 3));
  EXPECT_NE(outcome(1, 0), outcome(2, 0));
}

}  // namespace
}  // namespace neonhold::grab::trials
