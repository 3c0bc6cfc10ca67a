#pragma once

#include "app/options.hpp"
#include "game/engine.hpp"

namespace neonhold {

struct SimOptions {
  std::string scenario;
  Engine engine;
  bool quiet = false;
  std::filesystem::path record;  // Where to write its replay, if anywhere.
};

/// Plays a scenario with no window and prints its trace.
int run_sim(const SimOptions& options, const ContentFolders& folders);

}  // namespace neonhold
