#include "scores/entry.hpp"

#include <chrono>
#include <format>

#include "content/content.hpp"
#include "core/digits.hpp"
#include "core/hash.hpp"
#include "replay/ranked.hpp"

namespace neonhold {
namespace {

std::string rules_text(std::uint32_t version, std::uint64_t content) {
  return std::format("{}-{}", version, hash_text(content));
}

/// To a millionth, as in a trace.
double rounded(double value) { return std::round(value * 1e6) / 1e6; }

RunStats stats_of(const RunResult& result) {
  return {result.waves, result.kills, rounded(result.damage_dealt), rounded(result.damage_taken),
          to_seconds(result.ticks_alive)};
}

std::string outcome_text(const std::string& outcome) {
  if (outcome == "won") return "Won";
  return outcome == "lost" ? "Defeated" : "Left early";
}

}  // namespace

std::int64_t RunStats::all_kills() const {
  return std::ranges::fold_left(kills | std::views::values, std::int64_t{0}, std::plus());
}

Entry entry_of(const ReplayHeader& header, std::string name) {
  const std::string rules = header.unranked ? std::string(kUnrankedRules) : rules_text(header.rules, header.content);
  if (name.empty()) name = std::format("Player {:04}", (header.player[0] << 8 | header.player[1]) % 10000);
  return {.board = {rules, header.mode, header.round, header.vr},
          .player = to_hex(header.player),
          .name = std::move(name),
          .score = header.result.score.total,
          .outcome = std::array{"time", "lost", "won"}.at(std::to_underlying(header.result.outcome)),
          .stats = stats_of(header.result),
          .crystal = header.round.empty() ? std::nullopt : std::optional(rounded(header.result.crystal)),
          .time = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()),
          .seed = static_cast<std::int64_t>(header.unranked ? header.number | 1ULL << 63 : header.seed),
          .hash = header.result.hash};
}

std::string rules_of(const Content& content) { return rules_text(rules_version(), content_hash(content)); }

std::vector<Board> boards_of(const Content& content, const std::string& rules) {
  std::vector<ModeId> modes = content.modes.ids();
  std::ranges::stable_sort(modes, {}, [&](ModeId mode) {
    return std::pair(content.modes[mode].bastion.has_value(), content.modes[mode].multiplier);
  });
  std::vector<Board> boards;
  for (const ModeId mode : modes) {
    const std::string& name = content.modes.name(mode);
    if (!content.modes[mode].bastion) {
      boards.push_back({rules, name});
      continue;
    }
    for (const RoundId round : rounds_in_order(content)) boards.push_back({rules, name, content.rounds.name(round)});
  }
  return boards;
}

std::string mode_title(const Content& content, const Board& board) {
  const auto mode = content.modes.find(board.mode);
  return mode ? content.modes[*mode].title : board.mode;
}

std::string round_title(const Content& content, const Board& board) {
  const auto round = content.rounds.find(board.round);
  return round ? content.rounds[*round].name : board.round;
}

std::string title_of(const Content& content, const Board& board) {
  return mode_title(content, board) + (board.round.empty() ? "" : ": " + round_title(content, board)) +
         (board.vr ? " (VR)" : "");
}

std::vector<std::pair<std::string, std::string>> stat_lines(const Entry& entry) {
  const RunStats& stats = entry.stats;
  std::vector<std::pair<std::string, std::string>> lines{{"Outcome", outcome_text(entry.outcome)},
                                                         {"Waves cleared", with_commas(stats.waves)},
                                                         {"Time", minutes_text(stats.seconds)}};
  for (const auto& [kind, count] : stats.kills) {
    if (count > 0) lines.emplace_back(kind + " kills", with_commas(count));
  }
  lines.emplace_back("Damage dealt", with_commas(std::llround(stats.damage_dealt)));
  lines.emplace_back("Damage taken", with_commas(std::llround(stats.damage_taken)));
  if (entry.crystal) lines.emplace_back("Crystal left", with_commas(std::llround(*entry.crystal)));
  lines.emplace_back("Date", date_text(entry.time));
  return lines;
}

std::string minutes_text(double seconds) {
  const std::int64_t whole = std::llround(std::floor(seconds));
  return std::format("{}:{:02}", whole / 60, whole % 60);
}

std::string date_text(std::int64_t time) {
  return std::format("{:%F}", std::chrono::sys_seconds(std::chrono::seconds(time)));
}

}  // namespace neonhold
