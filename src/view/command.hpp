#pragma once

#include <array>
#include <cstdint>

#include "core/math.hpp"

namespace neonhold {

enum class Button : std::uint16_t {
  fire = 1 << 0,
  alt = 1 << 1,
  jump = 1 << 2,
  sprint = 1 << 3,
  crouch = 1 << 4,
  emp = 1 << 5,
  swap = 1 << 6,
  manual_hop = 1 << 7,    // A setting: holding jump does not hop again.
  grab = 1 << 8,          // On a screen: takes, drops, climbs, or presses the console.
  round = 1 << 9,         // From a menu: starts or stops the round, as the console does.
  teleport = 1 << 10,     // Held, it aims with the off hand. Let go, it jumps there.
  recentred = 1 << 11,    // The poses moved in this tick and the player did not.
  left_handed = 1 << 12,  // A setting.
};

/// A pose in rig space, in steps of 0.1 mm and about 0.004 degrees.
struct PackedPose {
  std::array<std::int32_t, 3> position{};
  std::array<std::int16_t, 4> rotation{0, 0, 0, 32767};  // x, y, z, w

  static PackedPose pack(const Pose& pose);
  [[nodiscard]] Pose unpack() const;
  bool operator==(const PackedPose&) const = default;
};

/// A head or hand.
struct Tracker {
  PackedPose pose;
  std::uint8_t grip = 0;     // 0 to 255.
  std::uint8_t trigger = 0;  // 0 to 255.
  bool tracked = false;

  /// Each 0 to 1.
  void squeeze(double grip_share, double trigger_share);
  bool operator==(const Tracker&) const = default;
};

inline constexpr float kSqueezeSteps = 255;
inline constexpr float kPitchStepsPerDegree = 100;
/// Where the left and right hand are in rig space until they are told otherwise.
inline constexpr std::array kRestingHands{Vec3(-0.25F, 1, -0.2F), Vec3(0.25F, 1, -0.2F)};

/// All that one player does in one tick, as whole numbers, so that a recording of it is exact.
struct Command {
  std::int16_t move_right = 0;  // 32767 is a full push.
  std::int16_t move_forward = 0;
  std::int32_t yaw_steps = 0;    // 0.001 degrees, -180 to 180.
  std::int32_t pitch_steps = 0;  // -90 to 90.
  std::uint16_t buttons = 0;
  std::uint8_t slot = 0;                 // The weapon to switch to; 0 keeps the one in hand.
  std::int16_t gun_pitch = 0;            // A setting, in 0.01 degrees above the hand.
  std::int16_t blade_pitch = 0;          // Likewise.
  std::array<std::int16_t, 2> stride{};  // 0.1 mm along the rig's x and z that the player walked in their room.
  Tracker head;
  std::array<Tracker, 2> hands;  // Left, right.

  /// [right, forward]. Longer than 1 counts as 1.
  void set_move(Vec2 move);
  /// Degrees. Yaw wraps and pitch stops at straight up and down.
  void set_look(double yaw, double pitch);
  void set(Button button, bool down);

  [[nodiscard]] Vec2 move() const;
  [[nodiscard]] float yaw() const;
  [[nodiscard]] float pitch() const;
  [[nodiscard]] bool held(Button button) const { return (buttons & static_cast<std::uint16_t>(button)) != 0; }
  bool operator==(const Command&) const = default;
};

}  // namespace neonhold
