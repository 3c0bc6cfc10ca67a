#pragma once

#include "app/options.hpp"

namespace neonhold {

struct CheckOptions {
  std::string folder;  // Laid over the rest, if given.
};

/// Loads all content and makes every arena ready for play. Returns 1 if an arena has a fault.
int run_check(const CheckOptions& options, const ContentFolders& folders);

struct BakeOptions {
  std::string arena;
};

/// Writes an arena's navigation beside its file.
int run_bake(const BakeOptions& options, const ContentFolders& folders);

}  // namespace neonhold
