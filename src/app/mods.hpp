#pragma once

#include <span>

#include "app/options.hpp"
#include "content/content.hpp"
#include "content/round_draft.hpp"
#include "screens/mods_page.hpp"

// The mods in the player's data folder. Only the game in a window or a headset reads them.
namespace neonhold {

std::filesystem::path mods_folder();

/// Those in that folder by name, then each of `given`. It reads none of their content.
std::vector<Mod> find_mods(const ContentFolders& given);

/// Remembers it for later starts too. Throws UserError.
void turn_mods(const std::vector<std::string>& names, bool on);

/// Lays each that is on over the shipped content, and fills in what it holds. One that is broken gets a fault and is
/// left out, unless it is given or `needed`: that throws UserError.
Content load_with_mods(std::vector<Mod>& mods, std::span<const std::filesystem::path> needed = {});

/// Whether runs with it are played by the shipped rules.
bool has_shipped_rules(const Content& content);

/// An error's text, with its file named from its mod's folder on.
std::string without_folders(const std::string& error, std::span<const Mod> mods);

/// Writes a shipped round into a mod of the player's own, and any other into its file. Throws UserError, also if that
/// file has changed since the draft was made.
void save_draft(RoundDraft& draft, const Content& content);

}  // namespace neonhold
