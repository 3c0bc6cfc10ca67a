#pragma once

#include "app/options.hpp"
#include "render/options.hpp"

namespace neonhold {

inline constexpr int kMostFramesASecond = 240;

/// An output whose path is empty is not written.
struct CaptureOptions {
  std::filesystem::path source;  // A scenario or a replay.
  std::filesystem::path png;
  std::filesystem::path frames;
  std::filesystem::path wav;
  PixelSize size{1280, 720};
  int fps = 30;
  Quality quality = Quality::high;
};

/// `neonhold capture`: plays a scenario or a replay with no window, and writes its pictures and sound.
int run_capture(const CaptureOptions& options, const ContentFolders& folders);

}  // namespace neonhold
