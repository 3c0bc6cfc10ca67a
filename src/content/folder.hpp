#pragma once

#include <filesystem>
#include <vector>

namespace neonhold {

/// Whether `path` is `folder` or lies in it, once links and dots are resolved.
bool lies_in(const std::filesystem::path& path, const std::filesystem::path& folder);

/// The files of a content folder that the game may read, hidden ones aside. Throws UserError if there are too many, or
/// a part of it cannot be listed.
std::vector<std::filesystem::path> content_files(const std::filesystem::path& folder);

/// Throws UserError if one of those files leads out of `folder` and `shipped`, or is a pipe or a device.
void check_confined(const std::filesystem::path& folder, const std::filesystem::path& shipped);

}  // namespace neonhold
