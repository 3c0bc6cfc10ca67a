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

inline constexpr std::size_t kMostThreats = 3;

/// The most urgent few that lie well apart, the worst first.
std::vector<Threat> find_threats(const Hud& hud, Vec2 canvas_size);

}  // namespace neonhold
