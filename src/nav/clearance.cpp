#include "nav/clearance.hpp"

#include "content/terrain.hpp"

namespace neonhold {
namespace {

constexpr float kHalfDiagonal = 0.4331F;  // m from a cell's centre to its corners.
constexpr float kInfluence = Clearance::kFar + kHalfDiagonal;
constexpr float kTop = 72;            // m. With the floor's size, this bounds the memory.
constexpr float kOverhang = 8;        // m beyond the floor.
constexpr float kLeastStride = 0.3F;  // m. Under a cell, so a march cannot cross a wall.

/// Each column takes the highest of itself and its eight neighbours.
void spread_tops(std::vector<float>& tops, std::size_t width) {
  for (const std::size_t stride : {std::size_t{1}, width}) {
    const std::vector<float> before = tops;
    for (std::size_t i = stride; i + stride < tops.size(); ++i) {
      tops[i] = std::max({before[i - stride], before[i], before[i + stride]});
    }
  }
}

}  // namespace

void Clearance::Grid::reset(glm::ivec3 new_size) {
  size = new_size;
  steps.assign(index({0, size.y, 0}) + 3, static_cast<std::uint8_t>(kFar / kStep));
}

Clearance::Clearance(const Scenery& scenery) : scenery_(scenery) {
  Bounds wanted;
  for (const Hull& hull : scenery.hulls()) {
    wanted.include(hull.bounds.low);
    wanted.include(hull.bounds.high);
  }
  wanted = wanted.empty() ? Bounds{Vec3(0), Vec3(0)} : wanted.grown(kInfluence + kCell);
  const float half = scenery.floor_size() / 2 + kOverhang;
  const Bounds limit{{-half, 0, -half}, {half, kTop, half}};
  origin_ = glm::floor(glm::clamp(wanted.low, limit.low, limit.high));
  last_ = glm::floor((glm::clamp(wanted.high, limit.low, limit.high) - origin_) / kCell);
  cells_.reset(glm::ivec3(last_) + 1);

  for (const Hull& hull : scenery.hulls()) add(hull);
  if (scenery.terrain() != nullptr) add(*scenery.terrain());
  for (int axis = 0; axis < 3; ++axis) {  // Nothing is known of scenery that was cut off.
    if (axis != 1 && wanted.low[axis] < limit.low[axis]) close_face(axis, 0);
    if (wanted.high[axis] > limit.high[axis]) close_face(axis, cells_.size[axis] - 1);
  }
  fill_blocks();
}

void Clearance::fill_blocks() {
  blocks_.reset((glm::ivec3(last_) >> kBlockBits) + 1);
  for (int y = 0; y < cells_.size.y; ++y) {
    for (int z = 0; z < cells_.size.z; ++z) {
      const std::uint8_t* cells = &cells_.steps[cells_.index({0, y, z})];
      std::uint8_t* blocks = &blocks_.steps[blocks_.index(glm::ivec3(0, y, z) >> kBlockBits)];
      for (int x = 0, count = cells_.size.x; x < count; ++x)
        blocks[x >> kBlockBits] = std::min(blocks[x >> kBlockBits], cells[x]);
    }
  }
}

// The distance to a hull is at least that to its box and to each of its planes.
void Clearance::add(const Hull& hull) {
  const Bounds near = hull.bounds.grown(kInfluence);
  const glm::ivec3 low(glm::clamp((near.low - origin_) / kCell, Vec3(0), last_));
  const glm::ivec3 high(glm::clamp((near.high - origin_) / kCell, Vec3(0), last_));
  const int count = high.x - low.x + 1;
  std::vector<float> distances(count);
  for (int y = low.y; y <= high.y; ++y) {
    for (int z = low.z; z <= high.z; ++z) {
      const Vec3 first = origin_ + (Vec3(low.x, y, z) + 0.5F) * kCell;
      const Vec3 outside = glm::max(glm::max(hull.bounds.low - first, first - hull.bounds.high), 0.0F);
      const float aside = square(outside.y) + square(outside.z);
      if (aside >= square(kInfluence)) continue;
      const float before = hull.bounds.low.x - first.x;
      const float after = first.x - hull.bounds.high.x;
      for (int i = 0; i < count; ++i) {
        const float x = static_cast<float>(i) * kCell;
        distances[i] = std::sqrt(aside + square(std::max(std::max(before - x, after + x), 0.0F)));
      }
      for (const Hull::Plane& plane : hull.planes) {
        const float start = glm::dot(plane.normal, first) + plane.offset;
        const float slope = plane.normal.x * kCell;
        for (int i = 0; i < count; ++i) distances[i] = std::max(distances[i], start + slope * static_cast<float>(i));
      }
      std::uint8_t* cells = &cells_.steps[cells_.index({low.x, y, z})];
      const float* distance = distances.data();
      for (int i = 0; i < count; ++i) {
        const int steps = static_cast<int>((distance[i] - kHalfDiagonal) * (1 / kStep));
        cells[i] = static_cast<std::uint8_t>(std::min<int>(cells[i], std::max(steps, 0)));
      }
    }
  }
}

// The distance to the terrain is at least that to the nearest of ever wider squares, each as high as all that is in it.
// A column lies in one of the terrain's cells, so its highest point is a corner.
void Clearance::add(const Terrain& terrain) {
  std::vector<float> tops;
  for (int z = 0; z < cells_.size.z; ++z) {
    for (int x = 0; x < cells_.size.x; ++x) {
      const auto corner = [&](int right, int back) {
        return terrain.height_at(origin_ + Vec3(x + right, 0, z + back) * kCell);
      };
      tops.push_back(std::max({corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)}));
    }
  }
  for (int ring = 0; ring < static_cast<int>(kFar / kCell); ++ring) {
    spread_tops(tops, cells_.size.x);
    keep_above(tops, static_cast<float>(ring) * kCell);
  }
}

