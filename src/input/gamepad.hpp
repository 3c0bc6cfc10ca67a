#pragma once

#include <functional>

#include "view/view.hpp"

// What a gamepad gets beyond its buttons: a stick's response, aim assist and rumble.
namespace neonhold {

/// 0 within the dead zone, then evenly up to 1 a little before the rim, to the power of `curve`.
Vec2 stick_response(Vec2 stick, float dead_zone, float curve = 1);

/// What aim assist does to the look stick.
struct AimHelp {
  float speed = 1;  // Times the stick's own.
  Vec2 drift;       // Degrees a second of yaw and pitch, with which the target crosses the view.
};

using SightLine = std::function<bool(Vec3 from, Vec3 to)>;

/// For the enemy nearest the crosshair, if it is close to it and `clear` says that it can be seen.
/// `strength` is 0 to 1. It never pulls the aim onto a target, and only keeps it from sliding off.
AimHelp aim_help(const Content& content, const View& view, float strength, const SightLine& clear);

struct Rumble {
  float heavy = 0;  // Each motor, 0 to 1.
  float light = 0;
  float seconds = 0;
};

/// The strongest that the View's events call for.
Rumble rumble_of(const Content& content, const View& view);

}  // namespace neonhold
