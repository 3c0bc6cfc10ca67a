#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "support/background.hpp"

namespace neonhold::testing {

/// An X server of its own, with no window manager.
class Display {
 public:
  Display();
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
  /// Returns once the first frame is drawn.
  explicit Desktop(const std::vector<std::string>& arguments);

  /// Runs xdotool, and returns what it printed.
  std::string act(const std::vector<std::string>& words);
  /// The game's window, for xdotool.
  std::string window();
};

}  // namespace neonhold::testing
