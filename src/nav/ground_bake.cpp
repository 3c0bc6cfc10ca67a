#include "nav/ground_bake.hpp"

#include <Recast.h>

#include "content/lava.hpp"
#include "content/terrain.hpp"
#include "core/hash.hpp"

namespace neonhold {
namespace {

constexpr int kBakeVersion = 1;  // Raise it with any change here, so that stored bakes go stale.
constexpr int kHeadroom = 28;    // Height steps: 1.75 m.
constexpr int kClimb = 9;        // Height steps: a 0.5 m step, and one for rounding.
constexpr int kErosion = 1;      // Cells kept from every wall and drop.
constexpr float kSlope = 46;     // Degrees.
constexpr int kBelowFloor = 16;  // Height steps.
constexpr float kTop = 200;      // m
constexpr float kShore = 1.5F;   // m kept from the lava.
constexpr int kAlongX = 2;       // Recast's directions.
constexpr int kAlongZ = 1;

void rasterize(rcContext& context, rcHeightfield& field, std::span<const Vec3> triangles) {
  const float least_up = cos_degrees(kSlope);
  for (std::size_t i = 0; i < triangles.size(); i += 3) {
    const Vec3 normal = unit_or(glm::cross(triangles[i + 1] - triangles[i], triangles[i + 2] - triangles[i]), -kUp);
    const unsigned char area = normal.y >= least_up ? RC_WALKABLE_AREA : RC_NULL_AREA;
    rcRasterizeTriangle(&context, &triangles[i].x, &triangles[i + 1].x, &triangles[i + 2].x, area, field, kClimb);
  }
}

void add_floor(rcContext& context, rcHeightfield& field) {
  for (int z = 0; z < field.height; ++z) {
    for (int x = 0; x < field.width; ++x) rcAddSpan(&context, field, x, z, 0, kBelowFloor, RC_WALKABLE_AREA, 1);
  }
}

void add_terrain(rcContext& context, rcHeightfield& field, const Terrain& terrain) {
  for (int index = 0; index < terrain.triangle_count(); ++index) rasterize(context, field, terrain.triangle(index));
}

void drop_beyond(rcCompactHeightfield& compact, float radius) {
  for (int column = 0; column < compact.width * compact.height; ++column) {
    const Vec2 cell =
        Vec2(column % compact.width, column / compact.width) + 0.5F - static_cast<float>(compact.width) / 2;
    if (glm::length(cell) * GroundBake::kCell <= radius) continue;
    std::fill_n(compact.areas + compact.cells[column].index, compact.cells[column].count, RC_NULL_AREA);
  }
}

void drop_lava(rcCompactHeightfield& compact, const Lava& lava) {
  for (int column = 0; column < compact.width * compact.height; ++column) {
    const rcCompactCell cell = compact.cells[column];
    const Vec2 at = (Vec2(column % compact.width, column / compact.width) + 0.5F) * GroundBake::kCell + compact.bmin[0];
    for (int i = cell.index; i < cell.index + cell.count; ++i) {
      const float y = static_cast<float>(compact.spans[i].y - kBelowFloor - 1) * GroundBake::kHeightStep;
      if (lava.touches({at.x, y, at.y})) compact.areas[i] = RC_NULL_AREA;
    }
  }
}

/// The neighbour's place among the walkable floors of its column.
std::uint8_t onward_floor(const rcCompactHeightfield& compact, int column, const rcCompactSpan& span, int direction) {
  const int layer = rcGetCon(span, direction);
  if (layer == RC_NOT_CONNECTED) return GroundBake::kNoFloor;
  const unsigned char* areas = compact.areas + compact.cells[column + (direction == kAlongX ? 1 : compact.width)].index;
  if (areas[layer] == RC_NULL_AREA) return GroundBake::kNoFloor;
  return static_cast<std::uint8_t>(layer - std::count(areas, areas + layer, RC_NULL_AREA));
}

}  // namespace

std::uint64_t ground_source_hash(const Scenery& scenery, std::optional<float> radius) {
  Hasher hasher;
  hasher.add(kBakeVersion, scenery.floor_size(), radius.value_or(0));
  if (scenery.terrain() != nullptr) hasher.add(scenery.terrain()->heights);
  if (scenery.lava() != nullptr) hasher.add(scenery.lava()->faces());
  for (const Hull& hull : scenery.hulls()) hasher.add(hull.triangles);
  return hasher.value();
}

void voxelize(const Scenery& scenery, std::optional<float> radius, rcCompactHeightfield& compact) {
  const int width =
      2 * static_cast<int>(std::min(scenery.floor_size() / 2, radius.value_or(kInfinity)) / GroundBake::kCell);
  const float half = static_cast<float>(width) * GroundBake::kCell / 2;
  // Raised a quarter step, so that a surface exactly on a step does not round up to the next.
  const Vec3 low(-half, (0.25F - kBelowFloor) * GroundBake::kHeightStep, -half);
  const Vec3 high(half, kTop, half);
  rcContext context(false);
  rcHeightfield field;
  rcCreateHeightfield(&context, field, width, width, &low.x, &high.x, GroundBake::kCell, GroundBake::kHeightStep);
  scenery.terrain() != nullptr ? add_terrain(context, field, *scenery.terrain()) : add_floor(context, field);
  for (const Hull& hull : scenery.hulls()) rasterize(context, field, hull.triangles);
  rcFilterLowHangingWalkableObstacles(&context, kClimb, field);
  rcFilterWalkableLowHeightSpans(&context, kHeadroom, field);
  rcBuildCompactHeightfield(&context, kHeadroom, kClimb, field, compact);
  if (scenery.lava() != nullptr) drop_lava(compact, *scenery.lava());
  rcErodeWalkableArea(&context, kErosion, compact);
  if (radius) drop_beyond(compact, *radius - kShore);
}

GroundBake bake_ground(const Scenery& scenery, std::optional<float> radius) {
  rcCompactHeightfield compact;
  voxelize(scenery, radius, compact);
  GroundBake bake{ground_source_hash(scenery, radius), compact.width};
  bake.floors.resize(static_cast<std::size_t>(bake.width) * bake.width);
  for (int column = 0; column < bake.width * bake.width; ++column) {
    const rcCompactCell cell = compact.cells[column];
    for (int i = cell.index; i < cell.index + cell.count; ++i) {
      if (compact.areas[i] == RC_NULL_AREA) continue;
      const rcCompactSpan& span = compact.spans[i];
      ++bake.floors[column];
      bake.heights.push_back(static_cast<std::int16_t>(span.y - kBelowFloor));
      bake.onward.push_back(
          {onward_floor(compact, column, span, kAlongX), onward_floor(compact, column, span, kAlongZ)});
    }
  }
  return bake;
}

}  // namespace neonhold
