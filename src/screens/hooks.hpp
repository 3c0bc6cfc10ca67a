#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "content/catalog.hpp"

namespace neonhold {

/// What the player picks to play. Each has a board.
struct RunChoice {
  ModeId mode;
  std::optional<RoundId> round;
  bool operator==(const RunChoice&) const = default;
};

/// Where the run that has just ended stands.
struct Standing {
  std::optional<int> rank;        // On the local board, from 1.
  std::int64_t earlier_best = 0;  // 0 if it is the first.
  std::string name;               // That it is filed under. Empty until the player has given one.
  std::string note;               // Such as how sending it to the server goes.
};

/// What the screens ask of the program. A menu leaves out the entry of one that is not set.
struct ScreenHooks {
  std::function<void(const RunChoice&)> start;
  std::function<void()> restart;
  std::function<void()> leave;  // The run, for the title screen.
  std::function<void()> quit;
  std::function<void()> toggle_round;
  std::function<void()> calibrate_height;  // A headset sets these two.
  bool* second_player = nullptr;           // Whether Bastion has one, on the screen.

  std::function<void()> mods;         // Opens the page.
  std::function<void()> play_ranked;  // Turns off the mods that keep runs off the boards.

  std::function<void()> skip_step;  // Of a tutorial.
  std::function<void()> skip_tutorial;
  std::function<void(ModeId)> tutorial;                  // Starts that mode's.
  std::function<void(std::optional<RunChoice>)> boards;  // Opens the page, at that board.
  std::function<void()> replays;                         // Opens the page.
  std::function<void()> watch_last;                      // The replay of the run that has just ended.
  std::function<void()> name_run;                        // Opens the page that names that run.
  std::function<Standing()> standing;                    // Asked each frame of the result page.
  std::function<std::int64_t(const RunChoice&)> best;    // 0 if there is none. Asked once as a page opens.
};

}  // namespace neonhold
