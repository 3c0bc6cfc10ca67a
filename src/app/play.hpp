#pragma once

#include <functional>
#include <optional>

#include "app/options.hpp"
#include "game/engine.hpp"
#include "render/options.hpp"

namespace neonhold {

class EventQueue;
class Shell;
struct Content;
struct RunOptions;

struct PlayOptions {
  std::optional<std::string> mode;    // None opens the title screen.
  std::optional<std::string> round;   // None is the first.
  std::optional<std::string> arena;   // None is the mode's own.
  std::optional<std::uint64_t> seed;  // None is a new one for each run.
  std::optional<Quality> quality;     // None follows the settings.
  std::optional<PixelSize> size;
  Engine engine;
  bool vr = false;
  std::filesystem::path record;
};

/// The game in a window, until the player quits. `open` chooses what it shows first.
int run_window(EventQueue& events, const Content& content, const RunOptions& options, std::optional<PixelSize> size,
               const std::function<void(Shell&)>& open);

/// `neonhold` and `neonhold play`: the game in a window, until the player quits.
int run_play(const PlayOptions& options, const ContentFolders& folders);

}  // namespace neonhold
