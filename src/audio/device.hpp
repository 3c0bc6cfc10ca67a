#pragma once

#include <memory>
#include <span>

#include "audio/audio.hpp"

struct ALCcontext;
struct ALCdevice;

namespace neonhold::audio {

/// OpenAL's device and context, with the listener, the room's reverb and the limiter that ends the mix.
class Device {
 public:
  /// Null if there is no sound device.
  static std::unique_ptr<Device> open(AudioOutput output, Hearing hearing);
  ~Device();
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;

  /// OpenAL's calls go to one context for the whole process. This makes it ours.
  void select() const;
  void set_hearing(Hearing hearing);
  void set_listener(const Pose& listener) const;
  /// The effect slot that sources send to.
  [[nodiscard]] unsigned room() const { return room_; }
  /// Mixes into `samples`, left and right in turn. Loopback only.
  void render(std::span<float> samples);

 private:
  Device(ALCdevice* device, ALCcontext* context, AudioOutput output);

  ALCdevice* device_;
  ALCcontext* context_;
  AudioOutput output_;
  unsigned room_ = 0;
};

}  // namespace neonhold::audio
