#include "aim.hpp"
#include "drive.hpp"
#include "grabs.hpp"
#include "step.hpp"

#include <Jolt/Physics/PhysicsSystem.h>
#include <utility>

namespace neonhold::grab {
namespace {

constexpr float calm_seconds = 0.15F;  // After a jump of any kind, contacts are not blows for so long.
constexpr float clearance = 0.02F;     // m by which a hand must be out of a thing to be solid to it again.
constexpr float handle_range = 0.15F;  // m from a grab point within which an open hand goes round the handle.
constexpr float snag_distance = 0.2F;
constexpr float glide_speed = 35;  // m/s, and radians a second: enough for 8 m and a half turn in the default times.
constexpr float glide_spin = 35;

/// One tick's orders for a driven body.
struct Order {
  Body& body;
  Driven& driven;
  const Rig& rig;
  Vec3 pivot;
  Pose aim;   ///< In the world.
  Pose kick;  ///< Recoil, on top of the aim.

  [[nodiscard]] Pose target() const { return aim * kick; }
  /// The target as it was at the start of the tick, had it moved only with the rig.
  [[nodiscard]] Pose rewound(float tick) const { return advanced(target(), {rig.state.velocity}, -tick); }
};

/// The pose nearest to `wanted` that is clear and in the player's sight: there, drawn back, or else held upright.
std::optional<Pose> find_room(const State& state, const Order& order, const Pose& wanted) {
  const Vec3 shoulders = order.rig.shoulders();
  const Vec3 length = wanted.rotation * (order.body.GetShape()->GetCenterOfMass() - order.pivot);
  const Quat upright = (Quat::sFromTo(length, Vec3::sAxisY()) * wanted.rotation).Normalized();
  for (const Quat rotation : {wanted.rotation, upright}) {
    for (const float out : {1.0F, 0.8F, 0.6F, 0.4F, 0.2F, 0.0F}) {
      const Vec3 hand = shoulders + (wanted * order.pivot - shoulders) * out;
      const Pose pose{hand - rotation * order.pivot, rotation};
      if (state.scene.in_sight(shoulders, hand) && state.scene.fits(*order.body.GetShape(), pose)) return pose;
    }
  }
  return std::nullopt;
}

/// Starts the body afresh at `pose`, at rest within the rig.
void relocate(const State& state, const Order& order, const Pose& pose) {
  state.scene.put(order.body, pose);
  state.scene.set_twist(order.body, {order.rig.state.velocity});
  order.driven.aim = order.rig.state.pose.inverse() * order.aim;
  order.driven.target = order.rewound(state.settings.tick);
  order.driven.carry = {order.rig.state.velocity};
  order.driven.lost_for = 0;
  order.driven.quiet_for = calm_seconds;
}

/// Counts how long `astray` has been true, and says whether that is long enough to give up.
bool has_lost(const State& state, Driven& driven, bool astray) {
  driven.lost_for = astray ? driven.lost_for + state.settings.tick : 0;
  return astray && driven.lost_for >= state.settings.hand.lost_seconds;
}

/// Walking, turning, recoil and gliding cost no strength: only the hands' own movement within the rig does.
void start_joint(State& state, const Order& order, bool gliding, int hands, float spread) {
  Driven& driven = order.driven;
  const Pose pivot{order.pivot};
  const Pose from = driven.target * pivot;
  const Pose carried = order.rig.state.pose * driven.aim * order.kick * pivot;
  Twist carry = twist_between(from, carried, state.settings.tick);
  if (gliding) {
    const Twist glide = twist_between(carried, order.target() * pivot, state.settings.tick);
    carry = {carry.linear + limited(glide.linear, glide_speed), carry.angular + limited(glide.angular, glide_spin)};
  }
  const Twist change{carry.linear - driven.carry.linear, carry.angular - driven.carry.angular};
  state.scene.bodies().ActivateBody(order.body.GetID());
  order.body.ResetSleepTimer();
  const Course course{order.pivot, from, order.target() * pivot, change, hands, spread};
  state.joints.push_back(drive(order.body, course, state.scene.gravity(), state.settings));
  state.scene.physics().AddConstraint(state.joints.back());
  driven.aim = order.rig.state.pose.inverse() * order.aim;
  driven.target = order.target();
  driven.carry = carry;
  driven.start = pose_of(order.body);
  driven.intent = twist_of(order.body);
  driven.quiet_for = gliding ? calm_seconds / 2 : std::max(driven.quiet_for - state.settings.tick, 0.0F);
}

/// Whether a thing that was left behind could have come straight to the hand, and could be held there.
bool can_follow(const State& state, const Order& order, const Pose& place) {
  return mass_of(order.body) * state.scene.gravity().Length() < state.settings.hand.force &&
         state.scene.in_sight(pose_of(order.body) * order.pivot, place * order.pivot) &&
         state.scene.fits(*order.body.GetShape(), place);
}

/// Brings a thing along after a jump or a snag. False if it cannot come.
bool keep_up(State& state, const Order& order, bool gliding) {
  const Pose place = order.rewound(state.settings.tick);
  const float error = distance(pose_of(order.body) * order.pivot, place * order.pivot);
  const bool astray = error > state.settings.hand.lost_distance;
  if (std::exchange(order.driven.displaced, false)) {
    const std::optional<Pose> room = find_room(state, order, place);
    if (room || !astray) relocate(state, order, room.value_or(pose_of(order.body)));
    return room || !astray;
  }
  if (!has_lost(state, order.driven, astray && !gliding)) return true;
  if (!can_follow(state, order, place)) return false;
  relocate(state, order, place);
  return true;
}

void drive_item(State& state, BodyID id, Item& item) {
  const Holders holders = state.holders(id);
  if (holders.first == nullptr || state.is_frozen(*holders.first)) return;
  advance_aim(state, holders);
  for (const Link* link : {holders.first, holders.second}) {
    if (link == nullptr) continue;
    const Tracker& tracker = state.hand(link->hand()).tracker;
    item.driven.displaced |= tracker.jumped || state.rig_of(*link).displaced;
    if (tracker.spun) item.driven.quiet_for = 2 * calm_seconds;
  }
  const Vec3 pivot = pivot_of(state, holders);
  const Order order{*state.scene.find(id),        item.driven,
                    state.rig_of(*holders.first), pivot,
                    aim_of(state, holders),       kick_pose(item.kick, pivot)};
  const bool gliding = holders.first->kind == Link::Kind::fetches && holders.first->glide > 0;
  if (!keep_up(state, order, gliding)) {
    release_all(state, id);
    state.scene.set_twist(order.body, {});
    return;
  }
  const float spread = 2 * distance(pivot, grip_of(state, *holders.first).position);
  start_joint(state, order, gliding, holders.second == nullptr ? 1 : 2, spread);
}

/// Opens hands that have been pulled off a hold, or off a thing that the other hand keeps.
void release_overstretched(State& state, const Rig& rig, const Hand& hand) {
  const Link* link = state.link_of(hand.id);
  if (link == nullptr || rig.frozen) return;
  const Holders holders = state.holders(link->body);
  if (link->carries() && holders.second == nullptr) return;
  const Pose body = link->carries() ? aim_of(state, holders) : pose_of(*state.scene.find(link->body));
  const float stretch = distance(body * grip_of(state, *link).position, rig.tracked(hand).position);
  if (stretch > state.settings.hand.lost_distance) release(state, hand.id);
}

/// A hand that holds something is part of it, and its own body leaves the simulation. True if it is in.
bool embody(State& state, const Order& order, const Hand& hand) {
  const Link* link = state.link_of(hand.id);
  const bool wanted = link == nullptr || link->glide > 0;
  if (wanted == hand.body->IsInBroadPhase()) return wanted;
  if (!wanted) {
    state.scene.bodies().RemoveBody(hand.body->GetID());
    return false;
  }
  state.scene.bodies().AddBody(hand.body->GetID(), JPH::EActivation::Activate);
  relocate(state, order, hand.pose);
  return true;
}

bool overlaps(const Hand& hand, const Body& other) {
  return nearest(*hand.body->GetShape(), centre_of(*hand.body), *other.GetShape(), centre_of(other), clearance)
      .has_value();
}

/// Returns a hand that has jumped, is caught far away, or is hooked behind something. True if it was moved.
bool recover(State& state, const Order& order, const Hand& hand) {
  const Scene& scene = state.scene;
  const Pose place = order.rewound(state.settings.tick);
  if (std::exchange(order.driven.displaced, false) || hand.tracker.jumped || order.rig.displaced) {
    relocate(state, order, find_room(state, order, place).value_or(Pose{order.rig.shoulders(), place.rotation}));
    return true;
  }
  const Vec3 shoulders = order.rig.shoulders();
  const float error = distance(order.body.GetPosition(), place.position);
  const bool hooked = error > snag_distance && !scene.in_sight(shoulders, order.body.GetPosition()) &&
                      scene.in_sight(shoulders, place.position);
  if (!has_lost(state, order.driven, hooked || error > state.settings.hand.lost_distance)) return false;
  order.driven.lost_for = 0;
  const std::optional<Pose> room = scene.fits(*order.body.GetShape(), place) ? place : find_room(state, order, place);
  if (!room || distance(room->position, place.position) > error - snag_distance) return false;
  relocate(state, order, *room);
  return true;
}

/// A hand passes through what it has let go of, landed in, is reaching for by the handle, or stands on.
/// It is a sensor meanwhile, which needs no contact listener or group filter; the sweep keeps it out of all else.
void update_overlaps(State& state, const Rig& rig, Hand& hand, bool landed) {
  const auto pass_through = [&](const Body* other) {
    if (other == nullptr || !other->IsDynamic() || state.is_fixed(*other)) return;
    if (std::ranges::find(hand.overlaps, other->GetID(), &Overlap::body) != hand.overlaps.end()) return;
    hand.overlaps.push_back({other->GetID(), 0});
  };
  std::erase_if(hand.overlaps, [&](const Overlap& overlap) {
    const Body* other = state.scene.find_present(overlap.body);
    return other == nullptr || (overlap.at_least <= 0 && !overlaps(hand, *other));
  });
  if (landed) {
    for (const Body* other : state.scene.neighbours(*hand.body, hand.body->GetWorldSpaceBounds())) pass_through(other);
  }
  if (hand.candidate && hand.candidate->point && !hand.candidate->far && hand.candidate->cost < handle_range) {
    pass_through(state.scene.find_present(hand.candidate->body));
  }
  pass_through(state.scene.find_present(rig.state.ground));
  hand.body->SetIsSensor(!hand.overlaps.empty());
}

void drive_hand(State& state, const Rig& rig, Hand& hand) {
  if (rig.frozen) return;
  for (Overlap& overlap : hand.overlaps) overlap.at_least -= state.settings.tick;
  const Order order{*hand.body, hand.driven, rig, Vec3::sZero(), rig.tracked(hand), {}};
  if (!embody(state, order, hand)) {
    hand.overlaps.clear();
    return;
  }
  update_overlaps(state, rig, hand, recover(state, order, hand));
  start_joint(state, order, false, 1, 0);
}

}  // namespace

void start_joints(State& state) {
  for (auto& [id, rig] : state.rigs) {
    for (const Hand& hand : rig.hands) release_overstretched(state, rig, hand);
  }
  for (auto& [id, item] : state.items) drive_item(state, id, item);
  for (auto& [id, rig] : state.rigs) {
    for (Hand& hand : rig.hands) drive_hand(state, rig, hand);
  }
}

void stop_joints(State& state) {
  for (JPH::Constraint* joint : state.joints) state.scene.physics().RemoveConstraint(joint);
  state.joints.clear();
}

}  // namespace neonhold::grab
