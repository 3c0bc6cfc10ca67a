#include "content/terrain.hpp"

#include <format>

#include "content/content.hpp"
#include "content/fields.hpp"
#include "content/terrain/cover.hpp"
#include "content/terrain/height_field.hpp"
#include "content/terrain/relief.hpp"

namespace neonhold {
namespace {

constexpr int kLeastCells = 4;
constexpr int kMostCells = 250;  // Jolt names a triangle and a piece of scenery together in 32 bits.

struct Spot {
  int x, z;     // Its cell.
  Vec2 within;  // 0 to 1.
};

Spot spot_of(const Terrain& terrain, Vec3 point) {
  const auto cells = static_cast<float>(terrain.cells);
  const Vec2 at = glm::clamp(Vec2(point.x, point.z) / terrain.cell + cells / 2, 0.0F, cells);
  const Vec2 cell = glm::min(glm::floor(at), cells - 1);
  return {static_cast<int>(cell.x), static_cast<int>(cell.y), at - cell};
}

void read_grid(Fields& fields, Terrain& terrain, float size) {
  int cell = 2;
  fields.read("cell", cell, {1, 10, "m"});
  terrain.cell = static_cast<float>(cell);
  terrain.cells = static_cast<int>(size / terrain.cell);
  if (terrain.size() != size || terrain.cells < kLeastCells || terrain.cells > kMostCells) {
    fields.fail("cell", std::format("floor_size must be a whole number of cells, from {} to {}, not {} cells of {} m",
                                    kLeastCells, kMostCells, size / terrain.cell, cell));
  }
}

}  // namespace

Vec3 Terrain::corner(int x, int z) const {
  const Vec2 at = place(x, z);
  return {at.x, heights[z * (cells + 1) + x], at.y};
}

Triangle Terrain::triangle(int index) const {
  const int x = index / 2 % cells;
  const int z = index / 2 / cells;
  if (index % 2 == 0) return {corner(x, z), corner(x, z + 1), corner(x + 1, z + 1)};
  return {corner(x, z), corner(x + 1, z + 1), corner(x + 1, z)};
}

int Terrain::triangle_at(Vec3 point) const {
  const auto [x, z, within] = spot_of(*this, point);
  return 2 * (z * cells + x) + (within.y >= within.x ? 0 : 1);
}

float Terrain::height_at(Vec3 point) const {
  const auto [x, z, within] = spot_of(*this, point);
  const float first = corner(x, z).y;
  const float side = (within.y >= within.x ? corner(x, z + 1) : corner(x + 1, z)).y;
  const auto [less, more] = std::minmax(within.x, within.y);
  return first + (side - first) * more + (corner(x + 1, z + 1).y - side) * less;
}

Vec3 normal_of(const Triangle& triangle) {
  return unit_or(glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]), kUp);
}

Terrain read_terrain(Fields& fields, const ArenaDef& arena, const Content& content) {
  Terrain terrain;
  read_grid(fields, terrain, arena.floor_size);
  const terrain::Relief relief = terrain::read_relief(fields, content);
  for (int z = 0; z <= terrain.cells; ++z) {
    for (int x = 0; x <= terrain.cells; ++x)
      terrain.samples.push_back(relief.height(terrain.place(x, z), terrain.size()));
  }
  terrain.heights = terrain::rounded_heights(terrain);
  terrain::read_cover(fields, terrain, relief, arena.floor_material, content);
  return terrain;
}

}  // namespace neonhold
