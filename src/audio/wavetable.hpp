#pragma once

#include <array>
#include <cstdint>

#include "content/sound.hpp"

namespace neonhold::audio {

/// A place in a cycle. It wraps as the integer does.
using Phase = std::uint32_t;
inline constexpr float kPhasePerCycle = 0x1p32F;

/// One cycle of a wave.
struct Wavetable {
  static constexpr int kBits = 11;
  static constexpr std::size_t kSize = 1 << kBits;

  std::array<float, kSize + 1> samples{};  // The last repeats the first.

  [[nodiscard]] float at(Phase phase) const {
    const std::size_t index = phase >> (32 - kBits);
    const float between = static_cast<float>(phase << kBits) / kPhasePerCycle;
    return samples[index] + (samples[index + 1] - samples[index]) * between;
  }
};

/// The wave with only those harmonics that can be heard at `pitch` Hz, so that none aliases. Not for noise.
const Wavetable& wavetable(Waveform wave, float pitch);

}  // namespace neonhold::audio
