#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Finds a word in a name as a reader would: through accents, look-alikes, digits for letters, spacing and repeats.
namespace neonhold {

inline constexpr std::size_t kMaxWordLetters = 48;

/// One character of a name, less its accents.
struct Sign {
  char32_t plain = 0;          // In lower case.
  std::uint32_t readings = 0;  // A bit for each of a to z that it can stand for.
  bool letter = false;
  bool capital = false;
  bool in_word = false;  // A letter, or what stands for one between letters.
};

/// `text` is UTF-8.
std::vector<Sign> spell(std::string_view text);

enum class Reach : std::uint8_t { anywhere, alone };

/// Whether `name` spells `word`, other than within one of `allowed`. Both are made of `plain` characters.
bool spells(std::span<const Sign> name, std::u32string_view word, Reach reach, std::span<const std::u32string> allowed);

}  // namespace neonhold
