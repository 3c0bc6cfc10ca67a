#pragma once

#include <cmath>
#include <cstdint>

namespace neonhold {

/// A moment or a duration. Tick k runs from (k - 1) / 120 s to k / 120 s.
using Tick = std::int32_t;

inline constexpr Tick kTicksPerSecond = 120;
inline constexpr float kTickSeconds = 1.0F / kTicksPerSecond;
/// Before every run, yet far enough from the type's limit to subtract from.
inline constexpr Tick kLongAgo = -(1 << 29);

inline Tick to_ticks(double seconds) { return static_cast<Tick>(std::floor(seconds * kTicksPerSecond + 0.5)); }
constexpr double to_seconds(Tick ticks) { return static_cast<double>(ticks) / kTicksPerSecond; }

}  // namespace neonhold
