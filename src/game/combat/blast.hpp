#pragma once

#include "content/weapon.hpp"
#include "core/sweep.hpp"
#include "view/event.hpp"

namespace neonhold {

struct World;

void explode(World& world, Vec3 at, const BlastDef& blast, Cause cause);

/// The share of its damage and knockback that reaches so far, within its radius.
inline float blast_strength(const BlastDef& blast, float distance) {
  return square(blast.core / std::max(distance, blast.core));
}

/// Whether any part of the body can be seen from the point.
bool exposed(const World& world, Vec3 from, const Capsule& body);

}  // namespace neonhold
