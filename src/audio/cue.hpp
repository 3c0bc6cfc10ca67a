#pragma once

#include <cstdint>
#include <optional>

#include "content/catalog.hpp"
#include "core/math.hpp"

namespace neonhold::audio {

/// A wish to hear a sound.
struct Cue {
  SoundId sound;
  std::optional<Vec3> at;  // None: it is the player's own, and is heard in stereo.
  float gain = 1;          // Times the sound's level.
  float pitch = 1;
  float delay = 0;       // s
  bool in_menu = false;  // A pause does not hold it.
};

/// A sound that lasts for as long as every View asks for it again, with the same sound and owner.
struct HeldCue {
  Cue cue;
  std::uint32_t owner = 0;
};

/// The share of its level that a sound keeps at a distance: about 1 within `near`, and near / distance far beyond.
inline float distance_gain(float near, float distance_squared) {
  return near / std::sqrt(square(near) + distance_squared);
}

}  // namespace neonhold::audio
