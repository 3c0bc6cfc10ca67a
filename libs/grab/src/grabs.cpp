#include "grabs.hpp"

#include "aim.hpp"
#include "candidates.hpp"

#include <utility>

namespace neonhold::grab {
namespace {

constexpr float held_max_spin = 120;     // Radians a second. Jolt's default of 47 is less than a wrist and a turn.
constexpr float follow_through = 0.25F;  // s in which a hand cannot bat what it has just thrown.
constexpr float clear_throw = 1;         // m/s. Less than this shades into a drop, which starts at rest.

/// Makes the body what its grabs need: loose, held by hands, or stowed in a socket.
void lend(State& state, BodyID id) {
  Item& item = state.items.at(id);
  Body* body = state.scene.find(id);
  const Link* link = state.first_link_to(id);
  JPH::BodyInterface& bodies = state.scene.bodies();
  item.lying_for = 0;
  if (const std::optional<Loan> loan = std::exchange(item.loan, std::nullopt); loan && body != nullptr) {
    if (loan->stowed) {
      body->SetIsSensor(false);
      bodies.SetMotionType(id, JPH::EMotionType::Dynamic, JPH::EActivation::DontActivate);
    }

    bodies.SetMotionQuality(id, JPH::EMotionQuality::LinearCast);  // Or a throw would pass through a thin wall.
    body->GetMotionPropertiesUnchecked()->SetMaxAngularVelocity(loan->max_spin);
    if (body->IsInBroadPhase()) bodies.ActivateBody(id);
  }
  if (link == nullptr || link->kind == Link::Kind::climbs || body == nullptr || body->IsStatic()) return;
  JPH::MotionProperties& motion = *body->GetMotionProperties();
  item.own_layer = item.own_layer.value_or(body->GetObjectLayer());
  item.loan = {motion.GetMaxAngularVelocity(), link->kind == Link::Kind::stows};
  bodies.SetObjectLayer(id, state.scene.layers().held);
  bodies.SetMotionQuality(id, JPH::EMotionQuality::Discrete);  // The sweep does better.
  motion.SetMaxAngularVelocity(held_max_spin);
  if (!item.loan->stowed) return;
  body->SetIsSensor(true);
  bodies.SetMotionType(id, JPH::EMotionType::Kinematic, JPH::EActivation::DontActivate);
  state.scene.set_twist(*body, {});
}

void begin(State& state, const Link& link) {
  state.links.push_back(link);
  lend(state, link.body);
  const Pulse pulse = link.kind == Link::Kind::stows ? Pulse{} : Pulse{0.5F, 0.04F};
  state.events.push_back({Event::Kind::grab, link.by, link.body, pulse, {}});
}

Pose socket_pose(const State& state, const Socket& socket) {
  return socket.rig ? state.rigs.at(*socket.rig).state.pose * socket.pose : socket.pose;
}

bool would_take(State& state, SocketId id, const Item& item) {
  const auto socket = state.sockets.find(id);
  return socket != state.sockets.end() && (socket->second.accepts & item.grabbable.tags) != 0 &&
         state.link_of(id) == nullptr;
}

void stow(State& state, SocketId socket, const Body& body, float glide) {
  Link link;
  link.by = socket;
  link.body = body.GetID();
  if (!state.items.at(link.body).grabbable.points.empty()) link.point = 0;
  link.kind = Link::Kind::stows;
  link.glide = glide;
  link.origin = socket_pose(state, state.sockets.at(socket)).inverse() * pose_of(body);
  begin(state, link);
}

void carry_stowed(State& state, const Link& link) {
  const std::vector<GrabPoint>& points = state.items.at(link.body).grabbable.points;
  Pose seat = points.empty() ? Pose{} : points.front().pose.inverse();
  if (link.glide > 0) seat = blend(seat, link.origin, ease(link.glide / state.settings.grab.glide));
  const Pose pose = socket_pose(state, state.sockets.at(std::get<SocketId>(link.by))) * seat;
  state.scene.bodies().SetPositionAndRotationWhenChanged(link.body, pose.position, pose.rotation,
                                                         JPH::EActivation::DontActivate);
}

/// The nearest free socket that takes the body and has it, or the hand that let go of it, within reach.
std::optional<SocketId> socket_for(State& state, const Hand& hand, const Body& body) {
  std::optional<SocketId> best;
  float least = FLT_MAX;
  for (const auto& [id, socket] : state.sockets) {
    const Vec3 mouth = socket_pose(state, socket).position;
    const float gap = std::min(distance(mouth, hand.pose.position), distance(mouth, body.GetCenterOfMassPosition()));
    if (gap > socket.reach || gap >= least || !would_take(state, id, state.items.at(body.GetID()))) continue;
    best = id;
    least = gap;
  }
  return best;
}

void start_driving(Item& item, const Rig& rig, const Body& body) {
  item.kick = {};
  item.driven = {.aim = rig.state.pose.inverse() * pose_of(body),
                 .target = pose_of(body),
                 .carry = twist_of(body),
                 .start = pose_of(body)};
}

void take(State& state, Hand& hand, Candidate candidate, float glide) {
  const Body& body = *state.scene.find(candidate.body);
  const Link* holder = state.first_link_to(candidate.body);
  if (holder != nullptr && holder->kind == Link::Kind::stows) release(state, holder->by);
  const Holders before = state.holders(candidate.body);
  const Pose pose = before.first == nullptr ? pose_of(body) : aim_of(state, before);
  Link::Kind kind = before.first == nullptr ? Link::Kind::fetches : Link::Kind::joins;
  if (state.is_fixed(body)) kind = Link::Kind::climbs;
  begin(state, {{hand.id, candidate.body, candidate.point}, kind, candidate.grip, candidate.along, glide, {}});
  hand.candidate.reset();
  hand.eager_for = 0;
  if (kind == Link::Kind::climbs) return;
  hand.overlaps.push_back({candidate.body, glide});
  Item& item = state.items.at(candidate.body);
  if (kind == Link::Kind::fetches) start_driving(item, state.rigs.at(hand.id.rig), body);
  slacken(state, state.holders(candidate.body), pose, std::max(glide, state.settings.tick));
}

/// The player opened the hand: fling the body off a hold, put the thing in a socket, or throw it.
void let_go(State& state, Hand& hand, const Link link) {
  release(state, hand.id);
  Rig& rig = state.rigs.at(hand.id.rig);
  const Body& body = *state.scene.find(link.body);
  const Twist peak = hand.tracker.peak();
  const Vec3 velocity = rig.state.pose.rotation * peak.linear;
  if (link.kind == Link::Kind::climbs) {
    rig.climb.fling = body.GetPointVelocity(hand.pose.position) - limited(velocity, state.settings.body.max_speed);
    return;
  }
  if (state.first_link_to(link.body) != nullptr) return;
  if (const std::optional<SocketId> socket = socket_for(state, hand, body)) {
    stow(state, *socket, body, state.settings.grab.glide);
    return;
  }
  const float top_speed = state.settings.grab.throw_impulse / mass_of(body);
  const Vec3 spin = limited(rig.state.pose.rotation * peak.angular, 2 * top_speed);
  // Jolt adds a whole tick of gravity before it moves a body. Taking half back puts a throw on the true parabola.
  const Vec3 lift = state.scene.gravity() * (-state.settings.tick / 2 * saturate(velocity.Length() / clear_throw));
  state.scene.set_twist(body, {rig.state.velocity + limited(velocity, top_speed) + lift, spin});
}

bool is_inside_player(const State& state, BodyID id) {
  const Body* body = state.scene.find_present(id);
  if (body == nullptr || !body->IsDynamic()) return false;
  const Pose centre{Vec3(0, state.settings.body.height / 2, 0)};
  return std::ranges::any_of(state.rigs, [&](const auto& rig) {
    const auto surface =
        nearest(*state.capsule, rig.second.state.pose * centre, *body->GetShape(), centre_of(*body), 0);
    return surface && rig.second.state.ground != id;
  });
}

void restore_layer(const State& state, BodyID id, Item& item) {
  if (item.own_layer && state.scene.find(id) != nullptr) state.scene.bodies().SetObjectLayer(id, *item.own_layer);
  item.own_layer.reset();
}

bool is_invalid(State& state, const Link& link) {
  if (state.is_frozen(link) && state.scene.find(link.body) != nullptr) return false;
  const Body* body = state.scene.find_present(link.body);
  if (body == nullptr) return true;
  if (link.kind == Link::Kind::stows) return false;
  if (link.kind == Link::Kind::climbs) return !state.is_fixed(*body);
  return state.is_fixed(*body) || !body->IsDynamic() || state.rig_of(link).state.ground == link.body;
}

}  // namespace

void follow_grip(State& state, Hand& hand) {
  const GrabSettings& settings = state.settings.grab;
  if (!hand.tracker.live || hand.tracker.jumped) return;
  if (std::exchange(hand.thawed, false)) hand.closed = hand.tracker.grip >= settings.open_below;
  const bool was_closed = hand.closed;
  hand.closed = was_closed ? hand.tracker.grip >= settings.open_below : hand.tracker.grip > settings.close_above;
  hand.eager_for = hand.closed && !was_closed ? settings.grace + state.settings.tick : hand.eager_for;
  hand.eager_for = hand.closed ? std::max(hand.eager_for - state.settings.tick, 0.0F) : 0;
  if (const Link* link = state.link_of(hand.id)) {
    hand.eager_for = 0;
    if (was_closed && !hand.closed) let_go(state, hand, *link);
  } else if (hand.closed && (!was_closed || hand.eager_for > 0)) {
    if (const std::optional<Candidate> candidate = find_candidate(state, hand)) {
      take(state, hand, *candidate, candidate->far ? settings.far_glide : settings.glide);
    }
  }
}

bool give(State& state, const Grabber& grabber, BodyID id) {
  const auto* socket = std::get_if<SocketId>(&grabber);
  Hand* hand = socket == nullptr ? &state.hand(std::get<HandId>(grabber)) : nullptr;
  const std::uint32_t accepts = socket == nullptr ? 0 : state.sockets.at(*socket).accepts;
  const Body* body = state.scene.find_present(id);
  const auto item = state.items.find(id);
  if (body == nullptr || item == state.items.end() || state.is_fixed(*body)) return false;
  if (state.link_of(grabber) != nullptr || (hand != nullptr && state.rigs.at(hand->id.rig).frozen)) return false;
  const Grabbable& grabbable = item->second.grabbable;
  if (socket != nullptr) {
    if ((accepts & grabbable.tags) == 0) return false;
    release_all(state, id);
    stow(state, *socket, *body, 0);
    carry_stowed(state, state.links.back());
    return true;
  }
  if (!grabbable.points.empty() && !first_point(state, *hand, *body, true)) return false;
  release_all(state, id);
  take(state, *hand, {.body = id, .point = first_point(state, *hand, *body, true)}, 0);
  item->second.slack = {};
  item->second.driven.displaced = true;
  return true;
}

bool fetch(State& state, Hand& hand, BodyID id) {
  const Body* body = state.scene.find_present(id);
  if (body == nullptr || !state.items.contains(id) || state.is_fixed(*body)) return false;
  if (state.link_of(hand.id) != nullptr || state.rigs.at(hand.id.rig).frozen) return false;
  const std::optional<Candidate> candidate = candidate_on(state, hand, *body);
  if (!candidate) return false;
  take(state, hand, *candidate, candidate->far ? state.settings.grab.far_glide : state.settings.grab.glide);
  return true;
}

void put_back(const State& state, BodyID id) {
  const Body* body = state.scene.find(id);
  if (body != nullptr && !body->IsInBroadPhase()) state.scene.bodies().AddBody(id, JPH::EActivation::Activate);
}

void release(State& state, const Grabber grabber) {
  const Link* found = state.link_of(grabber);
  if (found == nullptr) return;
  const Link link = *found;
  const Pose aim = link.carries() ? aim_of(state, state.holders(link.body)) : Pose{};
  std::erase_if(state.links, [&](const Link& other) { return other.by == grabber; });
  if (link.carries() && state.is_frozen(link) && state.first_link_to(link.body) == nullptr) put_back(state, link.body);
  lend(state, link.body);
  const Pulse pulse = link.kind == Link::Kind::stows ? Pulse{} : Pulse{0.2F, 0.02F};
  state.events.push_back({Event::Kind::release, link.by, link.body, pulse, {}});
  if (!link.carries()) return;
  state.hand(link.hand()).overlaps.push_back({link.body, follow_through});
  const Rig& rig = state.rig_of(link);
  if (const Holders rest = state.holders(link.body); rest.first != nullptr) {
    Driven& driven = state.items.at(link.body).driven;
    const Rig& keeper = state.rig_of(*rest.first);
    if (&keeper != &rig) driven.aim = keeper.state.pose.inverse() * driven.target;
    // A hand that left by a jump aimed the thing somewhere that it never was.
    const bool reached = distance(aim.position, driven.target.position) < state.settings.hand.lost_distance / 2;
    slacken(state, rest, reached ? aim : driven.target, rest.first->glide);
  } else if (const Body* body = state.scene.find_present(link.body); body != nullptr && body->IsDynamic()) {
    state.scene.set_twist(*body, {rig.state.velocity});
  }
}

void release_all(State& state, BodyID body) {
  while (const Link* link = state.first_link_to(body)) release(state, link->by);
}

void release_invalid(State& state) {
  for (std::size_t index = 0; index < state.links.size();) {
    if (is_invalid(state, state.links[index])) {
      release(state, state.links[index].by);
    } else {
      ++index;
    }
  }
}

void forget(State& state, BodyID body) {
  release_all(state, body);
  if (auto item = state.items.extract(body)) restore_layer(state, body, item.mapped());
}

void update_loose_things(State& state) {
  std::erase_if(state.items, [&](const auto& item) { return state.scene.find(item.first) == nullptr; });
  for (auto& [id, item] : state.items) {
    if (item.own_layer && !item.loan && !is_inside_player(state, id)) restore_layer(state, id, item);
  }
}

void update_sockets(State& state) {
  for (auto& [id, item] : state.items) {
    if (!item.grabbable.home || state.first_link_to(id) != nullptr) continue;
    const Body* body = state.scene.find_present(id);
    if (body == nullptr || state.is_fixed(*body)) continue;
    item.lying_for += state.settings.tick;
    if (item.lying_for >= state.settings.grab.return_after && would_take(state, *item.grabbable.home, item)) {
      stow(state, *item.grabbable.home, *body, state.settings.grab.glide);
    }
  }
  for (const Link& link : state.links) {
    if (link.kind == Link::Kind::stows) carry_stowed(state, link);
  }
}

}  // namespace neonhold::grab
