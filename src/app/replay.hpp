#pragma once

#include <optional>

#include "app/options.hpp"
#include "render/options.hpp"

namespace neonhold {

struct ReplayOptions {
  std::filesystem::path file;
  bool verify = false;
  std::optional<Quality> quality;
  std::optional<PixelSize> size;
};

/// `neonhold replay`: opens the viewer, or simulates the run again and prints its `end` line.
int run_replay(const ReplayOptions& options, const ContentFolders& folders);

}  // namespace neonhold
