#pragma once

#include <filesystem>
#include <string_view>

// The player's own files. The folders follow the XDG variables, and need not exist yet.
namespace neonhold {

/// For what the player edits: $XDG_CONFIG_HOME/neonhold.
std::filesystem::path config_folder();
/// For scores and replays: $XDG_DATA_HOME/neonhold.
std::filesystem::path data_folder();
/// For what the game remembers by itself: $XDG_STATE_HOME/neonhold.
std::filesystem::path state_folder();

/// Makes the folder if need be. A crash, a full disk or another copy of the game leaves the old file or the new one,
/// never a part of either. A link is followed. Throws UserError, also if the file is marked read-only.
void write_file_atomically(const std::filesystem::path& path, std::string_view bytes);

}  // namespace neonhold
