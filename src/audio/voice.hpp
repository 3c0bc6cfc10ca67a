#pragma once

#include <atomic>
#include <optional>

#include "audio/cue.hpp"
#include "audio/note.hpp"
#include "audio/stream.hpp"

namespace neonhold::audio {

/// What all voices obey.
struct Bus {
  std::atomic<float> gain = 1;
  std::atomic<bool> paused = false;
};

/// Plays one cue at a time. It fades every change itself, because OpenAL's 64-frame fades are heard as clicks.
class Voice {
 public:
  Voice(const Device& device, const Bus& bus);

  /// It must be idle. With an `owner`, held layers last until `release`.
  void start(const Cue& cue, const SoundDef& sound, Vec3 listener, std::optional<std::uint32_t> owner, Random& random);
  /// Moves it, and changes its gain and pitch.
  void steer(const Cue& cue, Vec3 listener);
  /// Fades it out.
  void release() { released_ = true; }
  /// Notices if it has ended.
  void poll() { busy_ = busy_ && stream_.playing(); }

  [[nodiscard]] bool idle() const { return !busy_; }
  /// Neither idle nor fading out.
  [[nodiscard]] bool active() const { return busy_ && !released_; }
  [[nodiscard]] const Cue& cue() const { return cue_; }
  [[nodiscard]] std::optional<std::uint32_t> owner() const { return owner_; }
  /// What would be lost by stopping it now, on the scale of `importance`.
  [[nodiscard]] float importance_left() const { return importance_ * square(1 - progress_); }

 private:
  bool render(std::span<Frame> out);

  const Bus& bus_;
  const SoundDef* sound_ = nullptr;
  Cue cue_;
  float variation_ = 1;
  float importance_ = 0;
  bool busy_ = false;

  // Both threads use these.
  std::atomic<float> gain_ = 0;
  std::atomic<float> pitch_ = 1;
  std::atomic<float> progress_ = 0;
  std::atomic<bool> released_ = false;

  // These change only while it is idle, or on the mixing thread.
  std::optional<std::uint32_t> owner_;
  bool pausable_ = true;
  Note note_;
  Fader fader_;

  Stream stream_;  // Last, so that it stops before the rest is destroyed.
};

/// How much a cue deserves a voice: its level at the listener, with the player's own sounds and lasting ones ahead.
float importance(const Cue& cue, const SoundDef& sound, Vec3 listener, bool held);

}  // namespace neonhold::audio
