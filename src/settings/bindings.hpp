#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace neonhold {

enum class Action : std::uint8_t {
  forward,
  left,
  back,
  right,
  jump,
  sprint,
  crouch,
  fire,
  alt,
  emp,
  swap,
  grab,
  next_weapon,
  previous_weapon,
  last_weapon,
  first_slot,  // The other slots follow it.
};

inline constexpr int kBoundSlots = 9;
inline constexpr std::size_t kActionCount = static_cast<std::size_t>(Action::first_slot) + kBoundSlots;
inline constexpr std::size_t kMostControls = 8;  // For one action.

constexpr Action slot_action(int slot) { return static_cast<Action>(static_cast<int>(Action::first_slot) + slot - 1); }

struct ActionInfo {
  Action action = Action::forward;
  std::string key;  // In the settings file.
  std::string label;
  bool in_swarm = true;
  bool in_bastion = true;
};

/// In the order of Action.
const std::vector<ActionInfo>& all_actions();
const ActionInfo& info_of(Action action);

enum class ControlKind : std::uint8_t { key, mouse_button, wheel, pad_button, pad_trigger };

/// Something that is pressed. `code` is SDL's scancode, button or axis; for the wheel, 1 is up and -1 down.
struct Control {
  ControlKind kind = ControlKind::key;
  int code = 0;

  [[nodiscard]] bool on_gamepad() const { return kind >= ControlKind::pad_button; }
  bool operator==(const Control&) const = default;
};

/// Whether the game keeps it for itself, as it does Escape.
bool is_reserved(Control control);
/// As the settings file spells it. A key goes by what is printed in its place on a US keyboard.
std::string spelling_of(Control control);
/// Every control that can be bound.
std::vector<Control> all_controls();

struct Binding {
  Action action = Action::forward;
  Control control;
  bool operator==(const Binding&) const = default;
};

using Bindings = std::vector<Binding>;

/// Keys are bound by their place, so the movement keys lie together in every keyboard layout.
Bindings default_bindings();
/// In the order in which they were bound. With `gamepad`, only those on a gamepad, or only the others.
std::vector<Control> controls_of(const Bindings& bindings, Action action, std::optional<bool> gamepad = {});
/// Replaces all of the action's controls.
void rebind(Bindings& bindings, Action action, const std::vector<Control>& controls);
/// The other actions that `binding`'s control also works, in a mode that has both.
std::vector<Action> conflicts_of(const Bindings& bindings, Binding binding);

}  // namespace neonhold
