#include <gtest/gtest.h>

#include "audio/note.hpp"
#include "studio.hpp"

namespace neonhold::testing {
namespace {

constexpr std::size_t kMillisecond = kSampleRate / 1000;

/// The left channel of a whole note.
Samples synthesise(const SoundDef& sound, const audio::Expression& expression = {.gate = 0.3F}) {
  audio::Note note(sound, expression, 1);
  Samples samples;
  while (!note.finished()) {
    std::array<audio::Frame, audio::kBlock> block{};
    note.add_to(block);
    for (const audio::Frame& frame : block) samples.push_back(frame.x);
  }
  return samples;
}

TEST(Synthesis, EverySoundFadesInAndOut) {
  const Catalog<SoundDef>& sounds = shipped_content().sounds;
  for (const SoundId id : sounds.ids()) {
    SCOPED_TRACE(sounds.name(id));
    const Samples samples = synthesise(sounds[id]);
    const float most = peak(samples);
    EXPECT_GT(most, 0.1F);
    EXPECT_LT(most, 4);
    EXPECT_LT(peak({samples.begin(), samples.begin() + 2}), 0.05F * most);
    EXPECT_LT(peak({samples.end() - kMillisecond / 2, samples.end()}), 0.005F * most);
  }
}

TEST(Synthesis, ALayerThatJoinsLateOrPulsesMakesNoClick) {
  const SoundLayer low{.delay = 0.1003F, .attack = 0.005F, .hold = 0.2F, .pitch = {100, 100}, .pulse = 7};
  EXPECT_LT(roughness(synthesise({.layers = {low}})), 0.02F);
}

TEST(Synthesis, HighWavesDoNotAlias) {
  constexpr float kPitch = 4700;
  for (const Waveform wave : {Waveform::triangle, Waveform::saw, Waveform::square}) {
    const Samples samples = synthesise({.layers = {{.wave = wave, .hold = 0.2F, .pitch = {kPitch, kPitch}}}});
    EXPECT_GT(amplitude_at(samples, 3 * kPitch), 0.02F);
    for (const int harmonic : {6, 7, 8, 9}) EXPECT_LT(amplitude_at(samples, kSampleRate - harmonic * kPitch), 1e-4F);
  }
}

TEST(Synthesis, TheExtremesOfEveryRangeStayFinite) {
  for (const float hertz : {20.0F, 18000.0F}) {
    for (const auto kind : {FilterKind::lowpass, FilterKind::bandpass, FilterKind::highpass}) {
      SoundLayer layer{.pitch = {hertz, 18020 - hertz, 0.001F}, .detune = 1200, .vibrato = 200, .vibrato_depth = 24};
      layer.fm = layer.fm_ratio = 20;
      layer.filter = kind;
      layer.cutoff = layer.pitch;
      layer.q = 30;
      layer.pulse = 200;
      SoundLayer noise = layer;
      noise.wave = Waveform::noise;
      for (const float pitch : {0.01F, 100.0F}) {
        EXPECT_LT(peak(synthesise({.layers = {layer, noise}}, {.pitch = pitch})), 1e5F);
      }
    }
  }
}

}  // namespace
}  // namespace neonhold::testing
