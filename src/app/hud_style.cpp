#include "app/hud_style.hpp"

#include <format>

namespace neonhold {
namespace {

constexpr std::array<std::pair<Verb, Action>, 12> kActions{{{Verb::forward, Action::forward},
                                                            {Verb::left, Action::left},
                                                            {Verb::right, Action::right},
                                                            {Verb::jump, Action::jump},
                                                            {Verb::sprint, Action::sprint},
                                                            {Verb::crouch, Action::crouch},
                                                            {Verb::fire, Action::fire},
                                                            {Verb::alt, Action::alt},
                                                            {Verb::emp, Action::emp},
                                                            {Verb::swap, Action::swap},
                                                            {Verb::grab, Action::grab},
                                                            {Verb::next_weapon, Action::next_weapon}}};

/// The sticks, the mouse and the pause button, which cannot be bound.
void name_fixed_controls(ControlNames& names, const Settings& settings, Device device, const std::string& back) {
  switch (device) {
    case Device::desk:
      names[Verb::move] = std::format("{} {} {} {}", names[Verb::forward], names[Verb::left], back, names[Verb::right]);
      names[Verb::look] = "Mouse";
      names[Verb::pause] = "Esc";
      break;
    case Device::gamepad:
      names[Verb::move] = "Left stick";
      names[Verb::forward] = "Left stick up";
      names[Verb::left] = "Left stick left";
      names[Verb::right] = "Left stick right";
      names[Verb::look] = "Right stick";
      names[Verb::pause] = "Start";
      break;
    case Device::headset:
      names[Verb::move] = back;
      names[Verb::look] = settings.vr.left_handed ? "Left stick" : "Right stick";
      names[Verb::pause] = "Pause";
      break;
  }
}

}  // namespace

HudStyle hud_style(const Settings& settings, Device device, const std::function<std::string(Action)>& name) {
  HudStyle style{
      .text_size = settings.text_size, .reduced_flashes = settings.reduce_flashes, .sound_cues = settings.sound_cues};
  for (const auto& [verb, action] : kActions) style.controls[verb] = name(action);
  for (int slot = 1; slot <= kNamedSlots; ++slot) style.controls[slot_verb(slot)] = name(slot_action(slot));
  name_fixed_controls(style.controls, settings, device, name(Action::back));
  return style;
}

}  // namespace neonhold
