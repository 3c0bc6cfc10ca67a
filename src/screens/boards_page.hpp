#pragma once

#include <filesystem>

#include "scores/entry.hpp"
#include "screens/page.hpp"

namespace neonhold {

class Scorebook;

/// What the boards page works on. All of it outlives the page.
struct BoardsLobby {
  const Content& content;
  Scorebook& book;
  Pages& pages;
  std::function<void(const std::filesystem::path& replay)> watch;
};

/// The local and the online boards. It opens at `first`, and at the last run if that is on it.
std::unique_ptr<Page> boards_page(BoardsLobby lobby, Board first);

/// Asks for the player's name, gives it to the last run, and stores it in `setting`.
std::unique_ptr<Page> name_page(Pages& pages, Scorebook& book, std::string& setting);

}  // namespace neonhold
