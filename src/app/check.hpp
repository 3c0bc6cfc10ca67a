#pragma once

#include "app/options.hpp"

namespace neonhold {

struct CheckOptions {
  std::string folder;  // Laid over the rest, if given.
  std::string arena;   // The only one to check, if given.
  std::string png;
};

/// Loads all content and looks for faults in every arena. Returns 1 if an arena has a fault.
int run_check(const CheckOptions& options, const ContentFolders& folders);

struct BakeOptions {
  std::string arena;
};

/// Writes an arena's navigation beside its file.
int run_bake(const BakeOptions& options, const ContentFolders& folders);

}  // namespace neonhold
