#pragma once

#include "content/fields.hpp"

// Ranges that many of the rules' fields share. They keep every product of them finite and every loop short.
namespace neonhold {

inline constexpr Range kHealth{0.01, 1e9, ""};
inline constexpr Range kDamage{0, 1e6, ""};
inline constexpr Range kDuration{0, 3600, "s"};
inline constexpr Range kPosition{-500, 500, "m"};
inline constexpr Range kDistance{0, 500, "m"};
inline constexpr Range kSmallRadius{0.01, 3, "m"};
inline constexpr Range kMass{0.01, 10000, "kg"};
inline constexpr Range kBodySpeed{0, 30, "m/s"};
inline constexpr Range kShotSpeed{1, 10000, "m/s"};
inline constexpr Range kAcceleration{0, 1000, "m/s^2"};
inline constexpr Range kHalfAngle{0, 180, "degrees"};
inline constexpr Range kLevel{-80, 12, "dB"};

}  // namespace neonhold
