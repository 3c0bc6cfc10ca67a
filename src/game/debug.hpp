#pragma once

#include "view/debug_view.hpp"

namespace neonhold {

class Game;

/// Changes nothing in the game. `view` is its latest.
void fill_debug_view(Game& game, const View& view, const Pose& eye, const DebugLayers& layers, DebugView& debug);

}  // namespace neonhold
