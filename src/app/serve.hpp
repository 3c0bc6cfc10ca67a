#pragma once

#include <optional>

#include "app/options.hpp"
#include "scores/server/service.hpp"

namespace neonhold {

struct ServeOptions {
  ServiceOptions service;
  // Each of these is done to the database in place of serving it, also while a server has it open.
  std::optional<std::int64_t> remove_run;
  std::optional<std::string> remove_player;
  std::optional<std::string> readmit_player;
  std::optional<std::filesystem::path> backup;
};

/// Runs a leaderboard until SIGINT or SIGTERM.
int run_serve(const ServeOptions& options, const ContentFolders& folders);

}  // namespace neonhold
