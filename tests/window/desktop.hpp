#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "support/background.hpp"

namespace neonhold::testing {

/// For env(1): the XDG variables that put all of a player's files in `folder`.
std::vector<std::string> profile_settings(const TempFolder& folder);

/// An X server of its own, with no window manager.
class Display {
 public:
  explicit Display(const std::string& size = "480x270");
  /// For env(1).
  [[nodiscard]] const std::string& setting() const { return setting_; }

 private:
  Background server_;
  std::string setting_;
};

/// One line of the game's state log.
struct State {
  std::map<std::string, std::string> fields;

  [[nodiscard]] const std::string& text(const std::string& key) const { return fields.at(key); }
  [[nodiscard]] double number(const std::string& key) const { return std::stod(text(key)); }
};

/// The real game, followed by its state log. A wait that fails throws.
class LoggedGame {
 public:
  explicit LoggedGame(const std::vector<std::string>& words) : game_(words) {}

  State until(const std::string& what, const std::function<bool(const State&)>& holds);
  State until(const std::string& key, const std::string& value);
  State after_frames(int count);
  [[nodiscard]] std::optional<State> latest() const;

  Background& game() { return game_; }
  /// What the game wrote beside its state log, such as validation messages.
  [[nodiscard]] std::string complaints() const;

 private:
  Background game_;
};

/// The game on a Display of its own, under Vulkan's validation layer.
class Desktop : private Display, public LoggedGame {
 public:
  /// Returns once the first frame is drawn. `profile` must outlive it.
  Desktop(const std::vector<std::string>& arguments, const TempFolder& profile, const std::string& screen = "480x270");

  /// Runs xdotool, and returns what it printed.
  std::string act(const std::vector<std::string>& words);
  /// Presses `way` until the widget with that label, in which _ stands for a space, has the focus, and then Enter.
  void choose(const std::string& label, const std::string& way = "Down");
  void seek(const std::string& label, const std::string& way = "Down");
  /// The game's window, for xdotool.
  std::string window();
};

}  // namespace neonhold::testing
