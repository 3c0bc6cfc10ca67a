#pragma once

#include <expected>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace neonhold {

struct Content;

/// As a reader counts them: a letter with its accents is one, and so is an emoji.
inline constexpr int kMaxNameLetters = 24;

/// Decides which names may stand on a board.
class NameFilter {
 public:
  /// Reads `names.toml` in each of the content's folders, and then `more`. Each adds to the lists. Throws UserError.
  explicit NameFilter(const Content& content, const std::filesystem::path& more = {});

  /// The name as it is stored and shown, or why it is refused.
  [[nodiscard]] std::expected<std::string, std::string> check(std::string_view typed) const;

 private:
  void read(const std::filesystem::path& file);

  std::vector<std::u32string> anywhere_;
  std::vector<std::u32string> alone_;
  std::vector<std::u32string> allowed_;
};

}  // namespace neonhold
