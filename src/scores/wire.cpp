#include "scores/wire.hpp"

#include <openssl/sha.h>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <array>
#include <format>
#include <nlohmann/json.hpp>

#include "replay/identity.hpp"

namespace neonhold {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kMaxTextCharacters = 300;
constexpr int kMaxDepth = 8;
constexpr std::size_t kMaxItems = 1000;         // Of one object or list.
constexpr std::int64_t kMaxNumber = 1LL << 37;  // Beyond any score, and within the years that can be printed.

std::string dump(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json json_of(const RunStats& stats) {
  Json kills = Json::object();
  for (const auto& [kind, count] : stats.kills) kills[kind] = count;
  return {{"waves", stats.waves},
          {"kills", kills},
          {"damage_dealt", stats.damage_dealt},
          {"damage_taken", stats.damage_taken},
          {"seconds", stats.seconds}};
}

Json json_of(const Board& board) {
  return {{"mode", board.mode}, {"round", board.round}, {"device", board.device()}, {"rules", board.rules}};
}

Json json_of(const Entry& entry) {
  Json json{{"id", entry.id},
            {"rank", entry.rank},
            {"name", entry.name},
            {"score", entry.score},
            {"stats", json_of(entry.stats)},
            {"outcome", entry.outcome},
            {"player", entry.player},
            {"time", entry.time}};
  if (entry.crystal) json["crystal"] = *entry.crystal;
  if (!entry.recording.empty()) json["recording"] = entry.recording;
  if (entry.replay_bytes == 0) return json;
  json["replay"] = std::format("{}/runs/{}/replay", kApi, entry.id);
  json["replay_bytes"] = entry.replay_bytes;
  return json;
}

Json with_board(const Entry& entry) {
  Json json = json_of(entry);
  json["board"] = json_of(entry.board);
  return json;
}

Json json_of(const BoardSlice& slice) {
  Json json = json_of(slice.board);
  json["total"] = slice.total;
  json["offset"] = slice.offset;
  json["runs"] = Json::array();
  for (const Entry& entry : slice.runs) json["runs"].push_back(json_of(entry));
  return json;
}

std::string printable(const std::string& bytes) {
  const auto text = icu::UnicodeString::fromUTF8(bytes);
  icu::UnicodeString kept;
  for (int at = 0; at < std::min(text.length(), kMaxTextCharacters); at = text.moveIndex32(at, 1)) {
    const UChar32 code = text.char32At(at);
    if (u_charType(code) != U_CONTROL_CHAR && !u_hasBinaryProperty(code, UCHAR_BIDI_CONTROL)) kept.append(code);
  }
  std::string result;
  return kept.toUTF8String(result);
}

std::string text_in(const Json& json, const char* key) { return printable(json.value(key, "")); }

std::int64_t number_in(const Json& json, const char* key) {
  return static_cast<std::int64_t>(std::clamp<double>(json.value(key, 0.0), 0, kMaxNumber));
}

RunStats stats_in(const Json& json) {
  RunStats stats{json.at("waves"), {}, json.at("damage_dealt"), json.at("damage_taken"), json.at("seconds")};
  for (const auto& kill : json.at("kills").items()) stats.kills.emplace_back(printable(kill.key()), kill.value());
  return stats;
}

Board board_in(const Json& json) {
  return {text_in(json, "rules"), text_in(json, "mode"), text_in(json, "round"), json.at("device") == "vr"};
}

Entry entry_in(const Json& json, Board board) {
  return {.id = number_in(json, "id"),
          .rank = number_in(json, "rank"),
          .board = std::move(board),
          .player = text_in(json, "player"),
          .name = text_in(json, "name"),
          .score = number_in(json, "score"),
          .outcome = text_in(json, "outcome"),
          .stats = stats_in(json.at("stats")),
          .crystal = json.contains("crystal") ? std::optional<double>(json.at("crystal")) : std::nullopt,
          .time = number_in(json, "time"),
          .replay_bytes = number_in(json, "replay_bytes")};
}

/// None if `text` is not JSON, or not what `read` expects.
template <class Read>
auto parse_with(std::string_view text, const Read& read) -> std::optional<decltype(read(Json()))> {
  std::array<std::size_t, kMaxDepth + 2> items{};
  const auto bound = [&items](int depth, Json::parse_event_t event, const Json&) {
    using enum Json::parse_event_t;
    if (depth > kMaxDepth) throw std::length_error("too deep");
    if (event == object_start || event == array_start) items.at(depth + 1) = 0;
    if (event != key && ++items.at(depth) > 2 * kMaxItems) throw std::length_error("too long");
    return true;
  };
  try {
    return read(Json::parse(text, bound));
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

}  // namespace

std::string signed_message(std::string_view name, std::string_view upload) {
  std::array<std::uint8_t, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const std::uint8_t*>(upload.data()), upload.size(), digest.data());
  return std::format("neonhold submit 1\n{}\n{}", to_hex(digest), name);
}

Reply failure(int status, std::string error, std::string reason, int retry_after) {
  return {.status = status, .error = std::move(error), .reason = std::move(reason), .retry_after = retry_after};
}

std::string stats_json(const RunStats& stats) { return dump(json_of(stats)); }
std::string run_json(const Entry& entry) { return dump(with_board(entry)); }
std::string slice_json(const BoardSlice& slice) { return dump(json_of(slice)); }

std::string boards_json(const std::string& rules, std::span<const BoardSlice> boards) {
  Json list = Json::array();
  for (const BoardSlice& slice : boards) list.push_back(json_of(slice));
  return dump({{"rules", rules}, {"boards", list}});
}

std::string reply_json(const Reply& reply) {
  if (reply.run) return dump({{"run", with_board(*reply.run)}});
  if (!reply.ticket.empty()) return dump({{"ticket", reply.ticket}});
  Json json{{"error", reply.error}, {"reason", reply.reason}};
  if (reply.retry_after > 0) json["retry_after"] = reply.retry_after;
  return dump(json);
}

RunStats parse_stats(std::string_view json) { return stats_in(Json::parse(json)); }

std::optional<BoardSlice> parse_slice(std::string_view json) {
  return parse_with(json, [](const Json& whole) {
    BoardSlice slice{board_in(whole), number_in(whole, "total"), number_in(whole, "offset")};
    for (const Json& run : whole.at("runs")) slice.runs.push_back(entry_in(run, slice.board));
    return slice;
  });
}

std::optional<Reply> parse_reply(int status, std::string_view json) {
  auto parsed = parse_with(json, [status](const Json& whole) {
    const auto wait = static_cast<int>(std::min<std::int64_t>(number_in(whole, "retry_after"), 3600));
    Reply reply = failure(status, text_in(whole, "error"), text_in(whole, "reason"), wait);
    reply.ticket = text_in(whole, "ticket");
    if (whole.contains("run")) reply.run = entry_in(whole.at("run"), board_in(whole.at("run").at("board")));
    return reply;
  });
  const bool ours =
      parsed && (parsed->run || !parsed->ticket.empty() || (!parsed->error.empty() && !parsed->reason.empty()));
  return ours ? parsed : std::nullopt;
}

}  // namespace neonhold
