#pragma once

#include <functional>
#include <string>

#include "core/temp_folder.hpp"
#include "playtest/scenario_run.hpp"
#include "replay/reader.hpp"

namespace neonhold::testing {

/// Changes a scenario's commands, as a person's hand would. One that tracks the head makes it a run in VR.
using Hand = std::function<void(Command&, Tick)>;

/// Aims through a model of a mouse: whole counts of 0.066 degrees, a tremor that never rests, and 144 frames a second
/// whose movement is spread over the ticks.
/// Without `keys` it moves by an analogue stick at the same time, as the bot does.
Hand mouse_hand(bool keys = true);
/// A head and two hands that are always swinging, with the jitter of tracking.
Hand tracked_hands();

/// A scenario that has been played and recorded.
struct Take {
  /// `seen` is given the View of every tick.
  Take(const Content& content, const std::string& scenario, const Hand& hand = {},
       const std::function<void(const View&)>& seen = {});

  [[nodiscard]] std::string bytes() const;

  TempFolder folder;
  std::filesystem::path file = folder.path() / "take.nhr";
  ReplayHeader header;
};

/// An upload taken apart, to be put together again with right checksums, as a cheat would.
struct Forgery {
  explicit Forgery(const std::string& upload);
  [[nodiscard]] std::string bytes() const;

  replay::Start start;
  replay::Inputs inputs;
};

/// Ten minutes that end at wave 15 or later. The bot is too slow to get there from wave 1, so this is more crowded.
inline constexpr const char* kLongSwarm =
    "seconds = 600\narena = 'crossroads'\nwave = 8\n[player]\nbot = true\ninvulnerable = true\n";

}  // namespace neonhold::testing
