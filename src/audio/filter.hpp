#pragma once

#include <algorithm>
#include <cmath>

#include "audio/signal.hpp"
#include "content/sound.hpp"

namespace neonhold::audio {

/// Two poles with trapezoidal integrators, which stay stable however fast the cutoff moves.
template <class Sample>
class Filter {
 public:
  void apply(std::span<Sample> samples, FilterKind kind, float cutoff, float q) {
    const float g = std::tan(kPi * std::min(cutoff, kHighestPitch) * kFrameSeconds);
    const float damping = 1 / q;
    const float a = 1 / (1 + g * (g + damping));
    for (Sample& sample : samples) {
      const Sample band = a * band_ + (a * g) * (sample - low_);
      const Sample low = low_ + g * band;
      band_ = 2.0F * band - band_;
      low_ = 2.0F * low - low_;
      if (kind == FilterKind::lowpass) {
        sample = low;
      } else {
        sample = kind == FilterKind::bandpass ? damping * band : sample - damping * band - low;
      }
    }
  }

 private:
  Sample band_{};
  Sample low_{};
};

}  // namespace neonhold::audio
