#include "input/controls.hpp"

#include <SDL3/SDL_events.h>

#include <algorithm>
#include <utility>

namespace neonhold {
namespace {

constexpr double kDegreesPerCount = 0.066;      // At a sensitivity of 1: 17 cm a turn at 800 counts an inch.
constexpr Vec2 kStickDegreesASecond{260, 170};  // Yaw and pitch, at a sensitivity of 1.
constexpr double kPitchLimit = 89;
constexpr float kDeadZone = 0.18F;  // Worn sticks rest up to here.
constexpr float kFullPush = 0.95F;
constexpr float kTriggerPress = 0.35F;
constexpr float kTriggerRelease = 0.25F;
constexpr int kMostChangesWaiting = 4;  // More would make the game lag behind the keys.

Vec2 past_dead_zone(Vec2 stick) {
  const float push = glm::length(stick);
  if (push <= kDeadZone) return {};
  return stick / push * std::min(1.0F, (push - kDeadZone) / (kFullPush - kDeadZone));
}

float axis_value(const SDL_GamepadAxisEvent& event) { return static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX; }

}  // namespace

void Controls::Latch::set(bool now_down) {
  const bool will_be_down = down != (changes_waiting % 2 == 1);
  if (now_down != will_be_down) ++changes_waiting;
  if (changes_waiting > kMostChangesWaiting) changes_waiting -= 2;
}

void Controls::Latch::tick() {
  if (changes_waiting == 0) return;
  --changes_waiting;
  down = !down;
}

Controls::Controls(Bindings bindings) : bindings_(std::move(bindings)) {}

void Controls::start(Look look, WeaponChoice weapons) {
  look_ = commanded_ = look;
  weapons_ = std::move(weapons);
  held_.clear();
  latches_ = {};
}

void Controls::handle(const SDL_Event& event, const Settings& settings) {
  const double degrees = kDegreesPerCount * settings.sensitivity;
  switch (event.type) {
    case SDL_EVENT_KEY_DOWN: return set({ControlKind::key, event.key.scancode}, true);
    case SDL_EVENT_MOUSE_BUTTON_DOWN: return set({ControlKind::mouse_button, event.button.button}, true);
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN: return set({ControlKind::pad_button, event.gbutton.button}, true);
    case SDL_EVENT_GAMEPAD_AXIS_MOTION: return move_axis(event.gaxis.axis, axis_value(event.gaxis), true);
    case SDL_EVENT_MOUSE_MOTION: return turn(-event.motion.xrel * degrees, -event.motion.yrel * degrees);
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

void Controls::steer(double seconds, const Settings& settings) {
  const Vec2 push = past_dead_zone(sticks_[1]);
  const Vec2 rate = push * glm::length(push) * kStickDegreesASecond * settings.sensitivity;  // Squared, for fine aim.
  turn(-rate.x * seconds, -rate.y * seconds);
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
  command.set(Button::fire, down(Action::fire));
  command.set(Button::alt, down(Action::alt));
  command.set(Button::jump, down(Action::jump));
  command.set(Button::sprint, down(Action::sprint));
  command.set(Button::crouch, down(Action::crouch));
  command.set(Button::emp, down(Action::emp));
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
  for (const Binding& binding : bindings_) {
    if (binding.control != control) continue;
    if (down) choose_weapon(binding.action);
    latches_[static_cast<std::size_t>(binding.action)].set(std::ranges::any_of(bindings_, [&](const Binding& other) {
      return other.action == binding.action && std::ranges::contains(held_, other.control);
    }));
  }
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
  for (const Binding& binding : bindings_) {
    if (binding.control.on_gamepad()) set(binding.control, false);
  }
}

Vec2 Controls::wished_move() const {
  const Vec2 keys(down(Action::right) - down(Action::left), down(Action::forward) - down(Action::back));
  return keys + past_dead_zone(sticks_[0]) * Vec2(1, -1);
}

}  // namespace neonhold
