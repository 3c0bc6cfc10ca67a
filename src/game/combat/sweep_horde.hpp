#pragma once

#include <optional>

#include "game/enemies/horde.hpp"

namespace neonhold {

struct EnemyHit {
  float fraction = 0;  // Of the sweep.
  EnemyId kind;
  Slot slot = 0;
};

/// The first living enemy that a ball of this radius meets on its way.
std::optional<EnemyHit> sweep_horde(const Horde& horde, Vec3 from, Vec3 offset, float radius);

}  // namespace neonhold
