#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace neonhold {

struct Content;
struct ReplayHeader;

/// In place of a board's rules: the player's own runs that no server would take.
inline constexpr std::string_view kUnrankedRules = "unranked";

/// Runs that can be compared with one another.
struct Board {
  std::string rules;  // The rules' version and the content's hash, such as "3-5f0c2d91a7e4b688".
  std::string mode;
  std::string round;  // Empty in a mode that has none.
  bool vr = false;

  [[nodiscard]] std::string_view device() const { return vr ? "vr" : "screen"; }
  bool operator==(const Board&) const = default;
};

/// As in the `end` line of a trace.
struct RunStats {
  int waves = 0;
  std::vector<std::pair<std::string, int>> kills;
  double damage_dealt = 0;
  double damage_taken = 0;
  double seconds = 0;

  [[nodiscard]] std::int64_t all_kills() const;
};

/// A run on a board.
struct Entry {
  std::int64_t id = 0;
  std::int64_t rank = 0;  // From 1. Of equal scores, the first to be stored is ahead.
  Board board;
  std::string player;  // The public key, in hexadecimal.
  std::string name;
  std::int64_t score = 0;
  std::string outcome;  // As in a trace: "time", "lost" or "won".
  RunStats stats;
  std::optional<double> crystal;  // Its health at the end, in Bastion.
  std::int64_t time = 0;          // s since 1970: when it was stored.
  std::int64_t seed = 0;          // No two stored runs share one. An unranked run has a fresh negative number instead.
  std::uint64_t hash = 0;         // Of its last state.
  std::string recording;          // In the game: its file's name among the automatic recordings.
  std::int64_t replay_bytes = 0;  // On a server.
};

/// Some consecutive runs of a board, best first.
struct BoardSlice {
  Board board;
  std::int64_t total = 0;
  std::int64_t offset = 0;
  std::vector<Entry> runs;
};

/// A run as it would be stored now. With no `name`, it is called by a number that comes from the player's key.
Entry entry_of(const ReplayHeader& header, std::string name);

/// The rules by which this program plays `content`.
std::string rules_of(const Content& content);
/// A screen's board for each mode and round of the content, in the order of the menus.
std::vector<Board> boards_of(const Content& content, const std::string& rules);

/// Both fall back on the file's name, for what the content no longer has.
std::string mode_title(const Content& content, const Board& board);
std::string round_title(const Content& content, const Board& board);
/// Such as "Bastion: First light (VR)".
std::string title_of(const Content& content, const Board& board);

/// Every stat with its label, for people to read. Kinds of which none was killed are left out.
std::vector<std::pair<std::string, std::string>> stat_lines(const Entry& entry);
/// Such as "12:05".
std::string minutes_text(double seconds);
/// Such as "2027-01-31", in UTC.
std::string date_text(std::int64_t time);

}  // namespace neonhold
