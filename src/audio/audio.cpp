#include "audio/audio.hpp"

#include <optional>
#include <utility>

#include "audio/device.hpp"
#include "audio/event_cues.hpp"
#include "audio/intensity.hpp"
#include "audio/mixer.hpp"
#include "audio/sequencer.hpp"
#include "audio/surroundings.hpp"
#include "content/content.hpp"

namespace neonhold {
namespace {

constexpr float kMusicReverb = 0.35F;

/// All that is remembered of one run.
struct Run {
  audio::EventCues events;
  audio::Surroundings surroundings;
  audio::Intensity intensity;

  Run(const Content& content, const audio::Place& place) : events(content, place), surroundings(content, place) {}
};

/// Squared, so that a slider feels even along its length.
float slider_gain(float position) { return square(std::clamp(position, 0.0F, 1.0F)); }

}  // namespace

struct Audio::Engine {
  const Content& content;
  std::unique_ptr<audio::Device> device;
  Hearing hearing;
  audio::Mixer mixer{*device, content.sounds};
  audio::Sequencer music{content.music, content.sounds};
  audio::Stream music_stream{*device, [this](std::span<audio::Frame> out) {
                               music.render(out);
                               return true;
                             }};
  SoundId click = content.sounds.get("click");
  audio::Place place;
  std::optional<Run> run{std::in_place, content, place};
  bool paused = false;
  bool submerged = false;

  void steer_music() {
    music.set_intensity(paused ? 0 : run->intensity.value());
    music.set_muffled(paused || submerged);
  }
};

Audio::Audio(const Content& content, AudioOutput output, Hearing hearing) {
  auto device = audio::Device::open(output, hearing);
  if (!device) return;
  audio::wavetable(Waveform::sine, 1);  // Builds the tables here, not on the mixing thread.
  engine_ = std::make_unique<Engine>(content, std::move(device), hearing);
  engine_->music_stream.set_reverb(kMusicReverb);
  engine_->music_stream.start(false);
}

Audio::~Audio() {
  if (engine_) engine_->device->select();
}

void Audio::enter(const Layout& layout) {
  if (engine_) engine_->place = {engine_->content, layout};
}

void Audio::observe(const View& view, const Pose& listener) {
  if (!engine_) return;
  Run& run = *engine_->run;
  engine_->device->set_listener(listener);
  engine_->mixer.begin(listener.position);
  engine_->mixer.hold(run.surroundings.read(view, listener.position));
  for (const audio::Cue& cue : run.events.read(view, listener)) engine_->mixer.play(cue);
  engine_->submerged = engine_->place.waters.contain(listener.position);
  run.intensity.follow(view, run.surroundings.threat(), engine_->content);
  engine_->steer_music();
}

void Audio::set_paused(bool paused) {
  if (!engine_) return;
  engine_->paused = paused;
  engine_->mixer.set_paused(paused);
  engine_->steer_music();
}

void Audio::reset() {
  if (!engine_) return;
  engine_->mixer.release_all();
  engine_->run.emplace(engine_->content, engine_->place);
  engine_->submerged = false;
  engine_->steer_music();
}

void Audio::click() {
  if (!engine_) return;
  engine_->device->select();
  engine_->mixer.begin({});
  engine_->mixer.play({.sound = engine_->click, .in_menu = true});
}

void Audio::set_volumes(const Volumes& volumes) {
  if (!engine_) return;
  engine_->mixer.set_gain(slider_gain(volumes.master) * slider_gain(volumes.effects));
  engine_->music.set_gain(slider_gain(volumes.master) * slider_gain(volumes.music));
}

void Audio::set_hearing(Hearing hearing) {
  if (engine_ && std::exchange(engine_->hearing, hearing) != hearing) engine_->device->set_hearing(hearing);
}

void Audio::render(std::size_t frames, std::vector<float>& samples) {
  samples.resize(samples.size() + 2 * frames);
  if (engine_) engine_->device->render(std::span(samples).last(2 * frames));
}

}  // namespace neonhold
