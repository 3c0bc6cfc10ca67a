#include "replay/verify.hpp"

#include <format>

#include "content/content.hpp"
#include "game/level.hpp"
#include "replay/ranked.hpp"
#include "replay/recorder.hpp"
#include "replay/rerun.hpp"
#include "replay/wire.hpp"

namespace neonhold {
namespace {
using namespace replay;
using Kind = Refusal::Kind;

// So that a short run cannot carry a large file into a server's database.
constexpr std::size_t kBytesBesideCommands = 16384;
constexpr std::size_t kBytesPerTick = 100;

class Refused : public std::runtime_error {
 public:
  Refused(Kind why, const std::string& reason) : std::runtime_error(reason), kind(why) {}
  Kind kind;
};

Refused unranked(Unranked reason) { return {Kind::unranked, std::format("it is unranked: {}", describe(reason))}; }

Verdict judge(const std::function<ReplayHeader()>& trial) {
  try {
    return trial();
  } catch (const Refused& refused) {
    return std::unexpected(Refusal{refused.kind, refused.what()});
  } catch (const BadReplay& bad) {
    constexpr std::array kKinds{Kind::malformed, Kind::too_large, Kind::other_rules};
    return std::unexpected(Refusal{kKinds.at(std::to_underlying(bad.fault)), bad.what()});
  }
}

Reader open_upload(std::string_view upload) {
  if (upload.size() > kMaxUploadBytes) {
    throw Refused(Kind::too_large, std::format("it is over the limit of {} MiB", kMaxUploadBytes >> 20));
  }
  Reader reader = Reader::of_bytes(upload);
  if (reader.ending() != Ending::whole) throw Refused(Kind::malformed, reader.remark());
  if (!reader.views().empty()) throw Refused(Kind::malformed, "it has Views, and an upload has only commands");
  if (reader.ticks() > kMaxRankedTicks) throw Refused(Kind::too_large, "it is over the limit of two hours");
  if (upload.size() > kBytesBesideCommands + kBytesPerTick * reader.ticks()) {
    throw Refused(Kind::too_large, "it is too large for a run of its length");
  }
  return reader;
}

struct Plan {
  GameSetup setup;
  ArenaId arena;
};

/// Built from the few choices that a player has.
Plan ranked_plan(const Start& start, const Content& content) {
  const ReplayHeader& claim = start.header;
  const auto is_named = [](const auto& catalog, const std::string& name) {
    return std::ranges::contains(catalog.names(), name);
  };
  expect(is_named(content.modes, claim.mode) && claim.vr == start.setup.player.hands.has_value());
  const ModeId mode = content.modes.get(claim.mode);
  Plan plan{{.mode = mode, .seed = ranked_seed(claim.player, claim.number)}, content.modes[mode].arena};
  plan.setup.player.hands = start.setup.player.hands;
  if (content.modes[mode].bastion ? !is_named(content.rounds, claim.round) : !claim.round.empty()) {
    throw unranked(Unranked::round);
  }
  if (!claim.round.empty()) {
    plan.setup.round = content.rounds[content.rounds.get(claim.round)];
    plan.setup.round_waits = start.setup.round_waits;
    plan.arena = arena_of(*plan.setup.round, content);
  }
  return plan;
}

void check_command(const Command& command, bool vr) {
  if (command == within_limits(command, vr)) return;
  throw Refused(Kind::impossible,
                std::format("it has a command that nobody could give {}", vr ? "in VR" : "on a screen"));
}

/// What else the start says is never used, but a run that differs from its plan deserves the reason.
Plan admitted_plan(const Start& start, const Content& content, std::uint64_t content_hash) {
  const ReplayHeader& claim = start.header;
  if (const auto reason = other_rules(claim)) throw Refused(Kind::other_rules, *reason);
  if (const auto reason = other_content(claim, content_hash)) throw Refused(Kind::other_content, *reason);
  if (claim.unranked) throw unranked(*claim.unranked);
  Plan plan = ranked_plan(start, content);
  if (claim.seed != plan.setup.seed) throw Refused(Kind::impossible, "its seed is not one that this player drew");
  if (claim.arena != content.arenas.name(plan.arena)) throw unranked(Unranked::arena);
  expect(is_sound(start.setup, content) && start.setup.mode == plan.setup.mode);
  if (const auto reason = why_unranked(content, start.setup, {plan.arena, start.boxes})) throw unranked(*reason);
  if (claim.vr) check_command(*plan.setup.player.hands, true);
  return plan;
}

bool check_inputs(const Inputs& inputs, bool vr) {
  if (!inputs.orders.empty()) throw unranked(Unranked::directed);
  for (const auto& [first, second] : inputs.ticks) {
    check_command(first, vr);
    if (second != Command()) throw unranked(Unranked::two_players);
  }
  return true;
}

}  // namespace

Verifier::Verifier(const Content& content) : content_(content), content_hash_(content_hash(content)) {}

Verdict Verifier::admit(std::string_view upload) const {
  return judge([&] {
    const Reader reader = open_upload(upload);
    admitted_plan(reader.start(), content_, content_hash_);
    return reader.header();
  });
}

Verdict Verifier::verify(std::string_view upload, std::chrono::steady_clock::time_point deadline,
                         const std::stop_token& stop, const std::filesystem::path& watchable) const {
  const auto in_time = [&] { return std::chrono::steady_clock::now() < deadline && !stop.stop_requested(); };
  bool recorded = false;
  Verdict verdict = judge([&] {
    Reader reader = open_upload(upload);
    const Plan plan = admitted_plan(reader.start(), content_, content_hash_);
    ReplayHeader header = reader.header();
    Game game(content_, level_of(plan.arena), plan.setup, {.threads = 1});
    std::optional<Recorder> recorder;
    if (!watchable.empty()) recorder.emplace(game, content_, plan.setup, header, std::vector{watchable});
    const auto allow = [&](const Inputs& inputs) { return check_inputs(inputs, header.vr) && in_time(); };
    const auto go_on = [&] {
      if (game.over()) throw Refused(Kind::impossible, "its commands go on after the run is over");
      return in_time();
    };
    if (!feed(game, content_, reader, allow, go_on))
      throw Refused(Kind::out_of_time, "it could not be checked in time");
    header.result = recorder ? recorder->finish().result : result_of(game, content_);
    recorded = recorder && !recorder->failure();
    return header;
  });
  if (std::error_code absent; !recorded) std::filesystem::remove(watchable, absent);
  return verdict;
}

std::shared_ptr<const Level> Verifier::level_of(ArenaId arena) const {
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<const Level>& level = levels_[arena];
  if (!level) level = build_level(content_, {arena});
  return level;
}

}  // namespace neonhold
