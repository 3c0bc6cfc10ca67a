#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "scores/entry.hpp"

// What the server and its clients say to one another, and the JSON that they say it in.
namespace neonhold {

inline constexpr std::string_view kApi = "/api/v1";

/// What a player signs to send a run. Nobody without their key can send it, or change its name.
std::string signed_message(std::string_view name, std::string_view upload);

/// The answer to a run that was sent, or to any request that failed.
struct Reply {
  int status = 200;
  std::string error;   // One word for programs, such as "other_rules".
  std::string reason;  // For people.
  std::string ticket;  // To ask again with, while the run waits.
  std::optional<Entry> run;
  int retry_after = 0;  // s. Above 0, the same request may succeed then.
};

Reply failure(int status, std::string error, std::string reason, int retry_after = 0);

std::string stats_json(const RunStats& stats);
std::string run_json(const Entry& entry);
std::string slice_json(const BoardSlice& slice);
/// `rules` are those by which new runs are played.
std::string boards_json(const std::string& rules, std::span<const BoardSlice> boards);
std::string reply_json(const Reply& reply);

/// Throws on anything but what stats_json wrote.
RunStats parse_stats(std::string_view json);
/// These two read what a stranger sent. Text is cut short and loses its control characters.
std::optional<BoardSlice> parse_slice(std::string_view json);
std::optional<Reply> parse_reply(int status, std::string_view json);

}  // namespace neonhold
