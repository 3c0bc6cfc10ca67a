#include "playtest/scenario.hpp"

#include <random>
#include <set>

#include "content/ranges.hpp"
#include "game/foes/foes.hpp"
#include "game/loose/loose.hpp"

namespace neonhold {
namespace {

constexpr std::size_t kMaxEntries = 100000;
constexpr int kMaxSpawned = 200000;
constexpr std::size_t kMaxIdBytes = 100;

void read_bot(Fields& fields, std::optional<BotStyle>& bot) {
  bool plays = false;
  BotStyle style;
  fields.read("bot", plays);
  fields.read("bot_circles_at", style.circles_at, {1, 30, "m/s"});
  fields.read("bot_swaps", style.swaps);
  if (plays) bot = style;
  if (style.circles_at && !plays) fields.fail("bot_circles_at", "bot_circles_at needs bot = true");
}

void read_player(Fields& fields, Scenario& scenario, const Content& content) {
  PlayerStart& player = scenario.setup.player;
  fields.read("at", player.feet, kPosition);
  fields.read("velocity", player.velocity, {-200, 200, "m/s"});
  fields.refer("weapon", player.weapon, content.weapons);
  fields.read("invulnerable", player.invulnerable);
  fields.read("emp_charges", player.emp_charges,
              {0, 1.0 * content.rigs[content.modes[scenario.setup.mode].rig].emp.charges, ""});
  read_bot(fields, scenario.bot);
  fields.refer("rig", player.rig, content.rigs);
  const ModeDef& mode = content.modes[scenario.setup.mode];
  if (mode.bastion && player.rig && player.rig != mode.rig && player.rig != mode.bastion->second_rig) {
    fields.fail("rig", "this mode's rigs are " + content.rigs.name(mode.rig) + " and " +
                           content.rigs.name(mode.bastion->second_rig));
  }
  if (!mode.bastion && player.weapon && content.weapons[*player.weapon].slot == 0) {
    fields.fail("weapon", "this weapon has no slot; spawn it, and take it with a hand");
  }
  bool hands = false;
  fields.read("hands", hands);
  if (hands) player.hands.emplace();
  if (hands && scenario.bot) fields.fail("bot", "the bot plays on a screen, and cannot move tracked hands");
}

bool is_foe(const SpawnOrder& order, const Content& content) {
  return order.enemy && content.enemies[*order.enemy].foe;
}

void read_spawn_kind(Fields& fields, SpawnOrder& order, const Content& content) {
  std::vector<std::string> kinds(content.enemies.names().begin(), content.enemies.names().end());
  if (first_gunner(content)) kinds.emplace_back("enemy_shot");
  kinds.append_range(content.props.names());
  fields.require("kind");
  const auto kind = fields.choice("kind", kinds);
  if (!kind) return;
  order.enemy = content.enemies.find(kinds[*kind]);
  if (!order.enemy) order.prop = content.props.find(kinds[*kind]);
}

void read_spawn(Fields& fields, ScenarioSpawn& spawn, const Content& content) {
  double time = 0;
  read_spawn_kind(fields, spawn.order, content);
  fields.require("at");
  read_pose(fields, spawn.order.pose, kPosition);
  fields.read("id", spawn.id);
  fields.read("t", time, kScenarioTime);
  fields.read("velocity", spawn.order.velocity, {-kShotSpeed.high, kShotSpeed.high, "m/s"});
  fields.read("count", spawn.count, {1, kMaxSpawned, ""});
  fields.read("spread", spawn.spread, kDistance);
  fields.read("health", spawn.order.health, kHealth);
  fields.read("idle", spawn.order.idle);
  fields.refer("variant", spawn.order.variant, content.variants);
  if (spawn.order.variant && fields.has("kind") && !is_foe(spawn.order, content)) {
    fields.fail("variant", "only Bastion's enemies have variants");
  }
  fields.read("mass", spawn.order.mass, kMass);
  spawn.tick = boundary_at(time);
  spawn.place = fields.place();
}

void claim_id(Fields& fields, const ScenarioSpawn& spawn, std::set<std::string>& taken) {
  if (!fields.has("id")) return;
  if (spawn.id.empty() || spawn.id.size() > kMaxIdBytes) fields.fail("id", "an id must have 1 to 100 bytes");
  if (spawn.id.contains('#')) fields.fail("id", "only generated ids have a # in them");
  for (int i = 0; i < spawn.count; ++i) {
    if (!taken.insert(spawn.id_of(i)).second) fields.fail("id", "the id \"" + spawn.id_of(i) + "\" is already taken");
  }
}

void read_spawns(Fields& fields, Scenario& scenario, const Content& content) {
  std::set<std::string> taken{"player", "crystal"};
  int total = 0;
  int props = 0;
  int foes = 0;
  fields.tables("spawn", kMaxEntries, [&](Fields& entry) {
    ScenarioSpawn& spawn = scenario.spawns.emplace_back();
    read_spawn(entry, spawn, content);
    total += spawn.count;
    if (total > kMaxSpawned) entry.fail("count", "over the limit of 200000 spawned things in a scenario");
    props += spawn.order.prop ? spawn.count : 0;
    if (props > kMaxProps) entry.fail("count", "over the limit of 1000 props in a scenario");
    foes += is_foe(spawn.order, content) ? spawn.count : 0;
    if (foes > kMaxFoes) entry.fail("count", "over the limit of 1000 of Bastion's enemies in a scenario");
    claim_id(entry, spawn, taken);
  });
  std::ranges::stable_sort(scenario.spawns, {}, &ScenarioSpawn::tick);
}

void read_camera(Fields& fields, ScenarioCamera& camera) {
  fields.read("at", camera.at, kCoordinate);
  fields.read("look_at", camera.look_at, kCoordinate);
  if (camera.at == camera.look_at) fields.fail("look_at", "the camera cannot look at its own place");
}

void allow_only(Fields& fields, const std::vector<std::string>& allowed) {
  for (const std::string& key : fields.keys()) {
    if (!std::ranges::contains(allowed, key)) fields.fail(key, "a ranked run cannot set " + key);
  }
}

void make_ranked(const Fields& fields, Scenario& scenario, const Content& content) {
  const ModeDef& mode = content.modes[scenario.setup.mode];
  std::optional<RoundDef>& round = scenario.setup.round;
  if (round && !round->id) fields.fail("round", "a ranked run needs a shipped round");
  if (mode.bastion && !round) round = content.rounds[rounds_in_order(content).front()];
  scenario.layout.arena = round ? arena_of(*round, content) : mode.arena;
  scenario.setup.first_wave = 1;
  scenario.setup.seed = fresh_seed();
  scenario.ranked = true;
}

void read_round_of(Fields& fields, Scenario& scenario, const Content& content) {
  std::string name;
  fields.read("round", name);
  fields.read("round_waits", scenario.setup.round_waits);
  const bool bastion = content.modes[scenario.setup.mode].bastion.has_value();
  if (fields.has("round")) {
    if (!bastion) fields.fail("round", "a round needs mode = \"bastion\"");
    const Place place = fields.place("round");
    const RoundDef& round =
        scenario.setup.round.emplace(find_round(content, name, std::filesystem::path(place.file).parent_path(), place));
    if (!fields.has("arena")) scenario.layout.arena = round.arena.value_or(scenario.layout.arena);
  }
  if (bastion && !content.arenas[scenario.layout.arena].stronghold) fields.fail("arena", "this arena has no [bastion]");
  if (scenario.setup.round) check_gates(*scenario.setup.round, scenario.layout.arena, content);
}

void read_run(Fields& fields, Scenario& scenario, const Content& content) {
  double seconds = 0;
  std::int64_t seed = 1;
  fields.require("seconds");
  fields.read("seconds", seconds, kScenarioTime);
  fields.refer("mode", scenario.setup.mode, content.modes);
  fields.refer("arena", scenario.layout.arena, content.arenas);
  read_round_of(fields, scenario, content);
  fields.read("seed", seed, {0, 0x1p63 - 1024, ""});
  fields.read("wave", scenario.setup.first_wave, {0, 1000000, ""});
  fields.read("sample_every", scenario.sample_every, {0, kScenarioTime.high * kTicksPerSecond, "ticks"});
  scenario.ticks = boundary_at(seconds);
  scenario.setup.seed = seed;
}

Scenario read_with(const Content& content, const std::function<void(const Fields::Reader&)>& source) {
  Scenario scenario{.setup = {.mode = content.modes.get("swarm"), .first_wave = 0},
                    .layout = {content.arenas.get("flat")}};
  source([&](Fields& fields) {
    bool ranked = false;
    fields.read("ranked", ranked);
    read_run(fields, scenario, content);
    fields.table("player", [&](Fields& player) {
      read_player(player, scenario, content);
      if (ranked) allow_only(player, {"bot"});
    });
    fields.tables("box", kMaxBoxes, [&](Fields& box) { read_box(box, scenario.layout.boxes.emplace_back()); });
    read_spawns(fields, scenario, content);
    fields.tables("input", kMaxEntries, [&](Fields& entry) { scenario.script.read_entry(entry, content); });
    fields.table("camera", [&](Fields& camera) { read_camera(camera, scenario.camera.emplace()); });
    if (ranked) allow_only(fields, {"ranked", "mode", "round", "seconds", "sample_every", "player", "input"});
    if (ranked) make_ranked(fields, scenario, content);
  });
  std::optional<Command>& hands = scenario.setup.player.hands;
  scenario.script.finish(hands.has_value(), content.rigs[content.modes[scenario.setup.mode].rig].body.eye);
  if (hands) hands = scenario.script.command(0);
  return scenario;
}

}  // namespace

Scenario read_scenario(const std::filesystem::path& path, const Content& content) {
  return read_with(content, [&](const Fields::Reader& reader) { Fields::read_file(path, reader); });
}

Scenario parse_scenario(std::string_view text, const Content& content) {
  return read_with(content, [&](const Fields::Reader& reader) { Fields::read_text(text, "scenario", reader); });
}

std::uint64_t fresh_seed() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>(1, INT32_MAX)(device);
}

}  // namespace neonhold
