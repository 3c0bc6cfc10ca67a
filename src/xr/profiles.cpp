#include "xr/profiles.hpp"

#include <utility>

namespace neonhold::xr {
namespace {

constexpr double kLongPress = 0.5;  // s
constexpr float kPadMiddle = 0.4F;  // Of its radius.

using enum Input;

constexpr std::array<InputBinding, 3> kCommon{{
    {grip_pose, "input/grip/pose"},
    {aim_pose, "input/aim/pose"},
    {haptic, "output/haptic"},
}};

constexpr std::array<InputBinding, 2> kSimple{{
    {trigger, "input/select/click"},
    {only_button, "input/menu/click"},
}};

constexpr std::array<InputBinding, 9> kTouch{{
    {trigger, "input/trigger/value"},
    {grip, "input/squeeze/value"},
    {stick, "input/thumbstick"},
    {stick_press, "input/thumbstick/click"},
    {lower, "input/x/click", kLeftHand},
    {upper, "input/y/click", kLeftHand},
    {lower, "input/a/click", kRightHand},
    {upper, "input/b/click", kRightHand},
    {menu, "input/menu/click", kLeftHand},
}};

constexpr std::array<InputBinding, 6> kIndex{{
    {trigger, "input/trigger/value"},
    {grip, "input/squeeze/value"},
    {stick, "input/thumbstick"},
    {stick_press, "input/thumbstick/click"},
    {lower, "input/a/click"},
    {upper, "input/b/click"},
}};

constexpr std::array<InputBinding, 5> kVive{{
    {trigger, "input/trigger/value"},
    {grip_button, "input/squeeze/click"},
    {pad, "input/trackpad"},
    {pad_press, "input/trackpad/click"},
    {upper, "input/menu/click"},
}};

constexpr std::array<InputBinding, 6> kMixedReality{{
    {trigger, "input/trigger/value"},
    {grip_button, "input/squeeze/click"},
    {stick, "input/thumbstick"},
    {stick_press, "input/thumbstick/click"},
    {lower, "input/trackpad/click"},
    {upper, "input/menu/click"},
}};

constexpr std::array<ControllerProfile, 5> kProfiles{{
    {"oculus/touch_controller", kTouch, {"X", "A"}, {"Y", "B"}, "STICK"},
    {"valve/index_controller", kIndex, {"A", "A"}, {"B", "B"}, "STICK"},
    {"htc/vive_controller", kVive, {"PAD MIDDLE", "PAD MIDDLE"}, {"MENU", "MENU"}, "PAD"},
    {"microsoft/motion_controller", kMixedReality, {"PAD", "PAD"}, {"MENU", "MENU"}, "STICK"},
    {"khr/simple_controller", kSimple, {}, {"MENU, HELD", "MENU, HELD"}, "SELECT"},
}};

}  // namespace

std::span<const ControllerProfile> controller_profiles() { return kProfiles; }

std::span<const InputBinding> common_bindings() { return kCommon; }

Controller Adapter::read(const Readings& readings, double seconds, bool moves) {
  const auto has = [&](Input input) { return readings[std::to_underlying(input)].has_value(); };
  const auto value = [&](Input input) { return readings[std::to_underlying(input)].value_or(Vec2(0)); };
  const auto down = [&](Input input) { return value(input).x > 0; };
  Controller controller{.trigger = value(trigger).x,
                        .stick = value(stick),
                        .stick_pressed = down(stick_press),
                        .lower = down(lower),
                        .upper = down(upper),
                        .menu = down(menu)};
  if (down(pad_press)) {
    controller.lower = glm::length(value(pad)) < kPadMiddle;
    if (!controller.lower) controller.stick = glm::normalize(value(pad));
  }
  if (!std::exchange(grip_button_down_, down(grip_button)) && grip_button_down_) closed_ = !closed_;
  if (!has(only_button)) only_button_down_for_.reset();
  read_only_button(down(only_button), seconds, controller);
  if (has(only_button) && moves && !closed_) controller.stick.y = controller.trigger;
  controller.grip = has(grip) ? value(grip).x : static_cast<float>(closed_);
  return controller;
}

void Adapter::read_only_button(bool down, double seconds, Controller& controller) {
  if (down) {
    only_button_down_for_ = only_button_down_for_ ? *only_button_down_for_ + seconds : 0;
    controller.upper = *only_button_down_for_ >= kLongPress;
  } else if (std::exchange(only_button_down_for_, std::nullopt).value_or(kLongPress) < kLongPress) {
    closed_ = !closed_;
  }
}

}  // namespace neonhold::xr
