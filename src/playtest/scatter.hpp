#pragma once

#include <map>
#include <vector>

#include "core/random.hpp"
#include "game/level.hpp"
#include "playtest/scenario.hpp"

namespace neonhold {

/// Finds places in a spawn's disc: never in scenery, and apart from one another while there is room.
class Scatter {
 public:
  Scatter(const Level& level, const ScenarioSpawn& spawn, float radius);

  /// Throws UserError if the whole disc is in scenery.
  Vec3 next(Random& random);

 private:
  [[nodiscard]] bool in_scenery(Vec3 centre) const;
  [[nodiscard]] std::size_t cell(Vec3 offset) const;
  [[nodiscard]] bool crowded(Vec3 offset) const;

  const Level& level_;
  const ScenarioSpawn& spawn_;
  float radius_;
  float cell_size_;
  int width_;
  std::vector<bool> taken_;             // Cells of the disc that hold a place.
  std::map<std::size_t, Vec3> places_;  // By cell.
  int misfits_ = 0;
};

}  // namespace neonhold
