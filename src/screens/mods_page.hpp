#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "screens/lobby.hpp"

namespace neonhold {

/// A folder of content that may be laid over the shipped one.
struct Mod {
  std::string name;
  std::filesystem::path folder;
  bool given = false;  // With --content, so it cannot be turned off.
  bool on = true;
  std::string fault;  // Why it is left out although it is on.
  /// For each kind of file, such as "weapons", the names that it adds or replaces.
  std::vector<std::pair<std::string, std::vector<std::string>>> holds;

  [[nodiscard]] bool loaded() const { return on && fault.empty(); }
};

/// What the page shows and asks for.
struct ModShelf {
  std::filesystem::path folder;
  std::vector<Mod> mods;
  bool ranked = true;   // The mods that are loaded leave the rules as they are.
  std::string touched;  // The row that was used last, which has the focus when the page opens again.
  std::function<void(const std::vector<std::string>& names, bool on)> turn;
  std::function<void(ArenaId)> visit;

  /// Those that the player can turn on and off.
  [[nodiscard]] std::vector<std::string> installed() const;
};

/// `shelf` must outlive it.
std::unique_ptr<Page> mods_page(Lobby lobby, ModShelf& shelf);

}  // namespace neonhold
