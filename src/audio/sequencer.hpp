#pragma once

#include <atomic>
#include <span>
#include <vector>

#include "audio/note.hpp"

namespace neonhold::audio {

/// Plays the music without end. Tracks join and leave on the bar. The setters may be called while another thread
/// renders.
class Sequencer {
 public:
  Sequencer(const MusicDef& music, const Catalog<SoundDef>& sounds);

  /// 0 to kFullIntensity.
  void set_intensity(float intensity) { intensity_ = intensity; }
  void set_gain(float gain) { gain_ = gain; }
  /// Dulls it, as if through a wall.
  void set_muffled(bool muffled) { muffled_ = muffled; }

  /// Fills `out`, which is silent.
  void render(std::span<Frame> out);

 private:
  struct Playing {
    Note note;
    const MusicTrack* track = nullptr;
    float gain = 1;
  };

  void begin_bar();
  void begin_step();
  void play(const MusicTrack& track, const MusicStep& step);
  void mix_notes(std::span<Frame> out, std::span<Frame> to_echo);
  void add_echo(std::span<Frame> out, std::span<Frame> to_echo);
  void finish(std::span<Frame> out);

  const MusicDef& music_;
  const Catalog<SoundDef>& sounds_;
  const std::size_t step_frames_;
  std::atomic<float> intensity_ = 0;
  std::atomic<float> gain_ = 1;
  std::atomic<bool> muffled_ = false;

  Random random_{1};
  std::size_t step_ = 0;               // Since the start.
  std::size_t frames_to_step_ = 0;     // Until it begins.
  std::vector<const MusicBar*> bars_;  // What each track plays now. Null: it rests.
  std::vector<Playing> notes_;

  float pump_age_ = 1;  // s since a track that pumps played.
  float pump_ = 0;      // 0 to 1.
  std::vector<Frame> echo_;
  std::size_t echo_cursor_ = 0;
  Filter<Frame> echo_filter_;
  float muffle_ = 0;  // 0 to 1.
  Filter<Frame> muffle_filter_;
  Fader fader_;
};

}  // namespace neonhold::audio
