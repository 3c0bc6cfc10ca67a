#include "playtest/scatter.hpp"

namespace neonhold {
namespace {

constexpr int kTriesApart = 150;
constexpr int kFull = 20;  // Places that found no room, after which it stops looking for any.
constexpr int kTries = 2000;
constexpr float kLeastCell = 0.25F;  // m. Bounds the memory.
constexpr int kBorder = 2;           // Cells: a diameter.

}  // namespace

Scatter::Scatter(const Level& level, const ScenarioSpawn& spawn, float radius)
    : level_(level),
      spawn_(spawn),
      radius_(radius),
      cell_size_(std::max(radius, kLeastCell)),
      width_(static_cast<int>(2 * spawn.spread / cell_size_) + 2 * kBorder + 2),
      taken_(static_cast<std::size_t>(width_) * width_) {}

Vec3 Scatter::next(Random& random) {
  const Vec3 middle = spawn_.order.pose.position;
  if (spawn_.spread == 0) return middle;
  for (int tries = 0; tries < kTries; ++tries) {
    const Vec3 offset = random.in_disc() * spawn_.spread;
    if ((tries < kTriesApart && misfits_ < kFull && crowded(offset)) || in_scenery(middle + offset)) continue;
    misfits_ += tries >= kTriesApart ? 1 : 0;
    taken_[cell(offset)] = true;
    places_[cell(offset)] = offset;
    return middle + offset;
  }
  throw UserError(spawn_.place, "there is no free place within this spawn's spread");
}

bool Scatter::in_scenery(Vec3 centre) const {
  centre.y = std::max(centre.y, radius_);  // The floor does not count.
  if (centre.y < level_.scenery.floor_height(centre)) return true;
  if (level_.navigation.clearance.at(centre) >= radius_) return false;
  const float radius = 0.95F * radius_;
  return !level_.scenery.overlaps({centre - kUp * radius, 2 * radius, radius}).empty();
}

std::size_t Scatter::cell(Vec3 offset) const {
  const auto index = [&](float coordinate) {
    return static_cast<int>((coordinate + spawn_.spread) / cell_size_) + kBorder;
  };
  return static_cast<std::size_t>(index(offset.z)) * width_ + index(offset.x);
}

bool Scatter::crowded(Vec3 offset) const {
  if (taken_[cell(offset)]) return true;
  for (int z = -kBorder; z <= kBorder; ++z) {
    for (int x = -kBorder; x <= kBorder; ++x) {
      const std::size_t other = cell(offset) + z * width_ + x;
      if (taken_[other] && glm::distance(places_.at(other), offset) < 2 * cell_size_) return true;
    }
  }
  return false;
}

}  // namespace neonhold
