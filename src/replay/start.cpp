#include "replay/start.hpp"

#include "content/content.hpp"
#include "replay/inputs.hpp"
#include "replay/wire.hpp"

namespace neonhold::replay {
namespace {

constexpr std::size_t kMaxNames = 8192;
constexpr std::size_t kMaxWaves = 10000;
constexpr float kFarthest = 1e5F;                  // m, or m/s. Beyond all that a scenario allows.
constexpr double kLongest = 1e6;                   // s
constexpr std::int64_t kLatest = 200'000'000'000;  // s since 1970. Every calendar can name it.

void transfer(Wire& wire, RoundDef& round) {
  wire(round.id, round.name, round.arena);
  wire.list(round.waves, kMaxWaves, [&](WaveDef& wave) {
    wire(wave.enemy, wave.variant, wave.gate, wave.count, wave.delay, wave.interval, wave.duration, wave.wait_for_kills,
         wave.overlap, wave.music);
  });
}

void transfer(Wire& wire, GameSetup& setup) {
  PlayerStart& player = setup.player;
  wire(setup.mode, setup.first_wave, setup.round_waits, setup.two_players, setup.damage_taken);
  wire(player.feet, player.velocity, player.weapon, player.rig, player.invulnerable, player.emp_charges);
  wire.maybe(player.hands, [&](Command& command) { each_number(command, [&](auto& number) { wire(number); }); });
  wire.maybe(setup.round, [&](RoundDef& round) { transfer(wire, round); });
}

void transfer(Wire& wire, Start& start) {
  ReplayHeader& header = start.header;
  wire(header.rules, header.content, header.mode, header.round, header.arena, header.vr, header.seed, header.player,
       header.number, header.started);
  transfer(wire, start.setup);
  wire.list(start.boxes, kMaxBoxes, [&](Box& box) {
    wire(box.pose, box.size);
    wire.choice(box.kind, BoxKind::water);
  });
  for (auto& names : start.names) wire.list(names, kMaxNames, [&](std::string& name) { wire(name); });
}

void transfer_result(Wire& wire, ReplayHeader& header) {
  RunResult& result = header.result;
  Score& score = result.score;
  wire.maybe(header.unranked, [&](Unranked& reason) { wire.choice(reason, Unranked::too_long); });
  wire.choice(result.outcome, Outcome::won);
  wire(result.ticks, result.hash);
  wire(score.total, score.waves, score.kills, score.damage_dealt, score.time, score.damage_taken, score.crystal);
  wire(result.waves, result.damage_dealt, result.damage_taken, result.ticks_alive, result.crystal);
  wire.list(result.kills, kMaxNames, [&](auto& kills) { wire(kills.first, kills.second); });
}

bool between(double value, double low, double high) { return value >= low && value <= high; }
bool is_near(Vec3 v) { return glm::all(glm::lessThanEqual(glm::abs(v), Vec3(kFarthest))); }
bool is_sound(const Pose& pose) { return is_near(pose.position) && between(glm::length(pose.rotation), 0.99, 1.01); }

template <class Def>
bool is_in(const std::optional<Id<Def>>& id, const Catalog<Def>& catalog) {
  return !id || id->index < catalog.size();
}

bool is_sound(const RoundDef& round, const Content& content) {
  const auto sound = [&](const WaveDef& wave) {
    return is_in(std::optional(wave.enemy), content.enemies) && is_in(wave.variant, content.variants) &&
           between(wave.count, 0, kFarthest) && between(wave.delay, 0, kLongest) &&
           between(wave.interval, 0, kLongest) && between(wave.duration, 0, kLongest) &&
           between(wave.music.value_or(0), 0, 3);
  };
  return is_in(round.id, content.rounds) && is_in(round.arena, content.arenas) &&
         std::ranges::all_of(round.waves, sound);
}

}  // namespace

Names names_in(const Content& content) {
  const auto names = [](const auto& catalog) { return std::vector(std::from_range, catalog.names()); };
  return {names(content.enemies),  names(content.weapons), names(content.props),  names(content.rigs),
          names(content.variants), names(content.rounds),  names(content.palette)};
}

std::string encode(Start start) {
  Wire wire;
  transfer(wire, start);
  return wire.written();
}

std::string encode_result(ReplayHeader header) {
  Wire wire;
  transfer_result(wire, header);
  return wire.written();
}

Start decode_start(std::string_view body) {
  Wire wire(body);
  Start start;
  transfer(wire, start);
  wire.expect_end();
  start.setup.seed = start.header.seed;
  start.header.started = std::clamp<std::int64_t>(start.header.started, 0, kLatest);
  expect(std::ranges::all_of(start.boxes, [](const Box& box) { return is_sound(box); }));
  return start;
}

void decode_result(std::string_view body, ReplayHeader& header) {
  Wire wire(body);
  transfer_result(wire, header);
  wire.expect_end();
}

bool is_sound(const Box& box) {
  return is_sound(box.pose) && is_near(box.size) && glm::all(glm::greaterThan(box.size, Vec3(0)));
}

bool is_sound(const GameSetup& setup, const Content& content) {
  const PlayerStart& player = setup.player;
  return is_in(std::optional(setup.mode), content.modes) && between(setup.first_wave, 0, 1e6) &&
         between(setup.damage_taken, 0, 100) && is_near(player.feet.value_or(Vec3())) && is_near(player.velocity) &&
         is_in(player.weapon, content.weapons) && is_in(player.rig, content.rigs) && player.emp_charges >= 0 &&
         (!setup.round || is_sound(*setup.round, content));
}

bool is_sound(const Order& order, const Content& content) {
  const SpawnOrder& spawn = order.spawn;
  return is_in(order.round, content.rounds) && is_in(spawn.enemy, content.enemies) &&
         is_in(spawn.prop, content.props) && is_in(spawn.variant, content.variants) && is_sound(spawn.pose) &&
         is_near(spawn.velocity.value_or(Vec3())) && spawn.health.value_or(1) > 0 && spawn.mass.value_or(1) > 0;
}

}  // namespace neonhold::replay
