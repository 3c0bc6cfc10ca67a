#include "app/bench.hpp"

#include <format>
#include <iostream>

#include "app/session.hpp"
#include "app/shell.hpp"
#include "audio/audio.hpp"
#include "bench/horde.hpp"
#include "bench/processes.hpp"
#include "flock/kernels.hpp"
#include "gpu/flock_sums.hpp"
#include "playtest/siege.hpp"
#include "settings/settings.hpp"

namespace neonhold {
namespace {

using bench::Baseline;
using bench::Report;
using bench::Samples;

constexpr int kTicksAFrame = 2;

void measure_restart(const gpu::Device& device, const Content& content, double yardstick, Report& report) {
  const RunPlan plan = plan_run(content, content.modes.get("overload"), {}, {});
  Session session(content, {});
  Stage stage(device, content, plan.layout, Quality::high);
  const auto restart = [&] {
    stage.reset();
    session.start({plan}, session.level_for(plan.layout));
    session.refresh();
    stage.observe(session.view());
  };
  restart();
  Samples restarts;
  for (int i = 0; i < 20; ++i) restarts.time(restart);
  report.add("restart", restarts, Baseline{"Y", yardstick, 30});
}

/// Overload at its caps, shown as the game shows it.
class OverloadFrames {
 public:
  OverloadFrames(const gpu::Device& device, const Content& content)
      : layout_{content.arenas.get("crossroads")},
        siege_(content, build_level(content, layout_), 16, {}),
        audio_(content, AudioOutput::loopback),
        target_(device, {.size = {1920, 1080}}),
        commands_(device),
        stage_(device, content, layout_, Quality::high) {
    siege_.run(Siege::kGatherSeconds);
  }

  /// Times all that the processor does for a frame besides its ticks: the View, effects, sound, the HUD and recording.
  gpu::Commands& prepare(Samples& samples) {
    for (int tick = 0; tick < kTicksAFrame; ++tick) siege_.step(siege_.think(), Siege::Events::keep);
    samples.time([&] {
      commands_.begin();
      siege_.game().view(view_);
      const Viewpoint from = player_viewpoint(view_, 0, view_.player.yaw, view_.player.pitch);
      stage_.observe(view_);
      audio_.observe(view_, from.eye);
      stage_.draw(commands_, view_, from, {Settings().field_of_view}, target_);
    });
    return commands_;
  }

 private:
  Layout layout_;
  Siege siege_;
  Audio audio_;
  gpu::Image target_;
  gpu::Commands commands_;
  Stage stage_;
  View view_;
};

/// Swarm at its caps, in both eyes of a headset.
class HeadsetFrames {
 public:
  HeadsetFrames(const gpu::Device& device, const Content& content)
      : layout_{content.arenas.get("crossroads")},
        siege_(content, build_level(content, layout_), 1, {}),
        target_(device, {.size = {2160, 2160}, .format = VK_FORMAT_R8G8B8A8_SRGB, .layers = 2}),
        commands_(device),
        renderer_(device, content, layout_) {
    siege_.run(Siege::kGatherSeconds);
  }

  gpu::Commands& prepare() {
    constexpr Vec3 kToEye{0.0315F, 0, 0};
    siege_.step(siege_.think(), Siege::Events::keep);
    siege_.game().view(view_);
    renderer_.observe(view_);
    const Pose head = player_viewpoint(view_, 0, view_.player.yaw, view_.player.pitch).eye;
    commands_.begin();
    renderer_.draw(commands_, view_, {{{Eye{head * Pose{-kToEye}}, Eye{head * Pose{kToEye}}}}}, target_);
    return commands_;
  }

