#include "core/boundary.hpp"
#include "game/foes/foes.hpp"
#include "game/world.hpp"

namespace neonhold {
namespace {

constexpr int kPlacesAtGate = 60;

const WaveDef& def_of(const World& world, const RunningWave& wave) { return world.bastion->round->waves[wave.index]; }

/// The tick in which a moment of the round falls.
Tick tick_of(const World& world, double seconds) { return world.bastion->run->started_at + boundary_at(seconds); }

double spawn_time(const WaveDef& def, const RunningWave& wave, int index) {
  return wave.began + def.delay + def.interval * index;
}

std::size_t gate_of(const World& world, const WaveDef& def) {
  std::vector<std::string> names;
  for (const Marker& gate : world.level.arena.stronghold->gates) names.push_back(gate.name);
  return find_name(names, def.gate).value();
}

/// The gate itself, or else the nearest free ground on a spiral round it. Past the first places it looks further out,
/// the more have come `before`, so that a crowd is never stacked.
Vec3 free_place(const World& world, Vec3 gate, float radius, int before) {
  const Ground& ground = world.level.navigation.ground;
  const Node start = ground.nearest(gate, 4);
  for (int i = 0; i < 2 * kPlacesAtGate; ++i) {
    const float turns =
        static_cast<float>(i) + (i < kPlacesAtGate ? 0 : 8 * square(radius) * static_cast<float>(before));
    const Vec3 place = gate + rotation_about(kUp, kGoldenAngle * turns) * kForward * (0.6F * std::sqrt(turns));
    const Node node = start == kNoNode ? kNoNode : ground.walk_line(start, ground.centre(start), place);
    if (node == kNoNode) continue;
    const Vec3 feet = i == 0 ? gate : level(place) + kUp * ground.height(node);
    if (!foe_stands_near(world, feet, radius)) return feet;
  }
  return gate;
}

void spawn(World& world, RunningWave& wave) {
  const WaveDef& def = def_of(world, wave);
  const EnemyDef& enemy = world.content.enemies[def.enemy];
  const Marker& gate = world.level.arena.stronghold->gates[gate_of(world, def)];
  const float ride = enemy.foe ? enemy.foe->ride() : enemy.radius + (enemy.fly ? 2.0F : 0.0F);
  const Pose pose{free_place(world, gate.at, girth_of(enemy), wave.spawned) + kUp * ride,
                  rotation_about(kUp, gate.yaw)};
  const SpawnOrder order{.enemy = def.enemy, .pose = pose, .variant = def.variant};
  wave.enemies.push_back(enemy.foe ? EnemyRef{def.enemy, 0, spawn_foe(world, order)} : spawn_enemy(world, order));
  ++wave.spawned;
}

/// `foes` are the living ones' ids, in order.
int alive_in(const World& world, const RunningWave& wave, const std::vector<EntityId>& foes) {
  return static_cast<int>(std::ranges::count_if(wave.enemies, [&](const EnemyRef& enemy) {
    const Pack& pack = world.horde[enemy.kind];
    return pack.def->foe ? std::ranges::binary_search(foes, enemy.id) : pack.holds(enemy) && pack.alive(enemy.slot);
  }));
}

/// Begins the next wave, and each that overlaps with the one before.
void begin_waves(World& world, double seconds) {
  RoundRun& run = *world.bastion->run;
  const std::vector<WaveDef>& defs = world.bastion->round->waves;
  while (run.begun < defs.size()) {
    const WaveDef& def = defs[run.begun];
    run.waves.push_back({run.begun++, seconds});
    run.music = def.music.value_or(run.music);
    world.emit({.kind = EventKind::wave_start, .amount = static_cast<float>(run.begun)});
    if (!def.overlap) return;
  }
}

void warn(World& world, RunningWave& wave) {
  const WaveDef& def = def_of(world, wave);
  const double notice = std::min<double>(def.delay, world.mode.bastion->gate_warning);
  if (wave.warned || world.tick < tick_of(world, spawn_time(def, wave, 0) - notice)) return;
  wave.warned = true;
  world.emit({.kind = EventKind::gate_warning,
              .enemy = def.enemy,
              .at = world.level.arena.stronghold->gates[gate_of(world, def)].at,
              .seconds = static_cast<float>(notice)});
}

double now(const World& world) { return to_seconds(world.tick - world.bastion->run->started_at); }

/// Returns the moment at which it was over, if it is.
std::optional<double> advance_wave(World& world, RunningWave& wave) {
  const WaveDef& def = def_of(world, wave);
  warn(world, wave);
  while (wave.spawned < def.count && tick_of(world, spawn_time(def, wave, wave.spawned)) <= world.tick) {
    if (count_foes(world).all >= kMaxFoes) break;  // The rest come as room is made.
    spawn(world, wave);
  }
  if (wave.spawned < def.count) return std::nullopt;
  if (def.wait_for_kills) return alive_in(world, wave, foe_ids(world)) == 0 ? std::optional(now(world)) : std::nullopt;
  const double end = spawn_time(def, wave, def.count - 1) + def.duration;
  if (tick_of(world, end) > world.tick) return std::nullopt;
  return tick_of(world, end) == world.tick ? end : now(world);
}

void end_wave(World& world, std::size_t place, double seconds) {
  RoundRun& run = *world.bastion->run;
  const std::size_t number = run.waves[place].index + 1;
  run.waves.erase(run.waves.begin() + static_cast<std::ptrdiff_t>(place));
  ++world.stats.waves;
  world.emit({.kind = EventKind::wave_end, .amount = static_cast<float>(number)});
  if (number == run.begun) begin_waves(world, seconds);
}

int enemies_in_play(const World& world) { return world.horde.active() + count_foes(world).active; }

WaveView view_of(const World& world, const RunningWave& wave) {
  const WaveDef& def = def_of(world, wave);
  WaveView view{static_cast<int>(wave.index) + 1,
                def.enemy,
                def.variant,
                static_cast<std::uint8_t>(gate_of(world, def)),
                def.count - wave.spawned,
                alive_in(world, wave, foe_ids(world))};
  const double next =
      view.to_spawn > 0 ? spawn_time(def, wave, wave.spawned) : spawn_time(def, wave, def.count - 1) + def.duration;
  if (view.to_spawn > 0 || !def.wait_for_kills) view.next_in = static_cast<float>(std::max(next - now(world), 0.0));
  return view;
}

}  // namespace

void start_round(World& world) {
  Bastion& bastion = *world.bastion;
  if (!bastion.round) return;
  stop_round(world);
  world.stats = {.kills = std::vector<int>(world.stats.kills.size()), .crystal = world.mode.bastion->crystal_health};
  bastion.crystal_hurt_at = kLongAgo;
  bastion.run = {.started_at = world.tick};
  world.emit({.kind = EventKind::round_start});
  begin_waves(world, 0);
}

void stop_round(World& world) {
  if (!world.bastion->run) return;
  world.bastion->run.reset();
  if (world.outcome == Outcome::playing) clear_enemies(world);  // The last picture of a lost round shows why.
  world.emit({.kind = EventKind::round_stop});
}

void advance_round(World& world) {
  if (!world.bastion->run) return;
  std::vector<RunningWave>& waves = world.bastion->run->waves;
  for (std::size_t place = 0; place < waves.size();) {
    if (const auto end = advance_wave(world, waves[place])) {
      end_wave(world, place, *end);
    } else {
      ++place;
    }
  }
}

void skip_waves(World& world) {
  if (!world.bastion->run) return;
  clear_enemies(world);
  for (std::size_t left = world.bastion->run->waves.size(); left > 0; --left) end_wave(world, 0, now(world));
}

bool round_is_cleared(const World& world) {
  return world.bastion->run && world.bastion->run->waves.empty() && enemies_in_play(world) == 0;
}

void show_round(const World& world, View& view) {
  const Bastion& bastion = *world.bastion;
  BastionView& shown = *view.bastion;
  shown.round = bastion.round ? bastion.round->id : std::nullopt;
  shown.wave_count = bastion.round ? static_cast<int>(bastion.round->waves.size()) : 0;
  shown.running = bastion.run.has_value();
  shown.music = bastion.run ? bastion.run->music : 0;
  shown.waves.clear();
  view.wave = bastion.run ? static_cast<int>(bastion.run->begun) : 0;
  view.enemies_left = enemies_in_play(world);
  view.next_wave_in.reset();
  if (!bastion.run) return;
  for (const RunningWave& wave : bastion.run->waves) {
    view.enemies_left += shown.waves.emplace_back(view_of(world, wave)).to_spawn;
  }
  view.enemies_marked = view.enemies_left <= world.mode.marked;
}

}  // namespace neonhold
