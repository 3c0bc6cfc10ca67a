#pragma once

#include "screens/hooks.hpp"
#include "screens/page.hpp"
#include "settings/settings.hpp"

// The game's own pages.
namespace neonhold {

/// What they work on. All of it outlives them.
struct Lobby {
  const Content& content;
  Settings& settings;
  Pages& pages;
  const ScreenHooks& hooks;
};

/// What they say of the run in hand.
struct RunFacts {
  RunChoice choice;
  std::string round_name;  // Also of a round that is not part of the content.
  bool tutorial = false;
  std::string unranked;  // Why, if it is.
  bool round_running = false;
};

inline constexpr float kMourning = 1;  // s in which a fight's last clicks and jumps cannot work the page that ends it.

/// Whether it is a click, or a key that a player in a fight might be pressing.
inline bool presses(const MenuInput& input) { return input.key <= MenuKey::accept || input.key == MenuKey::click; }

/// "SWARM", or "BASTION  ·  FIRST LIGHT".
std::string title_of(const Content& content, const RunFacts& run);

std::unique_ptr<Page> title_page(Lobby lobby);
std::unique_ptr<Page> mode_page(Lobby lobby);
std::unique_ptr<Page> round_page(Lobby lobby, ModeId mode);
std::unique_ptr<Page> pause_page(Lobby lobby, const RunFacts& run);
std::unique_ptr<Page> tutorial_end_page(Lobby lobby, ModeId mode);
std::unique_ptr<Page> settings_page(Lobby lobby);

/// Adds a row for each action to the settings page.
void add_binding_rows(Form& form, Rect room, Lobby lobby);

/// Buttons, one under another.
class ButtonColumn {
 public:
  ButtonColumn(Form& form, Vec2 top_left) : form_(form), top_left_(top_left) {}
  Widget& add(std::string label, Press press, std::string key = {}) {
    return form_.button(menu_row(top_left_, rows_++), std::move(label), std::move(press), std::move(key));
  }

 private:
  Form& form_;
  Vec2 top_left_;
  std::size_t rows_ = 0;
};

}  // namespace neonhold
