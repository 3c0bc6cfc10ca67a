#include "input/controls.hpp"

#include <SDL3/SDL_events.h>

#include <algorithm>
#include <utility>

namespace neonhold {
namespace {

constexpr double kDegreesPerCount = 0.066;      // At a sensitivity of 1: 17 cm a turn at 800 counts an inch.
constexpr Vec2 kStickDegreesASecond{260, 170};  // Yaw and pitch, at a sensitivity of 1.
constexpr double kPitchLimit = 89;
constexpr float kTriggerPress = 0.35F;
constexpr float kTriggerRelease = 0.25F;
constexpr int kMostChangesWaiting = 4;  // More would make the game lag behind the keys.

constexpr std::array<std::pair<Button, Action>, 8> kButtons{{{Button::fire, Action::fire},
                                                             {Button::alt, Action::alt},
                                                             {Button::jump, Action::jump},
                                                             {Button::sprint, Action::sprint},
                                                             {Button::crouch, Action::crouch},
                                                             {Button::emp, Action::emp},
                                                             {Button::swap, Action::swap},
                                                             {Button::grab, Action::grab}}};

Holding holding_of(Action action, const Settings& settings) {
  switch (action) {
    case Action::sprint: return settings.sprint;
    case Action::crouch: return settings.crouch;
    case Action::fire: return settings.fire;
    case Action::alt: return settings.guard;
    default: return Holding::hold;
  }
}

float axis_value(const SDL_GamepadAxisEvent& event) { return static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX; }

}  // namespace

void Controls::Latch::set(bool now_down) {
  if (now_down != will_be_down()) ++changes_waiting;
  if (changes_waiting > kMostChangesWaiting) changes_waiting -= 2;
}

void Controls::Latch::tick() {
  if (changes_waiting == 0) return;
  --changes_waiting;
  down = !down;
}

void Controls::start(Look look, WeaponChoice weapons, bool bastion) {
  face(look);
  bastion_ = bastion;
  weapons_ = std::move(weapons);
  held_.clear();
  latches_ = {};
}

void Controls::handle(const SDL_Event& event) {
  const double degrees = kDegreesPerCount * settings_.sensitivity;
  const double up = settings_.invert_mouse ? degrees : -degrees;
  switch (event.type) {
    case SDL_EVENT_KEY_DOWN: return set({ControlKind::key, event.key.scancode}, true);
    case SDL_EVENT_MOUSE_BUTTON_DOWN: return set({ControlKind::mouse_button, event.button.button}, true);
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN: return set({ControlKind::pad_button, event.gbutton.button}, true);
    case SDL_EVENT_GAMEPAD_AXIS_MOTION: return move_axis(event.gaxis.axis, axis_value(event.gaxis), true);
    case SDL_EVENT_MOUSE_MOTION: return turn(-event.motion.xrel * degrees, event.motion.yrel * up);
    case SDL_EVENT_MOUSE_WHEEL: return roll_wheel(event.wheel.integer_y);
    default: return handle_releases(event);
  }
}

void Controls::handle_releases(const SDL_Event& event) {
  switch (event.type) {
    case SDL_EVENT_KEY_UP: return set({ControlKind::key, event.key.scancode}, false);
    case SDL_EVENT_MOUSE_BUTTON_UP: return set({ControlKind::mouse_button, event.button.button}, false);
    case SDL_EVENT_GAMEPAD_BUTTON_UP: return set({ControlKind::pad_button, event.gbutton.button}, false);
    case SDL_EVENT_GAMEPAD_AXIS_MOTION: return move_axis(event.gaxis.axis, axis_value(event.gaxis), false);
    case SDL_EVENT_GAMEPAD_REMOVED: return drop_gamepad();
    default: return;
  }
}

void Controls::steer(double seconds, const AimHelp& help) {
  const Vec2 push = stick_response(sticks_[1], settings_.look_dead_zone, settings_.response_curve);
  const bool playing_by_stick = push != Vec2(0) || stick_response(sticks_[0], settings_.move_dead_zone) != Vec2(0);
  if (!playing_by_stick) return;
  const Vec2 way(-1, settings_.invert_stick ? 1 : -1);
  const Vec2 rate = push * way * kStickDegreesASecond * settings_.stick_sensitivity * help.speed + help.drift;
  turn(rate.x * seconds, rate.y * seconds);
}

Command Controls::next_command(int ticks_left) {
  const bool was_firing = down(Action::fire);
  for (Latch& latch : latches_) latch.tick();
  const bool pulls_trigger = down(Action::fire) && !was_firing;  // That shot goes where the flick ended.
  const double share = pulls_trigger ? 1 : 1.0 / ticks_left;
  commanded_ = {std::lerp(commanded_.yaw, look_.yaw, share), std::lerp(commanded_.pitch, look_.pitch, share)};

  Command command;
  command.set_look(commanded_.yaw, commanded_.pitch);
  command.set_move(wished_move());
  for (const auto& [button, action] : kButtons) command.set(button, down(action));
  command.set(Button::manual_hop, !settings_.auto_hop);
  command.slot = weapons_.take();
  return command;
}

void Controls::set(Control control, bool down) {
  if (std::ranges::contains(held_, control) == down) return;  // Such as a key that repeats.
  if (down) {
    held_.push_back(control);
  } else {
    std::erase(held_, control);
  }
  for (const Binding& binding : settings_.bindings) {
    if (binding.control == control) work(binding.action, down);
  }
}

void Controls::work(Action action, bool pressed) {
  if (!(bastion_ ? info_of(action).in_bastion : info_of(action).in_swarm)) return;
  if (pressed) choose_weapon(action);
  Latch& latch = latches_[static_cast<std::size_t>(action)];
  if (holding_of(action, settings_) == Holding::toggle) return latch.set(latch.will_be_down() != pressed);
  latch.set(std::ranges::any_of(
      held_, [&](Control control) { return std::ranges::contains(settings_.bindings, Binding{action, control}); }));
}

void Controls::move_axis(int axis, float value, bool may_press) {
  if (axis <= SDL_GAMEPAD_AXIS_RIGHTY) {
    sticks_[axis / 2][axis % 2] = value;
  } else if (value < kTriggerRelease || (value > kTriggerPress && may_press)) {
    set({ControlKind::pad_trigger, axis}, value > kTriggerPress);
  }
}

void Controls::roll_wheel(int notches) {
  const Control notch{ControlKind::wheel, notches > 0 ? 1 : -1};
  for (int left = std::abs(notches); left > 0; --left) {
    set(notch, true);
    set(notch, false);
  }
}

void Controls::choose_weapon(Action action) {
  if (action == Action::next_weapon) weapons_.step(1);
  if (action == Action::previous_weapon) weapons_.step(-1);
  if (action == Action::last_weapon) weapons_.choose_last();
  if (action >= Action::first_slot) weapons_.choose(static_cast<int>(action) - static_cast<int>(slot_action(1)) + 1);
}

void Controls::turn(double yaw, double pitch) {
  look_ = {look_.yaw + yaw, std::clamp(look_.pitch + pitch, -kPitchLimit, kPitchLimit)};
}

void Controls::drop_gamepad() {
  sticks_ = {};
  for (const Binding& binding : settings_.bindings) {
    if (binding.control.on_gamepad()) set(binding.control, false);
  }
}

Vec2 Controls::wished_move() const {
  const Vec2 keys(down(Action::right) - down(Action::left), down(Action::forward) - down(Action::back));
  return keys + stick_response(sticks_[0], settings_.move_dead_zone) * Vec2(1, -1);
}

}  // namespace neonhold
