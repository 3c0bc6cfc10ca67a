#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/options.hpp"

namespace neonhold {

struct PreviewOptions {
  std::string name;  // An arena's, else a model's.
  std::filesystem::path png;
  PixelSize size{1280, 720};
  std::string at, look_at;  // "X,Y,Z", or empty to frame it.
  std::string animation;
  double time = 0;  // s
  bool first_person = false;
};

/// Draws one picture of an arena or a model.
int run_preview(const PreviewOptions& options, const ContentFolders& folders);

}  // namespace neonhold
