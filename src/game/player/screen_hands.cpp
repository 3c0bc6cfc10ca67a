#include "game/player/rig.hpp"

namespace neonhold {
namespace {

using Cut = ScreenHands::Cut;
using Move = ScreenHands::Move;

// Seconds, for a thing of kNimbleMass or less. A heavier one is slower.
constexpr std::array kMoveSeconds{0.0F, 0.13F, 0.2F, 0.24F};
constexpr float kNimbleMass = 2;    // kg
constexpr float kArm = 0.6F;        // m
constexpr float kSettling = 0.14F;  // Of the way to its stance, each tick.
constexpr float kRung = 0.7F;       // m that a climbing hand pulls through.
constexpr Vec3 kIdleLeft{-0.32F, -0.62F, -0.22F};

float smooth(float share) { return share * share * (3 - 2 * share); }

bool cuts(const PropDef* held) { return held != nullptr && held->kind != PropKind::gun && !held->points.empty(); }

Pose stance_for(const PropDef* held, bool both_hands) {
  if (cuts(held)) return {{0.36F, -0.38F, -0.5F}, rotation_from_turn({48, -14, 0})};
  if (held == nullptr || held->kind != PropKind::gun) return {{0.28F, -0.32F, -0.55F}, {}};
  return {{0.2F, -0.25F, both_hands ? -0.3F : -0.44F}, rotation_from_turn({1, 1, 0})};
}

/// Each cut is an arc about a shoulder on the side that it comes from, through the crosshair at a blade's length.
Pose along_cut(Cut cut, float share) {
  const float side = cut == Cut::backhand ? -1 : 1;
  const bool down = cut == Cut::downward;
  const Vec3 shoulder = down ? Vec3(0.14F, 0.14F, 0) : Vec3(0.16F * side, -0.14F, 0);
  const Vec3 turn =
      down ? Vec3(glm::mix(62.0F, -60.0F, share), 5, 0) : Vec3(5, glm::mix(-58.0F, 70.0F, share) * side, 0);
  const Quat arm = rotation_from_turn(turn);
  return {shoulder + arm * kForward * kArm, down ? arm : arm * rotation_about(kForward, 90 * side)};
}

/// The blade is raised on its way from one pose to another, which keeps it clear of what is in front.
Pose carried(const Pose& from, const Pose& to, float share) {
  const Pose raised{glm::mix(from.position, to.position, 0.5F) * Vec3(1, 1, 0.7F), rotation_from_turn({85, 0, 0})};
  const bool crosses = from.position.x * to.position.x < 0;
  return crosses ? blend(blend(from, raised, share), blend(raised, to, share), share) : blend(from, to, share);
}

/// A second press soon after a cut across comes back from the other side.
void read_buttons(ScreenHands& hands, const Rig& rig) {
  const bool follows = hands.move != Move::rest && hands.cut == Cut::forehand;
  if (rig.pressed(Button::fire)) hands.next = follows ? Cut::backhand : Cut::forehand;
  if (rig.pressed(Button::alt)) hands.next = Cut::downward;
  if (hands.next || hands.move != Move::rest) return;
  if (rig.command.held(Button::fire)) hands.next = Cut::forehand;
  if (rig.command.held(Button::alt)) hands.next = Cut::downward;
}

Pose swing(ScreenHands& hands, const Pose& stance, float tempo, Tick tick) {
  const auto progress = [&] {
    return static_cast<float>(tick - hands.since) * kTickSeconds /
           (kMoveSeconds[std::to_underlying(hands.move)] * tempo);
  };
  if (hands.move != Move::rest && progress() > 1) {
    hands.begin(hands.move == Move::wind ? Move::cut : hands.move == Move::cut ? Move::back : Move::rest, tick - 1);
  }
  if (hands.next && (hands.move == Move::rest || (hands.move == Move::back && progress() > 0.4F))) {
    hands.cut = *std::exchange(hands.next, std::nullopt);
    ++hands.cuts;
    hands.begin(Move::wind, tick - 1);
  }
  if (hands.move == Move::rest) return blend(*hands.right, stance, kSettling);
  const float share = smooth(progress());
  if (hands.move == Move::cut) return along_cut(hands.cut, share);
  return carried(hands.from, hands.move == Move::wind ? along_cut(hands.cut, 0) : stance, share);
}

/// Hand over hand: each stays on the wall while the body rises by a rung, and then reaches up.
Pose on_wall(const Rig& rig, float side) {
  const float phase = glm::fract(rig.mover.feet.y / (1.5F * kRung) + side / 4);
  const float height = phase < 2.0F / 3 ? 1 - phase * 1.5F : (phase - 2.0F / 3) * 3;
  const Quat facing = glm::conjugate(rig.space().rotation) * rotation_from_turn(turn_toward(-rig.screen->hold->normal));
  const Vec3 place{0.22F * side, 1.25F + kRung * height, 0.05F - rig.def->body.radius};
  return {facing * place, facing * rotation_from_turn({75, 0, 0}) * rotation_about(kForward, -90 * side)};
}

}  // namespace

std::array<Pose, 2> pose_screen_hands(Rig& rig, const PropDef* held, bool both_hands, Tick tick) {
  ScreenHands& hands = *rig.screen;
  if (hands.hold) return {on_wall(rig, -1), on_wall(rig, 1)};
  const Pose stance = stance_for(held, both_hands);
  hands.right = hands.right.value_or(stance);
  if (cuts(held)) {
    read_buttons(hands, rig);
  } else {
    hands.move = Move::rest;
    hands.next.reset();
  }
  hands.right = swing(hands, stance, held != nullptr ? std::sqrt(std::max(held->mass / kNimbleMass, 1.0F)) : 1, tick);
  const Pose eye{rig.mover.eye(rig.def->body) - rig.mover.feet, rotation_about(kRight, rig.command.pitch())};
  const Pose right = eye * *hands.right;
  if (!both_hands) return {eye * Pose{kIdleLeft, {}}, right};
  return {right * held->points[0].pose.inverse() * held->points[1].pose, right};
}

}  // namespace neonhold
