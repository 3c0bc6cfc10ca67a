#include "audio/wavetable.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "audio/signal.hpp"

namespace neonhold::audio {
namespace {

/// Close enough together that a sliding pitch changes tables only above 15 kHz, or where the harmonics are faint.
constexpr std::array kHarmonicCounts{1,  2,  3,  4,  5,  6,  8,   10,  13,  16,  20,
                                     25, 32, 40, 50, 64, 80, 100, 128, 160, 200, 256};

using Tables = std::vector<Wavetable>;

float harmonic_level(Waveform wave, int harmonic) {
  const auto n = static_cast<float>(harmonic);
  if (wave == Waveform::saw) return 2 / (kPi * n);
  if (harmonic % 2 == 0) return 0;
  if (wave == Waveform::square) return 3 / (kPi * n);
  return (harmonic % 4 == 1 ? 8.0F : -8.0F) / square(kPi * n);
}

Wavetable make_sine() {
  Wavetable sine;
  for (std::size_t i = 0; i < Wavetable::kSize; ++i) sine.samples[i] = sin_degrees(360.0F * i / Wavetable::kSize);
  return sine;
}

Tables make_tables(Waveform wave, const Wavetable& sine) {
  Tables tables;
  Wavetable sum;
  for (int harmonic = 1; harmonic <= kHarmonicCounts.back(); ++harmonic) {
    const float level = harmonic_level(wave, harmonic);
    for (std::size_t i = 0; i < Wavetable::kSize; ++i) {
      sum.samples[i] += level * sine.samples[i * harmonic % Wavetable::kSize];
    }
    if (std::ranges::contains(kHarmonicCounts, harmonic)) tables.push_back(sum);
  }
  return tables;
}

}  // namespace

const Wavetable& wavetable(Waveform wave, float pitch) {
  static const Wavetable sine = make_sine();
  static const std::array tables{make_tables(Waveform::triangle, sine), make_tables(Waveform::saw, sine),
                                 make_tables(Waveform::square, sine)};
  if (wave == Waveform::sine) return sine;
  const auto fitting = std::ranges::upper_bound(kHarmonicCounts, static_cast<int>(kHighestPitch / pitch));
  return tables[std::to_underlying(wave) - 1][std::max<std::ptrdiff_t>(fitting - kHarmonicCounts.begin() - 1, 0)];
}

}  // namespace neonhold::audio
