#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace neonhold {

/// The whole file. Throws UserError if it cannot be read or is longer than `max_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Replaces the file. Throws UserError if it cannot be written.
void write_file(const std::filesystem::path& path, std::string_view bytes);

/// The running program's folder, which holds `content` and `fonts`.
std::filesystem::path program_folder();

}  // namespace neonhold