 private:
  Layout layout_;
  Siege siege_;
  gpu::Image target_;
  gpu::Commands commands_;
  Renderer renderer_;
  View view_;
};

/// `aim` is in ms, for a graphics card.
void measure_drawing(const gpu::Device& device, std::string_view what, int aim,
                     const std::function<gpu::Commands&()>& prepare, Report& report) {
  const bool software = device.software();
  const std::string aim_name = std::format("{} ms", aim);
  Samples drawing;
  std::vector<std::pair<std::string_view, Samples>> passes;
  int draw_calls = 0;
  for (int frame = 0; frame < (software ? 7 : 300); ++frame) {
    gpu::Commands& commands = prepare();
    commands.submit();
    draw_calls = commands.draw_calls();
    double total = 0;
    for (const gpu::PassTime& pass : commands.times()) {
      auto found = std::ranges::find(passes, pass.name, [](const auto& entry) { return entry.first; });
      (found == passes.end() ? passes.emplace_back(pass.name, Samples()) : *found).second.add(pass.milliseconds);
      total += pass.milliseconds;
    }
    drawing.add(total);
  }
  report.add(std::format("{} on high, {} draw calls", what, draw_calls), drawing,
             software ? std::nullopt : std::optional(Baseline{aim_name, static_cast<double>(aim), 1}));
  for (const auto& [name, samples] : passes) report.add(std::format("  its pass: {}", name), samples);
}

void measure_frames(const gpu::Device& device, const Content& content, double yardstick, Report& report) {
  OverloadFrames frames(device, content);
  Samples ignored;
  measure_drawing(device, "a 1080p Overload frame", 3, [&]() -> auto& { return frames.prepare(ignored); }, report);
  // These are not drawn: a software device would empty the processor's caches between frames, as no card does.
  Samples preparing;
  for (int frame = 0; frame < 900; ++frame) frames.prepare(preparing);
  report.add("CPU time to prepare an Overload frame", preparing, Baseline{"Y", yardstick, 0.5});
}

void measure_headset(const Content& content, Report& report) {
  const gpu::Device device;
  HeadsetFrames frames(device, content);
  measure_drawing(device, "two 2160 x 2160 eyes of Swarm", 6, [&]() -> auto& { return frames.prepare(); }, report);
}

void measure_sums(Report& report) {
  constexpr Slot kBoids = 1000000;
  constexpr float kRadius = 85;  // m. They are as dense as a gathered flock.
  Bodies bodies;
  Random random(1);
  while (bodies.count() < kBoids) {
    const Vec3 at = random.in_ball() * kRadius;
    bodies.add(bodies.count() + 1, at, random.in_ball() * 8.0F, Motion::hunting, false);
  }
  FlockSample sample;
  sample.bodies.take(bodies);
  const auto device = std::make_shared<gpu::FlockDevice>();
  gpu::FlockSums sums(device, gpu::WhenLate::wait);
  Samples kernel;
  for (int i = 0; i < 10; ++i) {
    sample.grids = flock_grids(2.5F, 1, bodies.size(), random.bits());
    sums.submit(sample);
    kernel.add(sums.kernel_milliseconds());
  }
  report.add("neighbour sums of 1,000,000 boids, kernel time", kernel,
             device->device.software() ? std::nullopt : std::optional(Baseline{"1 ms", 1, 1}));
}

void measure_graphics(const Content& content, double yardstick, Report& report) {
  bench::measure_start(yardstick, report);
  const gpu::Device device;
  report.note("Vulkan device: " + device.name() +
              (device.software() ? ", in software: its own times have no target" : ""));
  measure_restart(device, content, yardstick, report);
  measure_frames(device, content, yardstick, report);
  measure_sums(report);
}

}  // namespace

int run_bench(const BenchOptions& options, const ContentFolders& folders) {
  const auto wanted = [&](BenchPart part) { return options.only.value_or(part) == part; };
  Report report;
  report.note(std::format("Vector instructions: {}", supported_kernels().front().name));
  if (wanted(BenchPart::memory)) bench::measure_memory(report);
  const Content content = load_content(folders);
  const double yardstick = bench::measure_yardstick(content, report);
  if (wanted(BenchPart::tick)) bench::measure_ticks(content, yardstick, report);
  if (wanted(BenchPart::crowd)) bench::measure_crowds(content, report);
  if (wanted(BenchPart::frame)) measure_graphics(content, yardstick, report);
  if (wanted(BenchPart::headset)) measure_headset(content, report);
  std::cout << (options.json ? report.json() : report.table());
  return 0;
}

}  // namespace neonhold
