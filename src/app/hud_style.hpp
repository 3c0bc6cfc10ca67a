#pragma once

#include <functional>

#include "input/menu_input.hpp"
#include "settings/settings.hpp"
#include "ui/hud/hud.hpp"

namespace neonhold {

/// `name` gives the control that is bound to an action on that device.
HudStyle hud_style(const Settings& settings, Device device, const std::function<std::string(Action)>& name);

}  // namespace neonhold
