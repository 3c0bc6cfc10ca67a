#pragma once

#include <optional>

#include "app/options.hpp"

// The player's two commands for boards.
namespace neonhold {

struct SubmitOptions {
  std::string replay;
  std::string server;
  std::string name;
};

/// Sends a run and waits for the verdict.
int run_submit(const SubmitOptions& options, const ContentFolders& folders);

struct ScoresOptions {
  bool json = false;
  std::optional<std::int64_t> top;  // Runs of each board. None is ten in a table, and all in JSON.
};

/// Lists the local boards.
int run_scores(const ScoresOptions& options, const ContentFolders& folders);

}  // namespace neonhold
