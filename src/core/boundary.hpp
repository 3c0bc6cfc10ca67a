#pragma once

#include "core/tick.hpp"

namespace neonhold {

/// The first tick boundary at or after a time. A time typed to a few decimals, such as 0.016667, is on its boundary.
inline Tick boundary_at(double seconds) { return static_cast<Tick>(std::ceil(seconds * kTicksPerSecond - 0.01)); }

}  // namespace neonhold
