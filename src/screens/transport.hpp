#pragma once

#include <array>
#include <cstddef>
#include <string>

#include "core/math.hpp"
#include "core/tick.hpp"

namespace neonhold {

/// How a replay is being watched: what the viewer's page sets, and its picture follows.
struct Transport {
  static constexpr std::array kSpeeds{0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

  std::string title;
  std::string remark;  // Such as that the replay is cut short.
  Tick length = 0;
  double position = 0;  // In ticks.
  std::size_t speed = 3;
  bool paused = false;
  bool scrubbing = false;
  bool jumped = false;  // The next View does not follow from the last.

  bool free_camera = false;
  bool steering = false;  // Keys or a stick that also work menus are moving that camera.
  Vec2 dragged;           // Shares of the picture by which a pointer has turned it, until it has followed.

  [[nodiscard]] bool ended() const { return position >= length; }
  [[nodiscard]] bool running() const { return !paused && !scrubbing && !ended(); }

  void seek(double tick) {
    position = std::clamp<double>(tick, 0, length);
    jumped = true;
  }
  /// At the end it starts again.
  void toggle_pause() {
    paused = !paused && !ended();
    if (ended()) seek(0);
  }
  void change_speed(int steps) { speed = std::clamp<int>(static_cast<int>(speed) + steps, 0, kSpeeds.size() - 1); }
  void advance(double seconds) {
    if (running()) position = std::min<double>(position + seconds * kSpeeds.at(speed) * kTicksPerSecond, length);
  }
};

}  // namespace neonhold
