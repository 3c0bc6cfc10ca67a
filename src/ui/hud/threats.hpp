#pragma once

#include <vector>

#include "ui/hud/hud.hpp"

namespace neonhold {

/// An enemy out of sight that is about to strike.
struct Threat {
  EnemyId def;
  float bearing = 0;  // Degrees clockwise from ahead.
  float urgency = 0;  // 0 to 1.
};

inline constexpr int kThreatSectors = 16;

/// The most urgent one in each direction, so never more than kThreatSectors.
std::vector<Threat> find_threats(const Hud& hud, Vec2 canvas_size);

}  // namespace neonhold
