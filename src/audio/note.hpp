#pragma once

#include <array>
#include <span>

#include "audio/layer_player.hpp"

namespace neonhold::audio {

/// One playing of a sound, synthesised as it is heard: nothing is prepared at start-up, and no two have the same noise.
class Note {
 public:
  Note() = default;
  /// It begins after `delay` seconds.
  Note(const SoundDef& sound, const Expression& expression, std::uint64_t seed, float delay = 0);

  /// Adds the next frames to `out`. The sound's own `level` is left to the caller.
  void add_to(std::span<Frame> out);
  void set_pitch(float pitch) { expression_.pitch = pitch; }

  /// 0 to 1, where it has fallen silent. A note that is held for ever stays at 0.
  [[nodiscard]] float progress() const { return std::clamp(static_cast<float>(time_ / end_), 0.0F, 1.0F); }
  [[nodiscard]] bool finished() const { return time_ > end_; }

 private:
  std::array<LayerPlayer, kMaxSoundLayers> layers_;
  std::size_t layer_count_ = 0;
  Expression expression_;
  double time_ = 0;             // s
  double end_ = kFrameSeconds;  // s
};

}  // namespace neonhold::audio
