#include "audio/layer_player.hpp"

#include <utility>

namespace neonhold::audio {
namespace {

constexpr float kStrikeAttack = 0.002F;       // s
constexpr float kStrikeAttackShare = 0.015F;  // Of a slow pulse, such as a heart, which is struck more softly.

/// Falls from 1 to exactly 0 as `progress` runs from 0 to 1: an exponential, less its last value.
float fall(float progress, float sharpness) {
  const float last = std::exp(-sharpness);
  return progress < 1 ? (std::exp(-sharpness * progress) - last) / (1 - last) : 0;
}

float envelope_at(const SoundLayer& layer, float age, float gate) {
  if (age < layer.attack) return glm::smoothstep(0.0F, layer.attack, age);
  const float decayed = age - (layer_end(layer, gate) - layer.delay - layer.decay);
  return decayed > 0 ? fall(decayed / layer.decay, 4.5F) : 1;
}

float slide_at(const Slide& slide, float age) {
  if (age >= slide.seconds || slide.from == slide.to) return slide.to;
  return slide.to * std::pow(slide.from / slide.to, square(1 - age / slide.seconds));
}

float vibrato_at(const SoundLayer& layer, double time) {
  if (layer.vibrato == 0) return 1;
  return from_semitones(layer.vibrato_depth *
                        static_cast<float>(std::sin(2 * std::numbers::pi * layer.vibrato * time)));
}

Phase phase_step(float pitch) {
  return static_cast<Phase>(std::min(pitch, kHighestPitch) * kFrameSeconds * kPhasePerCycle);
}

/// Hz of white noise that a filter lets through.
float bandwidth(FilterKind kind, float cutoff, float q) {
  cutoff = std::min(cutoff, kHighestPitch);
  if (kind == FilterKind::highpass) return kSampleRate / 2.0F - cutoff;
  return std::min(kHighestPitch, kPi / 2 * (kind == FilterKind::lowpass ? cutoff * q : cutoff / q));
}

}  // namespace

float layer_end(const SoundLayer& layer, float gate) {
  return std::max(layer.delay + layer.attack + layer.hold, layer.held ? gate : 0) + layer.decay;
}

LayerPlayer::LayerPlayer(const SoundLayer& layer, std::uint64_t seed) : layer_(&layer), random_(seed) {
  // Detuned oscillators that start together would swell alike on every note.
  phases_[1] = static_cast<Phase>(random_.bits());
  phases_[2] = static_cast<Phase>(random_.bits());
}

void LayerPlayer::add_to(std::span<Frame> out, double time, const Expression& expression) {
  const SoundLayer& layer = *layer_;
  const auto age = static_cast<float>(time - layer.delay);
  if (age <= 0) return;
  const float envelope = envelope_at(layer, age, expression.gate);
  if (envelope == 0 && gain_ == 0) return;

  std::array<float, kBlock> buffer{};
  const std::span samples(buffer.data(), out.size());
  if (layer.wave == Waveform::noise) {
    make_noise(samples);
  } else {
    make_tone(samples, slide_at(layer.pitch, age) * expression.pitch * vibrato_at(layer, time), envelope);
  }
  float makeup = filter(samples, slide_at(layer.cutoff, age) * expression.pitch * expression.brightness);
  if (layer.drive > 0) saturate(samples, std::exchange(makeup, 1) * layer.drive);

  const float gain = envelope * makeup * strike(out.size() * kFrameSeconds, expression.pitch);
  const float step = (gain - gain_) / out.size();
  const Frame sides = from_decibels(layer.level) * glm::min(Frame(1 - layer.pan, 1 + layer.pan), 1.0F);
  for (std::size_t i = 0; i < out.size(); ++i) out[i] += sides * (samples[i] * (gain_ + step * (i + 1)));
  gain_ = gain;
}

/// Advances the pulse, and returns its gain.
float LayerPlayer::strike(float seconds, float pitch) {
  if (layer_->pulse == 0) return 1;
  const float rate = layer_->pulse * pitch * strike_speed_;
  strike_progress_ += rate * seconds;
  if (strike_progress_ >= 1) {
    strike_progress_ = std::fmod(strike_progress_, 1.0F);
    strike_speed_ = std::exp2(layer_->scatter * random_.between(-1.5F, 1.5F));
    strike_level_ = 1 - layer_->scatter * random_.unit();
  }
  const float attack = glm::smoothstep(0.0F, std::max(kStrikeAttack * rate, kStrikeAttackShare), strike_progress_);
  return strike_level_ * attack * fall(strike_progress_, layer_->sharpness);
}

void LayerPlayer::make_noise(std::span<float> samples) {
  for (float& sample : samples) sample = random_.between(-0.6F, 0.6F);
}

void LayerPlayer::make_tone(std::span<float> samples, float pitch, float envelope) {
  const float spread = from_semitones(layer_->detune / 100);
  const std::array steps{phase_step(pitch), phase_step(pitch * spread), phase_step(pitch / spread)};
  const Wavetable& table = wavetable(layer_->wave, pitch * spread);

  // Sidebands reach about three further than the depth, and must stay under the highest pitch.
  const float fm_pitch = pitch * layer_->fm_ratio;
  const float fm = std::clamp((kHighestPitch - pitch) / fm_pitch - 3, 0.0F, layer_->fm * envelope);
  const float fm_slope = (fm - fm_) / samples.size();
  const Phase fm_step = phase_step(fm_pitch);
  for (float& sample : samples) {
    const float radians = layer_->fm > 0 ? (fm_ += fm_slope) * table.at(fm_phase_ += fm_step) : 0;
    const auto bend = static_cast<Phase>(static_cast<std::int64_t>(radians * (kPhasePerCycle / (2 * kPi))));
    const auto oscillate = [&](std::size_t i) { return table.at((phases_[i] += steps[i]) + bend); };
    sample = layer_->detune > 0 ? 0.5F * (oscillate(0) + oscillate(1) + oscillate(2)) : oscillate(0);
  }
}

/// Returns the gain that makes up for what noise lost, so that `level` means the same for any band.
float LayerPlayer::filter(std::span<float> samples, float cutoff) {
  if (layer_->filter == FilterKind::none) return 1;
  filter_.apply(samples, layer_->filter, cutoff, layer_->q);
  if (layer_->wave != Waveform::noise) return 1;
  return std::sqrt(kSampleRate / 2.0F / bandwidth(layer_->filter, cutoff, layer_->q));
}

/// x / sqrt(1 + x^2), averaged over the line between two samples, which keeps its aliases faint.
void LayerPlayer::saturate(std::span<float> samples, float gain) {
  float last_root = std::sqrt(1 + square(driven_));
  for (float& sample : samples) {
    const float driven = sample * gain;
    const float root = std::sqrt(1 + square(driven));
    sample = (driven + driven_) / (root + last_root);
    driven_ = driven;
    last_root = root;
  }
}

}  // namespace neonhold::audio
