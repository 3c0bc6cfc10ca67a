#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

// What several subcommands take from the command line.
namespace neonhold {

/// Laid over the shipped content, in order.
using ContentFolders = std::vector<std::filesystem::path>;

struct PixelSize {
  int width = 0;
  int height = 0;
};

inline constexpr PixelSize kSmallestSize{16, 16};
inline constexpr PixelSize kLargestSize{7680, 4320};

/// Reads "1280x720". Throws UserError, naming `flag`, on other text or beyond the limits.
PixelSize parse_size(const std::string& flag, std::string_view text);

/// Reads a decimal whole number. Throws UserError, naming `flag`, on other text or beyond the limits.
std::uint64_t parse_whole(const std::string& flag, std::string_view text, std::uint64_t low, std::uint64_t high);

/// The index of `text` in `names`, in any letter case. Throws UserError, naming `flag`, if it is not there.
std::size_t parse_choice(const std::string& flag, std::string_view text, const std::vector<std::string>& names);

/// Throws UserError if `file` is a folder or its folder is missing. An empty path passes.
void check_output(const std::filesystem::path& file);

}  // namespace neonhold
