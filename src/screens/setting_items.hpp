#pragma once

#include <vector>

#include "screens/menu.hpp"
#include "settings/settings.hpp"

namespace neonhold {

/// A menu's rows that change `settings` in place.
std::vector<MenuItem> setting_items(Settings& settings);

}  // namespace neonhold
