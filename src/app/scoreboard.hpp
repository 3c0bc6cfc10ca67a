#pragma once

#include "app/feature.hpp"

namespace neonhold {

/// Files each run as it ends, sends it to the player's server, and offers the boards. It comes after the recorder.
std::unique_ptr<Feature> make_scoreboard(Shell& shell);

}  // namespace neonhold
