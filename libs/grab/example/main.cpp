// Pulls a crate from across the room, then climbs a wall hand over hand and gets onto its top. Fails if it did not.
#include <neonhold/grab/system.hpp>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>
#include <cstdio>

namespace grab = neonhold::grab;
using JPH::Quat;
using JPH::Vec3;

namespace {

// Things collide with each other and with the player. Hands, and what they hold, collide only with things.
constexpr JPH::ObjectLayer things = 0;
constexpr JPH::ObjectLayer player_parts = 1;
constexpr float tick = grab::Settings{}.tick;

struct Game {
  explicit Game(JPH::PhysicsSystem& world) : physics(world), hands(world, {player_parts, player_parts}) {
    JPH::CharacterVirtualSettings settings;
    settings.mShape = new JPH::CapsuleShape(0.5F, 0.4F);
    settings.mShapeOffset = Vec3(0, 0.9F, 0);
    player = new JPH::CharacterVirtual(&settings, Vec3::sZero(), Quat::sIdentity(), &physics);
  }

  JPH::BodyID add_box(Vec3 centre, Vec3 half_size, JPH::EMotionType motion) {
    const JPH::BodyCreationSettings box(new JPH::BoxShape(half_size), centre, Quat::sIdentity(), motion, things);
    return physics.GetBodyInterface().CreateAndAddBody(box, JPH::EActivation::Activate);
  }

  void move_player(const grab::BodyMotion& motion) {
    Vec3 velocity = motion.velocity;
    if (motion.kind == grab::BodyMotion::Kind::free && !body.ground.IsInvalid()) velocity = Vec3::sZero();
    if (motion.kind != grab::BodyMotion::Kind::held) velocity += physics.GetGravity() * tick;
    player->SetLinearVelocity(velocity);
    player->Update(tick, physics.GetGravity(), physics.GetDefaultBroadPhaseLayerFilter(player_parts),
                   physics.GetDefaultLayerFilter(player_parts), {}, {}, memory);
    body.velocity = (player->GetPosition() - body.pose.position) / tick;
    body.pose.position = player->GetPosition();
    const bool standing = player->GetGroundState() == JPH::CharacterBase::EGroundState::OnGround;
    body.ground = standing ? player->GetGroundBodyID() : JPH::BodyID();
  }

  void step() {
    hands.track(rig, controllers);
    move_player(hands.move_body(rig, body));
    hands.place(rig, body);
    hands.before_step();
    physics.Update(tick, 1, &memory, &jobs);
    hands.after_step();
    hands.take_events();  // A game would play their pulses on the controllers.
  }

  /// Stands in for a person: sets one hand's grip and moves it, in half a second.
  void move_hand(std::size_t side, float grip, Vec3 to) {
    grab::HandInput& hand = controllers.hands[side];
    const Vec3 stride = (to - hand.pose.position) / 60;
    hand.grip = grip;
    hand.tracked = true;
    for (int count = 0; count < 60; ++count) {
      hand.pose.position += stride;
      step();
    }
  }

  JPH::PhysicsSystem& physics;
  JPH::TempAllocatorImpl memory{1 << 22};
  JPH::JobSystemSingleThreaded jobs{JPH::cMaxPhysicsJobs};
  JPH::Ref<JPH::CharacterVirtual> player;
  grab::System hands;
  grab::RigState body;
  grab::RigId rig = hands.add_rig(body);
  grab::Tracking controllers;
};

bool fetch_crate(Game& game) {
  const JPH::BodyID crate = game.add_box(Vec3(0, 0.1F, 3), Vec3::sReplicate(0.1F), JPH::EMotionType::Dynamic);
  game.hands.add(crate);
  const Vec3 hand(0, 1.2F, 0.5F);
  game.controllers.hands[1].pose = {hand, Quat::sFromTo(-Vec3::sAxisZ(), Vec3(0, 0.1F, 3) - hand)};
  game.move_hand(1, 0, hand);
  game.move_hand(1, 1, hand);
  const float gap = (game.physics.GetBodyInterface().GetPosition(crate) - hand).Length();
  std::printf("the crate is %.2f m from the hand\n", gap);
  return game.hands.hand({game.rig, grab::Side::right}).held == crate && gap < 0.3F;
}

bool climb_wall(Game& game) {
  const JPH::BodyID wall = game.add_box(Vec3(0, 2, -1.5F), Vec3(2, 2, 1), JPH::EMotionType::Static);
  game.hands.add(wall);
  game.move_hand(1, 0, game.controllers.hands[1].pose.position);
  for (std::size_t pull = 0; pull < 5 && game.body.ground != wall; ++pull) {
    const std::size_t side = pull % 2;
    const float x = side == 0 ? -0.2F : 0.2F;
    game.move_hand(side, 0, Vec3(x, 1.7F, -0.45F));
    game.move_hand(side, 1, Vec3(x, 0.9F, -0.45F));
  }
  for (int count = 0; count < 120; ++count) game.step();
  std::printf("the player stands %.2f m up\n", game.body.pose.position.GetY());
  return game.body.ground == wall;
}

}  // namespace

int main() {
  JPH::RegisterDefaultAllocator();
  JPH::Factory::sInstance = new JPH::Factory;
  JPH::RegisterTypes();
  JPH::BroadPhaseLayerInterfaceTable broad_phase(2, 1);
  JPH::ObjectLayerPairFilterTable pairs(2);
  pairs.EnableCollision(things, things);
  pairs.EnableCollision(things, player_parts);
  const JPH::ObjectVsBroadPhaseLayerFilterTable filter(broad_phase, 1, pairs, 2);
  JPH::PhysicsSystem physics;
  physics.Init(64, 0, 256, 256, broad_phase, filter, pairs);

  Game game(physics);
  game.add_box(Vec3(0, -0.5F, 0), Vec3(20, 0.5F, 20), JPH::EMotionType::Static);
  return fetch_crate(game) && climb_wall(game) ? 0 : 1;
}
