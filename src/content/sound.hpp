#pragma once

#include <cstdint>
#include <vector>

#include "content/catalog.hpp"
#include "content/music.hpp"

namespace neonhold {

class ContentSources;

inline constexpr std::size_t kMaxSoundLayers = 10;

enum class Waveform : std::uint8_t { sine, triangle, saw, square, noise };
enum class FilterKind : std::uint8_t { none, lowpass, bandpass, highpass };

/// A frequency that slides, quickly at first, and then stays.
struct Slide {
  float from = 440;   // Hz
  float to = 440;     // Hz
  float seconds = 1;  // By default, the layer's length.
};

/// One strand of a sound: a wave, through a filter, through saturation, under an envelope.
struct SoundLayer {
  Waveform wave = Waveform::sine;
  float level = 0;  // dB
  float pan = 0;    // -1 is left. Only for sounds that have no place in the world.

  float delay = 0;        // s
  float attack = 0.002F;  // s
  float hold = 0;         // s
  float decay = 0.2F;     // s, to silence.
  bool held = false;      // It decays only once its note ends or its cause is gone.

  Slide pitch;
  float detune = 0;         // Cents. Over 0, two more oscillators play this far above and below.
  float vibrato = 0;        // Hz
  float vibrato_depth = 1;  // Semitones
  float fm = 0;             // Radians by which a second sine bends the phase, fading with the envelope.
  float fm_ratio = 1;       // Its pitch over the layer's. Whole numbers are reedy, others metallic.

  FilterKind filter = FilterKind::none;
  Slide cutoff;
  float q = 0.7F;   // Higher is narrower, and rings.
  float drive = 0;  // Gain into the saturation. 0: none.

  float pulse = 0;      // Hz at which the layer is struck again. 0: never.
  float sharpness = 4;  // How quickly each strike dies away.
  float scatter = 0;    // 0 to 1: how uneven the strikes are in time and level.

  [[nodiscard]] float seconds() const { return attack + hold + decay; }
};

struct SoundDef {
  std::vector<SoundLayer> layers;
  float level = -12;     // dB
  float vary = 0.05F;    // The share by which its pitch may differ each time.
  float rise = 0;        // Semitones added as a fuse burns down, a flock nears or a shot closes in.
  float near = 5;        // m. Further away it falls by 6 dB for each doubling.
  float reverb = 0.25F;  // The share sent to the room.
  int copies = 3;        // At once.
  float gap = 0.03F;     // s at least between two starts.
};

void load_sounds(const ContentSources& sources, Catalog<SoundDef>& sounds, MusicDef& music);

}  // namespace neonhold
