#include "app/options.hpp"

#include <charconv>
#include <format>
#include <optional>

#include "content/catalog.hpp"
#include "core/error.hpp"

namespace neonhold {
namespace {

std::optional<std::uint64_t> whole_between(std::string_view text, std::uint64_t low, std::uint64_t high) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error != std::errc() || end != text.end() || value < low || value > high) return std::nullopt;
  return value;
}

}  // namespace

PixelSize parse_size(const std::string& flag, std::string_view text) {
  if (const std::size_t cross = text.find_first_of("xX"); cross != std::string_view::npos) {
    const auto width = whole_between(text.substr(0, cross), kSmallestSize.width, kLargestSize.width);
    const auto height = whole_between(text.substr(cross + 1), kSmallestSize.height, kLargestSize.height);
    if (width && height) return {static_cast<int>(*width), static_cast<int>(*height)};
  }
  throw UserError(std::format(R"({} takes WIDTHxHEIGHT from {}x{} to {}x{}, not "{}")", flag, kSmallestSize.width,
                              kSmallestSize.height, kLargestSize.width, kLargestSize.height, text));
}

std::uint64_t parse_whole(const std::string& flag, std::string_view text, std::uint64_t low, std::uint64_t high) {
  if (const auto value = whole_between(text, low, high)) return *value;
  throw UserError(std::format(R"({} takes a whole number from {} to {}, not "{}")", flag, low, high, text));
}

std::size_t parse_choice(const std::string& flag, std::string_view text, const std::vector<std::string>& names) {
  if (const auto index = find_name(names, text)) return *index;
  throw UserError(std::format(R"({} cannot be "{}"; {})", flag, text, suggest_name(names, text)));
}

void check_output(const std::filesystem::path& file) {
  namespace fs = std::filesystem;
  if (file.empty()) return;
  if (fs::is_directory(file)) throw UserError({file.string()}, "this is a folder, not a file");
  if (!fs::is_directory(fs::absolute(file).parent_path())) throw UserError({file.string()}, "its folder is missing");
}

}  // namespace neonhold
