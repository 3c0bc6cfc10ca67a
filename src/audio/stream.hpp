#pragma once

#include <functional>
#include <span>

#include "audio/signal.hpp"

namespace neonhold::audio {

class Device;

/// An OpenAL source that draws its samples from a function. Its Device must be selected for every call.
class Stream {
 public:
  /// Runs on the mixing thread, and fills silent frames. It returns false, and fills none, to end the stream.
  using Renderer = std::function<bool(std::span<Frame>)>;

  Stream(const Device& device, Renderer renderer);
  ~Stream();
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;

  /// A stream that is not `placed` goes straight to the ears in stereo. The last one must have ended.
  void start(bool placed);
  /// `treble` is the gain of high frequencies: less is further away.
  void place(Vec3 position, float treble);
  void set_reverb(float share);
  [[nodiscard]] bool playing() const;

 private:
  static int fill_stereo(void* stream, void* samples, int bytes) noexcept;
  static int fill_mono(void* stream, void* samples, int bytes) noexcept;

  Renderer renderer_;
  unsigned room_;
  unsigned source_ = 0;
  unsigned filter_ = 0;
  unsigned mono_ = 0;
  unsigned stereo_ = 0;
};

}  // namespace neonhold::audio
