#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "core/math.hpp"

// Poses are in the room: the runtime's tracking space.
namespace neonhold::xr {

inline constexpr std::size_t kLeftHand = 0;
inline constexpr std::size_t kRightHand = 1;
inline constexpr std::array kHands{kLeftHand, kRightHand};

/// The one that turns and jumps. The off hand moves the body.
constexpr std::size_t main_hand(bool left_handed) { return left_handed ? kLeftHand : kRightHand; }
constexpr std::size_t off_hand(bool left_handed) { return main_hand(!left_handed); }

/// Any kind of controller, in the terms of one with a stick and two buttons.
struct Controller {
  bool tracked = false;  // False while it sleeps, is out of sight or belongs to the system's menu.
  Pose hand;             // In the middle of the fist, and turned as it aims.
  Pose pointer;
  float fist_pitch = 0;  // Degrees by which a handle in the fist rises above the aim.
  float trigger = 0;     // 0 to 1.
  float grip = 0;        // 0 to 1.
  Vec2 stick;            // Right and forward.
  bool stick_pressed = false;
  bool lower = false;  // A or X.
  bool upper = false;  // B or Y.
  bool menu = false;
};

/// The player at the moment for which a frame is drawn.
struct Sample {
  double seconds = 0;  // Since the last one.
  std::optional<Pose> head;
  std::array<Controller, 2> controllers;
  bool focused = false;    // The game has the controllers, and not the system's menu.
  bool recentred = false;  // The room moved since the last one.
  bool floor_known = true;
};

/// Degrees to the left that a head or hand faces. It holds steady as it looks straight up or down.
inline float heading_of(Quat rotation) {
  const Vec3 forward = rotation * kForward;
  const Vec3 ahead = level(forward) - level(rotation * kUp) * forward.y * std::abs(forward.y);
  return atan2_degrees(-ahead.x, -ahead.z);
}

}  // namespace neonhold::xr
