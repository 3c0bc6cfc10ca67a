#pragma once

#include <array>
#include <span>

#include "audio/filter.hpp"
#include "audio/signal.hpp"
#include "audio/wavetable.hpp"
#include "content/sound.hpp"
#include "core/random.hpp"

namespace neonhold::audio {

/// How a sound is being played.
struct Expression {
  float pitch = 1;       // Times every pitch, cutoff and pulse.
  float brightness = 1;  // Times every cutoff.
  float gate = 0;        // s from the start until held layers decay.
};

/// When a layer falls silent, in seconds from the start of its sound.
float layer_end(const SoundLayer& layer, float gate);

/// Synthesises one layer of a sound.
class LayerPlayer {
 public:
  LayerPlayer() = default;
  LayerPlayer(const SoundLayer& layer, std::uint64_t seed);

  /// Adds at most kBlock frames to `out`. They end `time` seconds into the sound.
  void add_to(std::span<Frame> out, double time, const Expression& expression);

 private:
  float strike(float seconds, float pitch);
  void make_noise(std::span<float> samples);
  void make_tone(std::span<float> samples, float pitch, float envelope);
  float filter(std::span<float> samples, float cutoff);
  void saturate(std::span<float> samples, float gain);

  const SoundLayer* layer_ = nullptr;
  Random random_{0};
  std::array<Phase, 3> phases_{};
  Phase fm_phase_ = 0;
  float fm_ = 0;
  Filter<float> filter_;
  float driven_ = 0;  // The last sample to enter the saturation.
  float gain_ = 0;    // At the end of the last block.

  float strike_progress_ = 0;  // 0 to 1.
  float strike_speed_ = 1;
  float strike_level_ = 1;
};

}  // namespace neonhold::audio
