#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "core/math.hpp"

namespace neonhold {

struct Content;
struct Layout;
struct View;

inline constexpr int kSampleRate = 48000;  // Frames a second: 400 a tick.

enum class AudioOutput {
  device,    // The system's default. If there is none, Audio is silent and every call does nothing.
  loopback,  // Memory, through Audio::render. Time passes only there.
};

/// Headphones get HRTF. `automatic` asks the device, and means speakers for the loopback.
enum class Hearing { automatic, headphones, speakers };

/// Slider positions, 0 to 1.
struct Volumes {
  float master = 1;
  float effects = 1;
  float music = 1;
};

/// Turns Views into sound. Calm music plays from the start, so a menu needs no call. Use it from one thread.
class Audio {
 public:
  /// `content` must outlive it.
  Audio(const Content& content, AudioOutput output, Hearing hearing = Hearing::automatic);
  ~Audio();
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;

  /// Says where the next Views are set. Until then there is no water, crystal or waterfall to hear.
  void enter(const Layout& layout);
  /// Call once for every View, in order. `listener` is the head, looking down its -Z.
  void observe(const View& view, const Pose& listener);
  /// Holds the fight's sounds where they are and calms the music.
  void set_paused(bool paused);
  /// Fades out and forgets the run: for a restart, or a return to the menu.
  void reset();
  /// A menu's click. It also sounds while paused.
  void click();

  void set_volumes(const Volumes& volumes);
  void set_hearing(Hearing hearing);
  /// False if there is no device.
  [[nodiscard]] bool audible() const { return engine_ != nullptr; }

  /// Loopback only: appends the next `frames` frames to `samples`, left and right in turn.
  void render(std::size_t frames, std::vector<float>& samples);

 private:
  struct Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace neonhold
