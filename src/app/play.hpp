#pragma once

#include <optional>

#include "app/options.hpp"
#include "game/engine.hpp"
#include "render/options.hpp"

namespace neonhold {

struct PlayOptions {
  std::optional<std::string> mode;    // None opens the title screen.
  std::optional<std::string> arena;   // None is the mode's own.
  std::optional<std::uint64_t> seed;  // None is a new one for each run.
  std::optional<Quality> quality;     // None follows the kind of graphics device.
  std::optional<PixelSize> size;
  Engine engine;
};

/// `neonhold` and `neonhold play`: the game in a window, until the player quits.
int run_play(const PlayOptions& options, const ContentFolders& folders);

}  // namespace neonhold
