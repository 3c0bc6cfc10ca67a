#pragma once

#include "stage.hpp"

/// The measured situations, with the default settings. The benchmark prints them and the tests hold them to targets.
namespace neonhold::grab::trials {

/// The worst distance and angle between where something was and where it should have been.
struct Error {
  float millimetres = 0;
  float degrees = 0;

  void note(const Pose& actual, const Pose& wanted);
};

enum class Holder : std::uint8_t {
  one_hand,
  two_hands,
  /// A plain spring joint for comparison: 5,000 N/m with damping 5, and 750 Nm/rad with damping 50, at 75 Hz.
  spring,
};

/// 0.4 m and 45 degrees each way, peaking at 3 m/s.
struct Swing {
  Holder holder = Holder::one_hand;
  float mass = 1.5F;
  Vec3 along = Vec3::sAxisX();
  Vec3 about = -Vec3::sAxisY();  ///< The tip leads the hand, which is the harder way round.
  Vec3 walk = Vec3::sZero();     ///< The rig's velocity.
  float yaw_rate = 0;            ///< The rig's, in degrees a second.
  float tick = 1.0F / 120;
};
Error swing(const Swing& how);

/// The rod is held still while the player starts, strafes, jumps and stops.
Error walk(Holder holder, float mass = 1.5F);

struct WallResult {
  int touched = 0;
  int passed = 0;
  float deepest = 0;  ///< mm that the rod's axis went past the wall's face; it is 20 mm short of that at a touch.
};
/// Random swings and thrusts at a 5 cm wall, at up to 15 m/s and 40 rad/s.
WallResult strike_wall(int count, std::uint64_t seed, float mass = 1.5F, bool mesh = false);

/// How far the rod moves when one of two hands lets go. The front hand had steered it `offset` aside.
Error let_go(Side side, float mass, Vec3 offset);

struct Throw {
  float speed = 6;
  float late = 0;   ///< s from the peak to the release.
  float phase = 0;  ///< Of the peak within its tick, 0 to 1.
  Vec3 heading = Vec3(0, 0.6F, -0.8F);
  Vec3 walk = Vec3::sZero();
};
struct ThrowError {
  float percent = 0;
  float degrees = 0;
};
/// An overarm throw along an arc of 0.7 m radius, against the hand's true peak velocity.
ThrowError toss(const Throw& how);

struct Kick {
  float rise = 0;     ///< Degrees.
  float settled = 0;  ///< s until it stays within 0.2 degrees and 1 mm.
};
Kick fire(Holder holder, float mass);

struct ClimbResult {
  float height = 0;
  float millimetres = 0;  ///< The body's worst distance from where the hands put it.
  float jerk = 0;         ///< m/s: its greatest change of velocity in one tick, beyond the hands' own.
};
/// Hand over hand at a steady 1 m/s. Both hands hold for `overlap` seconds at each change.
ClimbResult climb(float metres, float overlap);

}  // namespace neonhold::grab::trials
