#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "settings/settings.hpp"

namespace neonhold {

struct SwitchValue {
  bool* on;
};

struct NumberValue {
  float* number;
  std::vector<float> stops;  // That a menu steps through, rising. A file may hold anything between the outer two.
  std::string (*show)(float);

  /// To the next stop that way, if there is one.
  void step(int direction) const;
  /// 0 at the first stop and 1 at the last, evenly by stops.
  [[nodiscard]] float share() const;
  void set_share(float share) const;
};

struct ChoiceValue {
  std::uint8_t* index;  // An enum's.
  std::vector<std::string> names;
};

struct TextValue {
  std::string* text;
  std::size_t most_letters = 0;
  std::optional<std::string> (*problem)(const std::string&) = nullptr;
};

/// Of UTF-8 text.
std::size_t letter_count(std::string_view text);

/// One setting, declared once for the file and the menu. It points into a Settings.
struct Option {
  std::string key;
  std::string label;  // Empty keeps it out of the menu.
  std::string help;
  std::variant<SwitchValue, NumberValue, ChoiceValue, TextValue> value;
};

/// A table of the file, and a tab of the menu.
struct Section {
  std::string name;
  std::vector<Option> options;
};

/// All but the bindings.
std::vector<Section> sections_of(Settings& settings);

/// Puts the options of that section back to their defaults.
void reset_section(Settings& settings, std::size_t section);

}  // namespace neonhold
