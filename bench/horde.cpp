#include "bench/horde.hpp"

#include <format>

#include "bench/all_pairs.hpp"
#include "bench/crowds.hpp"
#include "game/world.hpp"
#include "playtest/siege.hpp"

namespace neonhold::bench {
namespace {

constexpr std::array kArenas{"crossroads", "flat"};
constexpr Tick kTimedTicks = 15 * kTicksPerSecond;
constexpr Tick kUproarTicks = 4 * kTicksPerSecond;  // The wave arrives, the EMP kills and the dead Ticks explode.
constexpr int kUproarRuns = 3;

std::shared_ptr<const Level> level_named(const Content& content, const char* arena) {
  return build_level(content, {content.arenas.get(arena)});
}

const EnemyDef& runner(const Content& content) { return content.enemies[content.enemies.get("tick")]; }

struct Ticks {
  Samples milliseconds;
  Samples enemies;
};

Ticks time_ticks(Siege& siege) {
  siege.run(Siege::kGatherSeconds);
  Ticks ticks;
  for (Tick tick = 0; tick < kTimedTicks; ++tick) {
    const Command command = siege.think();
    ticks.milliseconds.time([&] { siege.step(command); });
    int living = 0;
    for (const Pack& pack : siege.game().world().horde.packs) living += pack.living();
    ticks.enemies.add(living);
  }
  return ticks;
}

struct Uproar {
  double worst = 0;
  int killed = 0;
};

/// A run repeats exactly, so each tick's least time over a few runs is its own, and not the operating system's.
Uproar time_uproar(const Content& content, const std::shared_ptr<const Level>& level, int multiple,
                   const Engine& engine) {
  std::vector<Samples> ticks(kUproarTicks);
  Uproar uproar;
  for (int run = 0; run < kUproarRuns; ++run) {
    Siege siege(content, level, multiple, engine);
    siege.run(Siege::kGatherSeconds);
    siege.start_wave();
    uproar.killed = 0;
    for (Samples& tick : ticks) {
      Command command = siege.think();
      command.set(Button::emp, true);
      tick.time([&] { siege.step(command); });
      for (const Event& event : siege.game().world().events) {
        uproar.killed += event.kind == EventKind::kill && event.cause.kind == CauseKind::emp ? 1 : 0;
      }
    }
  }
  for (const Samples& tick : ticks) uproar.worst = std::max(uproar.worst, tick.quantile(0));
  return uproar;
}

double measure_horde(const Content& content, const char* arena, int multiple, const Baseline& baseline,
                     Report& report) {
  const auto level = level_named(content, arena);
  const Engine engine{.threads = multiple == 1 ? 1 : 2};
  Siege siege(content, level, multiple, engine);
  const auto [ticks, enemies] = time_ticks(siege);
  report.add(std::format("tick, {}x caps ({:.0f} alive), {} thread{}, {}", multiple, enemies.median(), engine.threads,
                         multiple == 1 ? "" : "s", arena),
             ticks, baseline);
  report.add({"  its 99th percentile", "ms", ticks.p99(), {}, Baseline{"its median", ticks.median(), 2}});
  if (multiple > 16) return ticks.median();
  const Uproar uproar = time_uproar(content, level, multiple, engine);
  report.add({std::format("  its worst, as a wave spawns and an EMP kills {}", uproar.killed),
              "ms",
              uproar.worst,
              {},
              Baseline{"its median", ticks.median(), 5}});
  return ticks.median();
}

}  // namespace

double measure_yardstick(const Content& content, Report& report) {
  const AllPairs pairs = time_all_pairs();
  const Samples crowd = time_detour_crowd(*level_named(content, "flat"), runner(content), 320);
  const double yardstick = pairs.milliseconds.median() + crowd.median();
  report.add(std::format("all pairs of 1024 boids, {:.0f} neighbours each", pairs.neighbours), pairs.milliseconds);
  report.add("DetourCrowd, 320 agents", crowd);
  report.add({"Y, their sum", "ms", yardstick});
  return yardstick;
}

void measure_ticks(const Content& content, double yardstick, Report& report) {
  for (const char* arena : kArenas) measure_horde(content, arena, 1, {"Y", yardstick, 0.1}, report);
  double on_flat = 0;
  for (const char* arena : kArenas) on_flat = measure_horde(content, arena, 16, {"Y", yardstick, 1}, report);
  measure_horde(content, "flat", 64, {"16x caps", on_flat, 5}, report);
}

void measure_crowds(const Content& content, Report& report) {
  for (const char* arena : kArenas) {
    const auto level = level_named(content, arena);
    for (const int count : {320, 5120}) {
      const double detour = time_detour_crowd(*level, runner(content), count).median();
      report.add(std::format("ground crowd of {}, {}", count, arena), time_our_crowd(*level, runner(content), count),
                 Baseline{std::format("Detour, {:.3f} ms", detour), detour, 1.0 / 8});
    }
  }
}

}  // namespace neonhold::bench
