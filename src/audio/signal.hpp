#pragma once

#include <cmath>
#include <cstddef>
#include <numbers>
#include <span>

#include "audio/audio.hpp"

namespace neonhold::audio {

/// Left and right.
using Frame = Vec2;

/// Frames for which pitches and filters stay put, and envelopes run straight.
inline constexpr std::size_t kBlock = 32;
inline constexpr float kFrameSeconds = 1.0F / kSampleRate;
inline constexpr float kHighestPitch = 20000;  // Hz
inline constexpr float kPi = std::numbers::pi_v<float>;

inline float from_decibels(float decibels) { return std::exp2(decibels * 0.16609640F); }
inline float from_semitones(float semitones) { return std::exp2(semitones / 12); }

/// A gain that follows its target with no step, and so no click.
struct Fader {
  float gain = 0;

  /// Scales `frames`. The gain covers 63% of the way in `seconds`.
  void apply(std::span<Frame> frames, float target, float seconds) {
    const float share = kFrameSeconds / seconds;
    for (Frame& frame : frames) frame *= gain += (target - gain) * share;
  }
  [[nodiscard]] bool silent() const { return gain < 1e-5F; }
};

}  // namespace neonhold::audio
