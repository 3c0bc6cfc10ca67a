#include "app/capture.hpp"

#include <format>
#include <future>
#include <iostream>

#include "app/hud_style.hpp"
#include "app/stage.hpp"
#include "audio/audio.hpp"
#include "audio/wav.hpp"
#include "content/content.hpp"
#include "core/error.hpp"
#include "game/level.hpp"
#include "input/bindings.hpp"
#include "playtest/scenario.hpp"
#include "playtest/scenario_run.hpp"
#include "render/picture.hpp"
#include "replay/rerun.hpp"
#include "settings/settings.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {
namespace fs = std::filesystem;

constexpr std::int64_t kMostFrames = 36000;
constexpr int kLongestSound = 600;             // s. It is held in memory.
constexpr Tick kLeadIn = 5 * kTicksPerSecond;  // Longer than any effect lasts.

/// What is known of a scenario or a replay before it is played.
struct Subject {
  Layout layout;
  Tick ticks = 0;
  std::optional<ScenarioCamera> camera;
};

/// Fills in the View of each tick in turn, from 0, and returns whether another follows.
using NextView = std::function<bool(View&)>;

/// Draws Views into memory.
class Studio {
 public:
  Studio(const Content& content, const Subject& subject, const CaptureOptions& options)
      : stage_(device_, content, subject.layout, options.quality),
        target_(device_, {.size = {std::uint32_t(options.size.width), std::uint32_t(options.size.height)}}) {}

  void observe(const View& view) { stage_.observe(view); }

  Picture shoot(const View& view, const Viewpoint& from) {
    Stage::Dressing dressing{Settings().field_of_view};
    dressing.hud =
        hud_style({}, Device::desk, [](Action action) { return control_name(default_bindings(), action, false); });
    device_.run([&](gpu::Commands& commands) { stage_.draw(commands, view, from, dressing, target_); });
    return read_picture(device_, target_);
  }

 private:
  gpu::Device device_;
  Stage stage_;
  gpu::Image target_;
};

/// Frame n shows the moment n / fps, which may lie between two ticks.
class Film {
 public:
  Film(const Content& content, const Subject& subject, const CaptureOptions& options)
      : subject_(subject), options_(options), studio_(content, subject, options) {}

  void observe(const View& view) {
    studio_.observe(view);
    while (!options_.frames.empty() && next_frame_ * kTicksPerSecond <= std::int64_t{view.tick} * options_.fps) {
      const auto lag = static_cast<float>(to_seconds(view.tick) - static_cast<double>(next_frame_) / options_.fps);
      last_ = studio_.shoot(view, viewpoint_of(subject_, view, lag, before_));
      write_png(last_, options_.frames / std::format("frame_{:05}.png", next_frame_++));
      last_tick_ = lag == 0 ? view.tick : kLongAgo;
    }
    before_ = {view.player.yaw, view.player.pitch};
  }

  void finish(const View& view) {
    if (options_.png.empty()) return;
    write_png(last_tick_ == view.tick ? last_ : studio_.shoot(view, viewpoint_of(subject_, view)), options_.png);
  }

  /// `before` is the yaw and pitch of the tick before.
  static Viewpoint viewpoint_of(const Subject& subject, const View& view, float lag = 0, Vec2 before = {}) {
    if (subject.camera) return {looking_at(subject.camera->at, subject.camera->look_at), lag};
    const float back = lag / kTickSeconds;
    return player_viewpoint(view, lag, view.player.yaw + back * wrap_degrees(before.x - view.player.yaw),
                            std::lerp(view.player.pitch, before.y, back));
  }

 private:
  const Subject& subject_;
  const CaptureOptions& options_;
  Studio studio_;
  std::int64_t next_frame_ = 1;
  Vec2 before_;
  Picture last_;
  Tick last_tick_ = kLongAgo;  // That `last_` shows exactly.
};

struct Soundtrack {
  Audio audio;
  std::vector<float> samples;

  Soundtrack(const Content& content, const Layout& layout) : audio(content, AudioOutput::loopback) {
    audio.enter(layout);
  }

  void observe(const View& view, const Pose& listener) {
    audio.observe(view, listener);
    audio.render(std::size_t{kSampleRate / kTicksPerSecond} * view.tick - samples.size() / 2, samples);
  }
};

void check_limits(const Subject& subject, const CaptureOptions& options) {
  const std::int64_t frames = std::int64_t{subject.ticks} * options.fps / kTicksPerSecond;
  if (!options.frames.empty() && (frames == 0 || frames > kMostFrames)) {
    throw UserError(std::format("that would be {} frames, and --frames writes 1 to {}: change --fps or the seconds",
                                with_commas(frames), with_commas(kMostFrames)));
  }
  if (!options.wav.empty() && to_seconds(subject.ticks) > kLongestSound) {
    throw UserError(std::format("--wav records at most {} seconds", kLongestSound));
  }
}

/// So that a slip in a path does not show only after minutes of drawing.
void prepare_outputs(const CaptureOptions& options) {
  std::error_code error;
  if (!options.frames.empty() && !fs::create_directories(options.frames, error) && error) {
    throw UserError({options.frames.string()}, "cannot make this folder: " + error.message());
  }
  check_output(options.png);
  check_output(options.wav);
}

void record(const Content& content, const Subject& subject, const CaptureOptions& options, const NextView& next) {
  check_limits(subject, options);
  prepare_outputs(options);
  std::optional<Film> film;
  std::optional<Soundtrack> sound;
  if (!options.png.empty() || !options.frames.empty()) film.emplace(content, subject, options);
  if (!options.wav.empty()) sound.emplace(content, subject.layout);

  View view;
  for (bool more = true; more;) {
    more = next(view);
    if (film) film->observe(view);
    if (sound) sound->observe(view, Film::viewpoint_of(subject, view).eye);
  }
  if (film) film->finish(view);
  if (sound) write_wav(options.wav, sound->samples);
}

void capture_scenario(const Content& content, const CaptureOptions& options) {
  const Scenario scenario = read_scenario(options.source, content);
  auto level = std::async(std::launch::async, [&] { return build_level(content, scenario.layout); });
  std::optional<ScenarioRun> run;
  record(content, {scenario.layout, scenario.ticks, scenario.camera}, options, [&](View& view) {
    if (run) run->step();
    if (!run) run.emplace(content, scenario, Engine{}, level.get());
    run->view(view);
    return !run->done();
  });
}

void capture_replay(const Content& content, const CaptureOptions& options) {
  const std::unique_ptr<replay::Playback> playback = replay::open_playback(options.source, content);
  if (!playback->remark().empty()) std::cerr << options.source.string() << ": " << playback->remark() << '\n';
  const bool last_only = options.frames.empty() && options.wav.empty();
  Tick tick = last_only ? std::max(playback->ticks() - kLeadIn, 0) : 0;
  replay::blaming(options.source, [&] {
    record(content, {playback->layout(), playback->ticks()}, options, [&](View& view) {
      playback->show(tick, tick - 1, view);
      return tick++ < playback->ticks();
    });
  });
}

}  // namespace

int run_capture(const CaptureOptions& options, const ContentFolders& folders) {
  if (options.png.empty() && options.frames.empty() && options.wav.empty()) {
    throw UserError("capture needs somewhere to write: --png, --frames or --wav");
  }
  const Content content = load_content(folders);
  (replay::is_replay(options.source) ? capture_replay : capture_scenario)(content, options);
  return 0;
}

}  // namespace neonhold
