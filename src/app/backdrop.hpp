#pragma once

#include "app/feature.hpp"
#include "settings/settings.hpp"

namespace neonhold {

/// The bot at play in Swarm, behind the title screen. `content` and `settings` must outlive it.
std::unique_ptr<Footage> make_backdrop(const Content& content, std::shared_ptr<const Level> level,
                                       const Settings& settings);

}  // namespace neonhold
