#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "settings/bindings.hpp"

union SDL_Event;

// What the player's own devices call their controls.
namespace neonhold {

/// SDL's id of an open gamepad. With 0, buttons have their Xbox names.
using GamepadId = std::uint32_t;

/// A key goes by the layout in use, and a button by what is printed on that gamepad.
std::string name_of(Control control, GamepadId pad = 0);

/// The first control that is bound to `action`. Empty if there is none.
std::string control_name(const Bindings& bindings, Action action, bool gamepad, GamepadId pad = 0);

/// The gamepad that the event shows the player to be using, or 0 for mouse and keyboard. Empty if it shows neither.
std::optional<GamepadId> device_of(const SDL_Event& event);

}  // namespace neonhold
