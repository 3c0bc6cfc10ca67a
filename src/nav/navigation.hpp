#pragma once

#include "nav/air.hpp"
#include "nav/clearance.hpp"
#include "nav/ground.hpp"

namespace neonhold {

/// All that is baked from an arena's scenery. It never changes, so many worlds can share it.
struct Navigation {
  Navigation(const Scenery& scenery, const GroundBake& bake, Vec3 start, float ceiling_height)
      : clearance(scenery), ground(bake, start), air(clearance, ceiling_height), ceiling(ceiling_height) {}

  Clearance clearance;
  Ground ground;
  Air air;
  float ceiling;  // m
};

}  // namespace neonhold
