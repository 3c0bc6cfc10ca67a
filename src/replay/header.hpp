#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "replay/identity.hpp"
#include "view/view.hpp"

namespace neonhold {

inline constexpr std::uint32_t kReplayFormat = 1;
inline constexpr std::string_view kReplayExtension = ".nhr";

/// Rises whenever the same content, setup and commands would give another state.
std::uint32_t rules_version();

/// Why a run is on no board. Replays store these numbers, so add only at the end.
enum class Unranked : std::uint8_t {
  scenario,
  tutorial,
  content,
  seed,
  arena,
  round,
  start,
  assist,
  two_players,
  directed,
  reloaded,
  too_long,
};

/// Such as "chosen seed".
std::string_view describe(Unranked reason);

/// How a run stood at its end. It names definitions, so it needs no content to be read.
struct RunResult {
  Outcome outcome = Outcome::playing;  // Still `playing` if the player left, or a scenario's time ran out.
  Tick ticks = 0;                      // Of the whole recording.
  Score score;
  int waves = 0;
  std::vector<std::pair<std::string, int>> kills;  // Of every kind in the content.
  double damage_dealt = 0;
  double damage_taken = 0;
  Tick ticks_alive = 0;
  float crystal = 0;
  std::uint64_t hash = 0;  // Of the whole state.
};

/// What a replay says of itself. Only a Verifier's copy is proven.
struct ReplayHeader {
  std::uint32_t format = kReplayFormat;
  std::uint32_t rules = 0;
  std::uint64_t content = 0;  // content_hash()
  std::string mode;           // These three are the names of their files, such as "swarm".
  std::string round;          // Empty if there is none, or it is not part of the content.
  std::string arena;
  bool vr = false;  // Played with tracked hands.
  std::uint64_t seed = 0;
  PlayerId player{};
  std::uint64_t number = 0;  // Fresh for each run. With `player` it gives a ranked run's seed.
  std::int64_t started = 0;  // s since 1970, by the player's clock.
  std::optional<Unranked> unranked;
  RunResult result;
};

}  // namespace neonhold
