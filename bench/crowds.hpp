#pragma once

#include "bench/report.hpp"
#include "game/level.hpp"

// A crowd of runners with no rules but walking, timed for one update once they have gathered on the arena's marker.
namespace neonhold::bench {

/// DetourCrowd with separation only. Its target stands still, so it pays for no path search.
Samples time_detour_crowd(const Level& level, const EnemyDef& runner, int count);

/// Ours, with a target that runs in circles, and with the flow fields that this needs.
Samples time_our_crowd(const Level& level, const EnemyDef& runner, int count);

/// Feet on the ground round the marker.
std::vector<Vec3> starting_places(const Level& level, int count);

}  // namespace neonhold::bench
