#include "neonhold/grab/system.hpp"

#include "aim.hpp"
#include "body.hpp"
#include "freeze.hpp"
#include "grabs.hpp"
#include "step.hpp"

#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <stdexcept>
#include <utility>

namespace neonhold::grab {
namespace {

bool is_sound(const RigState& rig) {
  return grab::is_sound(rig.pose) && grab::is_sound(rig.velocity) && std::isfinite(rig.shoulders);
}

RigState normalised(RigState rig) {
  rig.pose.rotation = rig.pose.rotation.Normalized();
  return rig;
}

/// Whether the rig got to `next` by a jump rather than by moving. If so, it leaves its holds behind.
bool notice_teleport(State& state, Rig& rig, const RigState& next) {
  const Vec3 velocity = (next.pose.position - rig.state.pose.position) / state.settings.tick;
  const float unexplained = std::min(velocity.Length(), distance(velocity, next.velocity));
  if (!next.teleported && unexplained <= state.settings.tracking.teleport_speed) return false;
  rig.climb = {};
  for (Hand& hand : rig.hands) {
    hand.press.reset();
    const Link* link = state.link_of(hand.id);
    if (link != nullptr && link->kind == Link::Kind::climbs) release(state, hand.id);
  }
  return true;
}

Body* create_hand_body(const State& state) {
  const HandSettings& hand = state.settings.hand;
  JPH::BodyCreationSettings settings(new JPH::SphereShape(hand.radius), Vec3::sZero(), Quat::sIdentity(),
                                     JPH::EMotionType::Dynamic, state.scene.layers().hand);
  settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
  settings.mMassPropertiesOverride.mMass = hand.mass;
  settings.mInertiaMultiplier = 20;  // With a bare ball's inertia, friction would roll it out of the wrist's control.
  settings.mMaxAngularVelocity = 120;
  settings.mFriction = 0.5F;
  return state.scene.bodies().CreateBody(settings);
}

void destroy_hand_bodies(const State& state, const Rig& rig) {
  for (const Hand& hand : rig.hands) {
    if (hand.body == nullptr) continue;
    if (hand.body->IsInBroadPhase()) state.scene.bodies().RemoveBody(hand.body->GetID());
    state.scene.bodies().DestroyBody(hand.body->GetID());
  }
}

}  // namespace

System::System(JPH::PhysicsSystem& physics, Layers layers, const Settings& settings)
    : state_(std::make_unique<State>(State{.scene = {physics, layers}, .settings = settings})) {
  const BodySettings& body = settings.body;
  state_->capsule = new JPH::CapsuleShape(std::max(body.height / 2 - body.radius, 0.01F), body.radius);
}

System::~System() {
  stop_joints(*state_);
  while (!state_->items.empty()) remove(state_->items.begin()->first);
  for (const auto& [id, rig] : state_->rigs) destroy_hand_bodies(*state_, rig);
}

RigId System::add_rig(const RigState& state) {
  const RigId id{state_->next_id++};
  Rig rig{.state = is_sound(state) ? normalised(state) : RigState{}};
  for (const Side side : {Side::left, Side::right}) {
    Hand& hand = rig.hands[static_cast<std::size_t>(side)];
    hand.id = {id, side};
    hand.body = create_hand_body(*state_);
    hand.tracker.pose.position = Vec3(side == Side::left ? -0.25F : 0.25F, 1, -0.2F);
    hand.pose = rig.tracked(hand);
    hand.driven.displaced = true;
    if (hand.body != nullptr) continue;
    destroy_hand_bodies(*state_, rig);
    throw std::length_error("the PhysicsSystem has no room for two hands");
  }
  state_->rigs.emplace(id, std::move(rig));
  return id;
}

void System::remove_rig(RigId rig) {
  for (const Hand& hand : state_->rigs.at(rig).hands) release(hand.id);
  for (auto socket = state_->sockets.begin(); socket != state_->sockets.end();) {
    const auto current = socket++;
    if (current->second.rig == rig) remove_socket(current->first);
  }
  destroy_hand_bodies(*state_, state_->rigs.at(rig));
  state_->rigs.erase(rig);
}

void System::freeze(RigId rig, bool frozen) { grab::freeze(*state_, state_->rigs.at(rig), frozen); }

void System::move_socket(SocketId socket, const Pose& pose) {
  Socket& moved = state_->sockets.at(socket);
  if (grab::is_sound(pose)) moved.pose = pose;
}

SocketId System::add_socket(const Socket& socket) {
  if (socket.rig && !state_->rigs.contains(*socket.rig)) throw std::out_of_range("the socket's rig does not exist");
  const SocketId id{state_->next_id++};
  state_->sockets.emplace(id, socket);
  return id;
}

void System::remove_socket(SocketId socket) {
  release(socket);
  if (state_->sockets.erase(socket) == 0) throw std::out_of_range("the socket does not exist");
}

void System::add(JPH::BodyID body, Grabbable grabbable) {
  remove(body);
  state_->items.emplace(body, Item{.grabbable = std::move(grabbable)});
}

void System::remove(JPH::BodyID body) { forget(*state_, body); }

void System::track(RigId rig, const Tracking& tracking) {
  release_invalid(*state_);
  Rig& player = state_->rigs.at(rig);
  if (player.frozen) return;
  if (std::abs(tracking.gun_pitch) <= 180) player.gun_pitch = tracking.gun_pitch;
  if (std::abs(tracking.blade_pitch) <= 180) player.blade_pitch = tracking.blade_pitch;
  for (std::size_t side = 0; side < player.hands.size(); ++side) {
    player.hands[side].tracker.read(tracking.hands[side], tracking.recentred, state_->settings);
  }
  for (Hand& hand : player.hands) follow_grip(*state_, hand);
}

BodyMotion System::move_body(RigId rig, const RigState& state, std::optional<float> water_level) {
  Rig& player = state_->rigs.at(rig);
  if (!is_sound(state)) return {BodyMotion::Kind::free, state.velocity};
  notice_teleport(*state_, player, state);
  return grab::move_body(*state_, player, normalised(state), water_level);
}

void System::place(RigId rig, const RigState& state) {
  Rig& player = state_->rigs.at(rig);
  if (!is_sound(state)) return;
  const float spin = turn_between(player.state.pose.rotation, state.pose.rotation).Length() / state_->settings.tick;
  player.displaced |= notice_teleport(*state_, player, state);
  player.displaced |= spin > JPH::DegreesToRadians(state_->settings.tracking.snap_spin);
  player.state = normalised(state);
}

void System::before_step() {
  stop_joints(*state_);
  release_invalid(*state_);
  update_loose_things(*state_);
  update_sockets(*state_);
  start_joints(*state_);
}

void System::after_step() {
  stop_joints(*state_);
  finish_step(*state_);
}

bool System::give(Grabber grabber, JPH::BodyID body) { return grab::give(*state_, grabber, body); }
bool System::fetch(HandId hand, JPH::BodyID body) { return grab::fetch(*state_, state_->hand(hand), body); }
void System::release(Grabber grabber) { grab::release(*state_, grabber); }
void System::recoil(JPH::BodyID gun, const Recoil& recoil) { add_recoil(*state_, gun, recoil); }

HandView System::hand(HandId hand) const {
  const Hand& found = state_->hand(hand);
  const Link* link = state_->link_of(hand);
  return {found.pose,
          found.fingers,
          found.body->GetID(),
          link == nullptr ? BodyID() : link->body,
          found.candidate ? found.candidate->body : BodyID(),
          found.tracker.travel};
}

std::vector<Grab> System::grabs() const { return {state_->links.begin(), state_->links.end()}; }

std::optional<Stroke> System::stroke(JPH::BodyID body) const {
  const Body* held = state_->scene.find_present(body);
  if (held == nullptr || state_->holders(body).first == nullptr) return std::nullopt;
  const Driven& driven = state_->items.at(body).driven;
  if (driven.quiet_for > 0) return std::nullopt;
  return Stroke{driven.start, pose_of(*held)};
}

std::vector<Event> System::take_events() { return std::exchange(state_->events, {}); }

}  // namespace neonhold::grab
