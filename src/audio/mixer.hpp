#pragma once

#include <deque>
#include <span>

#include "audio/voice.hpp"

namespace neonhold::audio {

/// Grants a limited number of voices to the cues that matter most. Its Device must be selected for every call.
class Mixer {
 public:
  static constexpr std::size_t kMaxActive = 32;

  Mixer(const Device& device, const Catalog<SoundDef>& sounds);

  /// Call before each batch of cues.
  void begin(Vec3 listener);
  void play(const Cue& cue) { start(cue, std::nullopt); }
  /// Starts or steers these, and fades out every other held sound.
  void hold(std::span<const HeldCue> cues);
  void release_all();

  void set_gain(float gain) { bus_.gain = gain; }
  void set_paused(bool paused) { bus_.paused = paused; }

 private:
  void start(const Cue& cue, std::optional<std::uint32_t> owner);
  template <class Predicate>
  bool make_room(std::size_t limit, float wanted, const Predicate& counts);

  const Catalog<SoundDef>& sounds_;
  Bus bus_;
  std::deque<Voice> voices_;
  Vec3 listener_;
  Random random_{2};
};

}  // namespace neonhold::audio
