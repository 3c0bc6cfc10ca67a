#pragma once

#include <span>
#include <vector>

#include "core/tick.hpp"
#include "flock/kernels.hpp"
#include "nav/target.hpp"

namespace neonhold {

/// What a flock or a crowd needs to know in order to move for one tick.
struct Hunt {
  const Navigation& navigation;
  const Kernels& kernels;
  std::span<const Target> targets;  // At least one.
  Tick tick = 0;
  float haste = 1;  // Times every speed.
};

/// The points that hunters of one target head for: [0] by most, [1] by flankers.
using Lure = std::array<Vec3, 2>;

/// Adds `ticks` to a body's time cut off from the play area, or clears it.
inline void note_stranded(Bodies& bodies, Slot slot, bool stranded, int ticks) {
  bodies.stranded[slot] = stranded ? std::min(bodies.stranded[slot] + ticks, 0xffff) : 0;
}

}  // namespace neonhold
