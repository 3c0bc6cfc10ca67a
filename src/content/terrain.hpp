#pragma once

#include <array>
#include <optional>
#include <vector>

#include "content/model.hpp"

namespace neonhold {

class Fields;
struct ArenaDef;
struct Content;

using Triangle = std::array<Vec3, 3>;  // Counter-clockwise from above.

/// A square height field, centred on the origin. Each cell is two triangles, split from its corner of least x and z.
struct Terrain {
  static constexpr float kTop = 64;  // m. No height is above this, or below 0.

  int cells = 0;               // Along each side.
  float cell = 2;              // m
  std::vector<float> samples;  // The corners' heights as described, in rows along x.
  std::vector<float> heights;  // The same after Jolt has rounded them: what is drawn, and all that anything meets.
  Model model;                 // The triangles in their order, then what is scattered on them.

  [[nodiscard]] float size() const { return static_cast<float>(cells) * cell; }
  /// The x and z of a corner.
  [[nodiscard]] Vec2 place(int x, int z) const { return Vec2(x, z) * cell - size() / 2; }
  [[nodiscard]] Vec3 corner(int x, int z) const;

  [[nodiscard]] int triangle_count() const { return 2 * cells * cells; }
  [[nodiscard]] Triangle triangle(int index) const;
  /// The one above or below a point. Beyond the edge, it is the nearest, and so is the height.
  [[nodiscard]] int triangle_at(Vec3 point) const;
  [[nodiscard]] float height_at(Vec3 point) const;
};

Vec3 normal_of(const Triangle& triangle);

/// Reads `[terrain]`. The arena gives its size and its usual material.
Terrain read_terrain(Fields& fields, const ArenaDef& arena, const Content& content);

}  // namespace neonhold
