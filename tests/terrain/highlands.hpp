#pragma once

#include "content/terrain.hpp"
#include "support/play.hpp"

namespace neonhold::testing {

/// Built once for each process.
inline const std::shared_ptr<const Level>& highlands() {
  static const auto kLevel = level_of("arena = 'highlands'");
  return kLevel;
}

inline const Terrain& highlands_terrain() { return *highlands()->arena.terrain; }

/// `scenario` follows the top-level keys.
inline Play on_highlands(double length, const std::string& scenario) {
  return Play(seconds(length) + "arena = 'highlands'\n" + scenario, highlands());
}

/// A random point on the terrain within `radius` of its middle.
inline Vec3 ground_point(Random& random, float radius) {
  const Vec3 point = random.in_disc() * radius;
  return point + kUp * highlands_terrain().height_at(point);
}

inline float above_ground(Vec3 point) { return point.y - highlands_terrain().height_at(point); }

}  // namespace neonhold::testing
