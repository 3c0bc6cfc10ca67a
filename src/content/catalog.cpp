#include "content/catalog.hpp"

#include <algorithm>
#include <numeric>

#include "core/error.hpp"

namespace neonhold {
namespace {

constexpr std::size_t kMostChoicesListed = 24;
constexpr std::size_t kLongestNameCompared = 64;

bool same_letter(char a, char b) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; };
  return lower(a) == lower(b);
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i <= b.size(); ++i) {
      const std::size_t replaced = diagonal + (same_letter(letter, b[i - 1]) ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::optional<std::size_t> find_name(std::span<const std::string> names, std::string_view name) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (std::ranges::equal(names[i], name, same_letter)) return i;
  }
  return std::nullopt;
}

std::string suggest_name(std::span<const std::string> names, std::string_view wrong) {
  if (names.empty()) return "there are none to choose from";
  wrong = wrong.substr(0, kLongestNameCompared);
  const auto distance = [&](const std::string& name) { return edit_distance(name, wrong); };
  const std::string& nearest = *std::ranges::min_element(names, {}, distance);
  if (distance(nearest) <= std::max<std::size_t>(2, wrong.size() / 2)) return "did you mean \"" + nearest + "\"?";
  std::string choices = "the choices are " + names.front();
  for (std::size_t i = 1; i < std::min(names.size(), kMostChoicesListed); ++i) choices += ", " + names[i];
  if (names.size() > kMostChoicesListed)
    choices += " and " + std::to_string(names.size() - kMostChoicesListed) + " more";
  return choices;
}

void throw_unknown_name(std::span<const std::string> names, std::string_view wrong) {
  throw UserError("nothing is named \"" + std::string(wrong) + "\"; " + suggest_name(names, wrong));
}

}  // namespace neonhold
