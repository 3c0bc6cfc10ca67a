#include "aim.hpp"

namespace neonhold::grab {
namespace {

constexpr float arm_mass = 2;              // kg that recoil drives back with the gun, for each hand.
constexpr float slide_speed = 4;           // m/s.
constexpr float slack_travel = 1;          // m of hand movement that take up what a change of hands left.
constexpr float slack_speed = 22;          // m/s, the fastest mean speed at which slack is taken up.
constexpr float most_hidden_slack = 0.3F;  // m. More is too plain to leave until the hand moves.
constexpr float slack_turn = 4;            // Radians that do the same.
constexpr float kick_lifetimes = 7;        // A critically damped kick is down to 2% of its peak after so many.

float pitch_of(const Rig& rig, Grabbable::Kind kind) {
  if (kind == Grabbable::Kind::plain) return 0;
  return JPH::DegreesToRadians(kind == Grabbable::Kind::gun ? rig.gun_pitch : rig.blade_pitch);
}

/// The pose with this rotation that puts the body's point `local` at `world`.
Pose pinned(Quat rotation, Vec3 local, Vec3 world) { return {world - rotation * local, rotation}; }

/// One hand carries and rolls the thing, and the line to the other points it. Without grab points they share equally.
Pose two_handed(State& state, const Link& first, const Link& second) {
  const bool swapped = second.point < first.point;
  const Link& main = swapped ? second : first;
  const Link& other = swapped ? first : second;
  const Pose main_grip = grip_of(state, main);
  const Pose other_grip = grip_of(state, other);
  const Pose main_hand = state.tracked(main.hand());
  const Pose other_hand = state.tracked(other.hand());
  const float share = main.point ? 0 : 0.5F;
  const Quat wrists = blend(main_hand * main_grip.inverse(), other_hand * other_grip.inverse(), share).rotation;
  const Vec3 grips = other_grip.position - main_grip.position;
  const Vec3 hands = other_hand.position - main_hand.position;
  // Hands that are nearly together, as on a pistol, give no steady line.
  const float steering = saturate((std::min(grips.Length(), hands.Length()) - 0.05F) / 0.05F);
  const Quat steer = rotation_by(turn_of(Quat::sFromTo(wrists * grips, hands)) * steering);
  return pinned((steer * wrists).Normalized(), main_grip.position + grips * share, main_hand.position + hands * share);
}

Pose taut_aim(State& state, Holders holders) {
  if (holders.second != nullptr) return two_handed(state, *holders.first, *holders.second);
  return state.tracked(holders.first->hand()) * grip_of(state, *holders.first).inverse();
}

/// Moves a hand along its handle while its trigger is squeezed. The thing stays with the other hand, or where it is.
bool slide(State& state, Holders holders, Link& link, const Link* other) {
  const Tracker& tracker = state.hand(link.hand()).tracker;
  if (!link.point || link.glide > 0 || tracker.trigger < state.settings.grab.close_above) return false;
  const Vec3 handle = state.items.at(link.body).grabbable.points[*link.point].handle;
  if (handle.IsNearZero()) return false;
  const Quat rotation = taut_aim(state, holders).rotation;
  Vec3 shift = rotation.InverseRotate(state.rig_of(link).state.pose.rotation * tracker.twist.linear);
  shift *= state.settings.tick;
  if (other != nullptr) {
    const Pose held = pinned(rotation, grip_of(state, *other).position, state.tracked(other->hand()).position);
    shift = held.inverse() * state.tracked(link.hand()).position - grip_of(state, link).position;
  }
  link.along = fraction_along(handle * link.along + limited(shift, slide_speed * state.settings.tick), handle);
  return true;
}

/// One exact step of a critically damped spring. `decay` is e to the minus `rate` times `seconds`.
void relax(Vec3& offset, Vec3& velocity, float rate, float seconds, float decay) {
  const Vec3 drift = (velocity + offset * rate) * seconds;
  offset = (offset + drift) * decay;
  velocity = (velocity - drift * rate) * decay;
  if (offset.IsNearZero() && velocity.IsNearZero()) offset = velocity = Vec3::sZero();
}

void relax(Kick& kick, const Settings& settings) {
  const float rate = kick_lifetimes / settings.grab.recoil_seconds;
  const float x = rate * settings.tick;
  const float decay = 1 / (1 + x * (1 + x * (0.5F + x / 6)));  // A series, as libm's exp differs between machines.
  relax(kick.offset.linear, kick.velocity.linear, rate, settings.tick, decay);
  relax(kick.offset.angular, kick.velocity.angular, rate, settings.tick, decay);
}

}  // namespace

Pose grip_at(const Rig& rig, const Grabbable& grabbable, std::size_t point, float along) {
  const GrabPoint& place = grabbable.points[point];
  const Quat offset = Quat::sRotation(Vec3::sAxisX(), pitch_of(rig, grabbable.kind)) * place.extra_rotation;
  return {place.pose.position + place.handle * along, (place.pose.rotation * offset.Conjugated()).Normalized()};
}

Pose grip_of(State& state, const Link& link) {
  if (!link.point) return link.grip;
  return grip_at(state.rig_of(link), state.items.at(link.body).grabbable, *link.point, link.along);
}

Vec3 pivot_of(State& state, Holders holders) {
  const Vec3 first = grip_of(state, *holders.first).position;
  return holders.second == nullptr ? first : (first + grip_of(state, *holders.second).position) / 2;
}

Pose aim_of(State& state, Holders holders) {
  const Pose taut = taut_aim(state, holders);
  const Slack& slack = state.items.at(holders.first->body).slack;
  if (slack.left <= 0) return taut;
  const float share = ease(slack.left);
  const Vec3 pivot = pivot_of(state, holders);
  const Vec3 shift = state.rig_of(*holders.first).state.pose.rotation * slack.shift;
  return pinned((taut.rotation * rotation_by(slack.turn * share)).Normalized(), pivot, taut * pivot + shift * share);
}

void slacken(State& state, Holders holders, const Pose& pose, float seconds) {
  const Pose taut = taut_aim(state, holders);
  const Vec3 pivot = pivot_of(state, holders);
  const Vec3 shift = state.rig_of(*holders.first).state.pose.rotation.InverseRotate(pose * pivot - taut * pivot);
  if (shift.Length() > most_hidden_slack)
    seconds = std::max({seconds, state.settings.grab.glide, shift.Length() / slack_speed});
  state.items.at(holders.first->body).slack = {shift, turn_of(taut.rotation.Conjugated() * pose.rotation), 1, seconds};
}

void advance_aim(State& state, Holders holders) {
  const bool second_slid = holders.second != nullptr && slide(state, holders, *holders.second, holders.first);
  if (!second_slid) slide(state, holders, *holders.first, holders.second);
  Item& item = state.items.at(holders.first->body);
  const Twist& hand = state.hand(holders.first->hand()).tracker.twist;
  const float stir = hand.linear.Length() / slack_travel + hand.angular.Length() / slack_turn;
  const float rate = item.slack.seconds > 0 ? 1 / item.slack.seconds : std::max(stir - 0.2F, 0.0F);  // Not tremor.
  item.slack.left = std::max(item.slack.left - rate * state.settings.tick, 0.0F);
  relax(item.kick, state.settings);
}

void add_recoil(State& state, BodyID gun, const Recoil& recoil) {
  const Holders holders = state.holders(gun);
  const Body* body = state.scene.find_present(gun);
  if (holders.first == nullptr || body == nullptr || !body->IsDynamic()) return;
  if (!is_sound(Pose{Vec3(recoil.rise, recoil.impulse, 0), recoil.barrel})) return;
  const float share = holders.second == nullptr ? 1 : 2.0F / 3;
  const float rate = kick_lifetimes / state.settings.grab.recoil_seconds;
  constexpr float euler = 2.7182818F;  // The spring peaks at its first speed over its rate times e.
  Twist& velocity = state.items.at(gun).kick.velocity;
  velocity.angular += recoil.barrel * Vec3(JPH::DegreesToRadians(recoil.rise) * share * rate * euler, 0, 0);
  velocity.linear += recoil.barrel * Vec3(0, 0, recoil.impulse * share / (mass_of(*body) + arm_mass));
  for (const Link* link : {holders.first, holders.second}) {
    if (link != nullptr) state.events.push_back({Event::Kind::recoil, link->by, gun, {share, 0.06F}, {}});
  }
}

Pose kick_pose(const Kick& kick, Vec3 pivot) {
  return pinned(rotation_by(kick.offset.angular), pivot, pivot + kick.offset.linear);
}

}  // namespace neonhold::grab
