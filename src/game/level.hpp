#pragma once

#include <memory>

#include "content/content.hpp"
#include "nav/navigation.hpp"
#include "physics/scenery.hpp"
#include "view/view.hpp"

namespace neonhold {

/// An arena made ready for play. It never changes, so restarts and parallel worlds share it.
struct Level {
  Level(const Content& content, Layout chosen);

  [[nodiscard]] bool in_lava(Vec3 lowest_point) const;
  /// The height of the surface of the water that an upright line from `bottom` is in, if any.
  [[nodiscard]] std::optional<float> water_level(Vec3 bottom, float height) const;
  /// Of the collision and the walkable ground.
  [[nodiscard]] std::uint64_t hash() const;

  Layout layout;
  const ArenaDef& arena;
  std::vector<Box> boxes;  // The arena's, then the layout's.
  Scenery scenery;
  Navigation navigation;
  std::vector<Box> water;
};

/// Uses the arena's baked navigation if it is for this very scenery, and otherwise bakes.
std::shared_ptr<const Level> build_level(const Content& content, Layout layout);

/// What the arena's .nav file holds, if it is up to date.
std::optional<GroundBake> stored_ground(const ArenaDef& arena, const Scenery& scenery);

}  // namespace neonhold
