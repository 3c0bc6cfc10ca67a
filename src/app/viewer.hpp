#pragma once

#include <filesystem>
#include <memory>

namespace neonhold {

class Shell;
namespace replay {
class Playback;
}

/// Opens the viewer over whatever is shown. Throws UserError if the file cannot be watched.
void watch_replay(Shell& shell, const std::filesystem::path& file);
/// The same, when the file is already open.
void watch_replay(Shell& shell, const std::filesystem::path& file, std::unique_ptr<replay::Playback> playback);

}  // namespace neonhold
