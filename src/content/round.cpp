#include "content/round.hpp"

#include "content/content.hpp"
#include "content/ranges.hpp"

namespace neonhold {
namespace {

constexpr std::size_t kMaxWaves = 1000;

void read_wave(Fields& fields, WaveDef& wave, const Content& content) {
  for (const auto* key : {"enemy", "gate"}) fields.require(key);
  fields.refer("enemy", wave.enemy, content.enemies);
  fields.refer("variant", wave.variant, content.variants);
  if (wave.variant && fields.has("enemy") && !content.enemies[wave.enemy].foe) {
    fields.fail("variant", "only an enemy with [foe] has variants");
  }
  fields.read("gate", wave.gate);
  wave.gate_place = fields.place("gate");
  fields.read("count", wave.count, {1, 1000, ""});
  fields.read("delay", wave.delay, kDuration);
  fields.read("interval", wave.interval, kDuration);
  fields.read("duration", wave.duration, kDuration);
  fields.read("wait_for_kills", wave.wait_for_kills);
  fields.read("overlap", wave.overlap);
  fields.read("music", wave.music, {0, 3, ""});
}

bool answers_to(const Content& content, RoundId id, const std::string& name) {
  const RoundDef& round = content.rounds[id];
  std::vector<std::string> names{content.rounds.name(id), round.name};
  if (round.number) names.push_back(std::to_string(*round.number));
  return find_name(names, name).has_value();
}

}  // namespace

void read_round(Fields& fields, RoundDef& round, const Content& content) {
  round.name = std::filesystem::path(fields.place().file).stem().string();
  fields.read("name", round.name);
  fields.read("about", round.about);
  fields.read("number", round.number, {1, 1000, ""});
  fields.refer("arena", round.arena, content.arenas);
  fields.require("wave");
  fields.tables("wave", kMaxWaves, [&](Fields& wave) { read_wave(wave, round.waves.emplace_back(), content); });
  if (fields.has("wave") && round.waves.empty()) fields.fail("wave", "a round needs at least one wave");
}

std::vector<RoundId> rounds_in_order(const Content& content) {
  std::vector<RoundId> ids = content.rounds.ids();
  std::ranges::stable_sort(ids, {}, [&](RoundId id) { return content.rounds[id].number.value_or(INT32_MAX); });
  return ids;
}

RoundDef find_round(const Content& content, const std::string& name, const std::filesystem::path& folder,
                    const std::optional<Place>& place) {
  for (const RoundId id : rounds_in_order(content)) {
    if (answers_to(content, id, name)) return content.rounds[id];
  }
  std::error_code unreadable;
  if (!std::filesystem::is_regular_file(folder / name, unreadable)) {
    const std::string problem =
        "there is no round or file \"" + name + "\"; " + suggest_name(content.rounds.names(), name);
    throw place ? UserError(*place, problem) : UserError(problem);
  }
  RoundDef round;
  Fields::read_file(folder / name, [&](Fields& fields) { read_round(fields, round, content); });
  return round;
}

ArenaId arena_of(const RoundDef& round, const Content& content) {
  return round.arena.value_or(content.modes[content.modes.get("bastion")].arena);
}

void check_gates(const RoundDef& round, ArenaId arena, const Content& content) {
  std::vector<std::string> gates;
  if (const auto& hold = content.arenas[arena].stronghold) {
    for (const Marker& gate : hold->gates) gates.push_back(gate.name);
  }
  for (const WaveDef& wave : round.waves) {
    if (find_name(gates, wave.gate)) continue;
    throw UserError(wave.gate_place, content.arenas.name(arena) + " has no gate \"" + wave.gate + "\"" +
                                         (gates.empty() ? "" : "; " + suggest_name(gates, wave.gate)));
  }
}

}  // namespace neonhold
