#include "audio/voice.hpp"

namespace neonhold::audio {
namespace {

constexpr float kQuickFade = 0.006F;  // s. A stolen voice is free again in about 70 ms.
constexpr float kHeldFade = 0.04F;    // s. Smooths the steps from one View to the next.
constexpr float kAirReach = 30;       // m at which the treble is 3 dB down.
constexpr float kPreference = 8;

float level_at(const Cue& cue, const SoundDef& sound, Vec3 listener) {
  const float level = cue.gain * from_decibels(sound.level);
  return cue.at ? level * distance_gain(sound.near, length_squared(*cue.at - listener)) : level;
}

}  // namespace

float importance(const Cue& cue, const SoundDef& sound, Vec3 listener, bool held) {
  return level_at(cue, sound, listener) * (held || !cue.at ? kPreference : 1);
}

Voice::Voice(const Device& device, const Bus& bus)
    : bus_(bus), stream_(device, [this](std::span<Frame> out) { return render(out); }) {}

void Voice::start(const Cue& cue, const SoundDef& sound, Vec3 listener, std::optional<std::uint32_t> owner,
                  Random& random) {
  sound_ = &sound;
  owner_ = owner;
  pausable_ = !cue.in_menu;
  variation_ = 1 + random.between(-sound.vary, sound.vary);
  note_ = Note(sound, {.gate = owner ? kInfinity : 0}, random.bits(), cue.delay);
  progress_ = 0;
  released_ = false;
  steer(cue, listener);
  fader_.gain = owner || (pausable_ && bus_.paused) ? 0 : gain_ * bus_.gain;
  stream_.start(cue.at.has_value());
  busy_ = true;
}

void Voice::steer(const Cue& cue, Vec3 listener) {
  cue_ = cue;
  gain_ = level_at(cue, *sound_, listener);
  pitch_ = cue.pitch * variation_;
  importance_ = importance(cue, *sound_, listener, owner_.has_value());

  // The room's answer falls more slowly than the sound itself, which tells the ear how far away it is.
  const float squared = cue.at ? length_squared(*cue.at - listener) : 0;
  stream_.set_reverb(std::min(1.0F, sound_->reverb / std::sqrt(distance_gain(sound_->near, squared))));
  if (cue.at) stream_.place(*cue.at, distance_gain(kAirReach, squared));
}

bool Voice::render(std::span<Frame> out) {
  const bool released = released_;
  const bool paused = pausable_ && bus_.paused;
  if (note_.finished() || (released && fader_.silent())) return false;
  if (paused && fader_.silent()) return true;

  note_.set_pitch(pitch_);
  note_.add_to(out);
  progress_ = note_.progress();
  const bool fading = released || paused;
  fader_.apply(out, fading ? 0 : gain_ * bus_.gain, owner_ && !fading ? kHeldFade : kQuickFade);
  return true;
}

}  // namespace neonhold::audio
