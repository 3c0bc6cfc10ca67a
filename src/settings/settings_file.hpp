#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "settings/settings.hpp"

// Settings as TOML text.
namespace neonhold {

struct SettingsRead {
  Settings settings;
  std::vector<std::string> problems;  // Each is "FILE:LINE: what is wrong". That value keeps its default.
};

/// Throws UserError only if the text is not TOML.
SettingsRead read_settings(std::string_view text, const std::string& file_name);

/// A whole file, with a comment for each setting.
std::string write_settings(Settings settings);

/// `text` with the lines changed in which `after` differs from `before`, and all else as it was: comments, mistakes,
/// and what another copy of the game has saved. Empty if the text is laid out in a way that this cannot follow.
std::optional<std::string> edit_settings(std::string text, const Settings& before, const Settings& after);

/// `onto`, with the settings in which `after` differs from `before`.
Settings merge_settings(const Settings& onto, const Settings& before, const Settings& after);

}  // namespace neonhold
