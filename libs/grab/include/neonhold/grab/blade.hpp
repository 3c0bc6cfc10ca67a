#pragma once

#include "neonhold/grab/pose.hpp"

#include <optional>

namespace neonhold::grab {

/// A body's poses at the start and end of a tick.
struct Stroke {
  Pose from;
  Pose to;
};

/// A cutting edge, in its body's space.
struct Blade {
  Vec3 base = Vec3::sZero();
  Vec3 tip = Vec3::sZero();
};

/// A ball that moves in a straight line during the tick.
struct Target {
  Vec3 from = Vec3::sZero();
  Vec3 to = Vec3::sZero();
  float radius = 0;  ///< m. Add the blade's half thickness.
};

/// When in the tick, from 0 to 1, the blade first comes within a millimetre of the target, along the arc that it turns
/// through. This is for shots, flocks and other things that are not bodies: bodies are reported by `hit` events.
std::optional<float> sweep_blade(const Blade& blade, const Stroke& stroke, const Target& target);

}  // namespace neonhold::grab