void Clearance::keep_above(const std::vector<float>& tops, float aside) {
  for (int z = 0; z < cells_.size.z; ++z) {
    const std::span row(&tops[cells_.index({0, 0, z})], cells_.size.x);
    const float reach = std::ranges::max(row) + kFar - origin_.y;
    for (int y = 0; y < std::min(static_cast<int>(reach / kCell) + 1, cells_.size.y); ++y) {
      const float bottom = origin_.y + static_cast<float>(y) * kCell;
      std::uint8_t* cells = &cells_.steps[cells_.index({0, y, z})];
      for (std::size_t x = 0; x < row.size(); ++x) {
        const float distance = std::sqrt(square(aside) + square(std::max(bottom - row[x], 0.0F)));
        cells[x] = static_cast<std::uint8_t>(std::min<int>(cells[x], static_cast<int>(distance * (1 / kStep))));
      }
    }
  }
}

void Clearance::close_face(int axis, int index) {
  const int u = (axis + 1) % 3;
  const int v = (axis + 2) % 3;
  glm::ivec3 cell(index);
  for (cell[u] = 0; cell[u] < cells_.size[u]; ++cell[u]) {
    for (cell[v] = 0; cell[v] < cells_.size[v]; ++cell[v]) cells_.steps[cells_.index(cell)] = 0;
  }
}

float Clearance::free_run(Vec3 from, Vec3 unit_direction, float limit) const {
  if (scenery_.hulls().empty()) return limit;
  float run = 0;
  while (run < limit) {
    const float room = at(from + unit_direction * run);
    if (room == 0) return run;
    run += std::max(room, kLeastStride);
  }
  return limit;
}

bool Clearance::open_between(Vec3 from, Vec3 to) const {
  const float length = glm::distance(from, to);
  return at(to) > 0 && (length == 0 || free_run(from, (to - from) / length, length) == length);
}

bool Clearance::hides(Vec3 from, Vec3 to) const {
  return (std::min(from.y, to.y) < 0 || !open_between(from, to)) && scenery_.blocks(from, to);
}

}  // namespace neonhold
