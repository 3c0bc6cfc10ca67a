#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

union SDL_Event;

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
  next_weapon,
  previous_weapon,
  last_weapon,
  first_slot,  // The other slots follow it.
};

inline constexpr int kBoundSlots = 9;
inline constexpr std::size_t kActionCount = static_cast<std::size_t>(Action::first_slot) + kBoundSlots;

constexpr Action slot_action(int slot) { return static_cast<Action>(static_cast<int>(Action::first_slot) + slot - 1); }

enum class ControlKind : std::uint8_t { key, mouse_button, wheel, pad_button, pad_trigger };

/// Something that is pressed. `code` is SDL's scancode, button or axis; for the wheel, 1 is up and -1 down.
struct Control {
  ControlKind kind = ControlKind::key;
  int code = 0;

  [[nodiscard]] bool on_gamepad() const { return kind >= ControlKind::pad_button; }
  bool operator==(const Control&) const = default;
};

struct Binding {
  Action action = Action::forward;
  Control control;
};

using Bindings = std::vector<Binding>;

/// Keys are bound by their place, so the movement keys lie together in every keyboard layout.
Bindings default_bindings();

/// The first control that is bound to `action`, as the player's keyboard or gamepad labels it. Empty if there is none.
std::string control_name(const Bindings& bindings, Action action, bool gamepad);

/// Whether the event shows the player to be using a gamepad, or mouse and keyboard. Empty if it shows neither.
std::optional<bool> is_from_gamepad(const SDL_Event& event);

}  // namespace neonhold
