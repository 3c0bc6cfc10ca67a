#pragma once

#include "core/tick.hpp"

namespace neonhold {
struct Content;
struct View;
}  // namespace neonhold

namespace neonhold::audio {

/// How hard the fight is, from 0 to kFullIntensity. It rises at once and falls slowly, so the music does not flicker.
class Intensity {
 public:
  /// `threat` is Surroundings::threat.
  void follow(const View& view, float threat, const Content& content);
  [[nodiscard]] float value() const { return value_; }

 private:
  float value_ = 0;
  Tick tick_ = 0;
};

}  // namespace neonhold::audio
