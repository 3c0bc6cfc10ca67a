#include "xr/steering.hpp"

#include "view/stride.hpp"

namespace neonhold::xr {
namespace {

constexpr float kDeadZone = 0.2F;
constexpr float kPushed = 0.7F;  // A stick or a grip, from here on,
constexpr float kLetGo = 0.35F;  // until it is back here.
constexpr float kTriggerUp = 0.2F;
constexpr float kDuck = 0.6F;          // m
constexpr float kDuckSpeed = 3;        // m/s
constexpr float kCrouchedEye = 1.15F;  // m
constexpr double kNeverAStall = 0.05;  // s
constexpr double kStall = 2.5;         // Times the frame before. The game skips most of such a frame.

bool latched(bool was, float value) { return value > (was ? kLetGo : kPushed); }

float beyond_dead_zone(float push) { return std::clamp((push - kDeadZone) / (1 - kDeadZone), 0.0F, 1.0F); }

bool closed(const Tracker& hand) { return static_cast<float>(hand.grip) / kSqueezeSteps > 0.5F; }

std::int16_t pitch_steps(float degrees) {
  return static_cast<std::int16_t>(std::lround(degrees * kPitchStepsPerDegree));
}

}  // namespace

void Steering::sense(const Sample& sample, const VrSettings& settings, bool playing) {
  if (settings.seated != settings_.seated) seated_eye_.reset();
  settings_ = settings;
  earlier_ = latest_;
  sense_head(sample);
  for (const std::size_t hand : kHands) sense_hand(hand, sample.controllers[hand], playing);
  set_height();
  const bool stalled = sample.seconds > std::max(kNeverAStall, kStall * std::exchange(frame_seconds_, sample.seconds));
  if (!stalled && playing && !sample.recentred) return;
  earlier_ = latest_;
  jumped_ = true;
}

void Steering::sense_head(const Sample& sample) {
  floor_known_ = sample.floor_known;
  if (!sample.head) return;
  if (!std::exchange(head_seen_, true) || sample.recentred) {
    room_.recentre(latest_.head, *sample.head);
    earlier_.head = *sample.head;
    seated_eye_.reset();
  }
  latest_.head = *sample.head;
}

void Steering::sense_hand(std::size_t hand, const Controller& controller, bool playing) {
  Controller& latest = latest_.controllers[hand];
  if (controller.tracked) {
    if (!latest.tracked) earlier_.controllers[hand] = controller;
    latest = controller;
  } else {
    latest = {.hand = latest.hand, .pointer = latest.pointer, .fist_pitch = latest.fist_pitch};
  }
  Carry& carry = carry_[hand];
  if (!playing || !controller.tracked) {
    carry = {.holds = closed(last_.hands[hand])};
    return;
  }
  if (std::min(controller.grip, earlier_.controllers[hand].grip) > kPushed) carry.holds = false;
  if (controller.trigger < kTriggerUp && !controller.lower && !controller.upper) carry.muted = false;
}

void Steering::set_height() {
  if (!seated_eye_) seated_eye_ = latest_.head.position.y;
  const float lift = settings_.seated || !floor_known_ ? kStandingEye - *seated_eye_ : settings_.height_offset;
  if (std::exchange(lift_, lift) == lift) return;
  room_.set_lift(lift_ - duck_);
  room_.cut();
  jumped_ = true;
}

float Steering::calibrate() {
  seated_eye_.reset();
  return std::clamp(kStandingEye - latest_.head.position.y, kHeightOffsetRange.least, kHeightOffsetRange.most);
}

Command at_rest(bool left_handed) {
  Command command{.head = {.pose = PackedPose::pack({kUp * kStandingEye}), .tracked = true}};
  command.set(Button::left_handed, left_handed);
  for (const std::size_t hand : kHands)
    command.hands[hand] = {.pose = PackedPose::pack({kRestingHands[hand]}), .tracked = true};
  return command;
}

void Steering::begin(const PlayerView& player, float heading) {
  last_ = at_rest(settings_.left_handed);
  for (Tracker& hand : last_.hands) hand.tracked = false;
  seated_eye_.reset();
  set_height();
  take_body(player, heading);
}

void Steering::take_body(const PlayerView& player, float heading) {
  carry_ = {};
  room_.enter(player, latest_.head, heading);
  earlier_ = latest_;
  jumped_ = true;
}

Command Steering::command(float share) {
  const Pose head = blend(earlier_.head, latest_.head, share);
  const Vec2 stick = latest_.controllers[main_hand(settings_.left_handed)].stick;
  turn(stick, head.position);
  const float wanted_duck = stick.y < -kPushed ? kDuck : 0;
  duck_ += std::clamp(wanted_duck - duck_, -kDuckSpeed * kTickSeconds, kDuckSpeed * kTickSeconds);
  room_.set_lift(lift_ - duck_);

  Command command;
  command.set_look(room_.yaw(), 0);
  command.stride = pack_stride(room_.stride_toward(head.position));
  command.head = {.pose = PackedPose::pack(room_.to_rig(head)), .tracked = true};
  for (const std::size_t hand : kHands) command.hands[hand] = tracker_of(hand, share);
  command.set(Button::crouch, room_.to_rig(head).position.y < kCrouchedEye || wanted_duck > 0);
  command.set(Button::recentred, std::exchange(jumped_, false));
  move(command, head);
  press(command);
  for (const std::size_t hand : kHands) commanded_[hand] = hand_at(hand, share);
  return last_ = command;
}

Controller Steering::buttons_of(std::size_t hand) const {
  return carry_[hand].muted ? Controller{} : latest_.controllers[hand];
}

Pose Steering::hand_at(std::size_t hand, float share) const {
  return blend(earlier_.controllers[hand].hand, latest_.controllers[hand].hand, share);
}

Tracker Steering::tracker_of(std::size_t hand, float share) const {
  const Controller& from = earlier_.controllers[hand];
  const Controller& to = latest_.controllers[hand];
  Tracker tracker = last_.hands[hand];
  tracker.tracked = to.tracked;
  if (to.tracked) tracker.pose = PackedPose::pack(room_.to_rig(hand_at(hand, share)));
  tracker.squeeze(carry_[hand].holds ? 1 : glm::mix(from.grip, to.grip, share), buttons_of(hand).trigger);
  return tracker;
}

void Steering::turn(Vec2 stick, Vec3 head) {
  const float push = std::abs(stick.x) > std::abs(stick.y) ? std::abs(stick.x) : 0;
  const float left = stick.x < 0 ? 1 : -1;
  const bool smooth = settings_.turning == VrTurning::smooth;
  turning_smoothly_ = smooth && push > kDeadZone;
  if (turning_smoothly_) room_.turn(left * beyond_dead_zone(push) * settings_.turn_speed * kTickSeconds, head);
  if (!std::exchange(snapped_, latched(snapped_, push)) && snapped_ && !smooth) {
    room_.turn(left * settings_.snap_angle, head);
    room_.cut();
  }
}

void Steering::move(Command& command, const Pose& head) {
  const Controller& off = latest_.controllers[off_hand(settings_.left_handed)];
  const bool teleports = settings_.movement == VrMovement::teleport;
  aiming_ = teleports && latched(aiming_, aiming_ ? glm::length(off.stick) : off.stick.y);
  command.set(Button::teleport, aiming_);
  const float push = glm::length(off.stick);
  if (teleports || push <= kDeadZone) return;
  const float heading = heading_of(settings_.movement == VrMovement::head ? head.rotation : off.pointer.rotation);
  const Vec3 way = rotation_about(kUp, heading) * Vec3(off.stick.x, 0, -off.stick.y);
  command.set_move(Vec2(way.x, -way.z) * (beyond_dead_zone(push) / push));
  command.set(Button::sprint, off.stick_pressed || last_.held(Button::sprint));
}

void Steering::press(Command& command) const {
  const std::size_t main = main_hand(settings_.left_handed);
  command.set(Button::left_handed, settings_.left_handed);
  command.set(Button::jump, buttons_of(main).lower);
  command.set(Button::emp, buttons_of(main).upper);
  command.set(Button::swap, buttons_of(main).upper);
  command.set(Button::alt, buttons_of(off_hand(settings_.left_handed)).lower);
  command.gun_pitch = pitch_steps(settings_.gun_pitch);
  command.blade_pitch = pitch_steps(latest_.controllers[main].fist_pitch + settings_.blade_pitch);
}

Pose Steering::drawn_hand(std::size_t hand, const HandView& physical, float lag) const {
  const Pose actual = room_.in_world().inverse() * physical.pose;
  if (!last_.hands[hand].tracked || !latest_.controllers[hand].tracked) return room_.drawn(lag) * actual;
  const Pose& now = latest_.controllers[hand].hand;
  const Pose& then = commanded_[hand];
  return room_.drawn(lag) * Pose{actual.position + now.position - then.position,
                                 now.rotation * glm::conjugate(then.rotation) * actual.rotation};
}

}  // namespace neonhold::xr
