#pragma once

#include <optional>
#include <vector>

#include "content/terrain.hpp"
#include "content/terrain/heightmap.hpp"

namespace neonhold::terrain {

/// A level top or floor along a line of points, with sloping sides: a hill, ridge, basin, valley, plateau or road.
struct Landform {
  enum class Kind : std::uint8_t { raise, carve, level };

  Kind kind = Kind::level;
  std::vector<Vec3> points;
  float radius = 0;                    // m from the line to where the sides begin.
  float grade = 1;                     // The sides' rise for each metre.
  float bank = kInfinity;              // m of side, beyond which it is a cliff.
  float rough = 0;                     // m by which its outline wanders.
  float bumps = 0;                     // m by which its height does.
  std::optional<MaterialId> material;  // Within its radius.
  std::uint64_t seed = 0;

  struct Nearest {
    float beyond = 0;  // m outside its radius.
    float height = 0;
  };
  [[nodiscard]] Nearest nearest(Vec2 place) const;
  /// What it makes of the ground here.
  [[nodiscard]] float shape(Vec2 place, float ground) const;
};

/// A terrain's description: seeded hills or a heightmap, and then each landform in turn.
struct Relief {
  int seed = 1;
  Vec2 heights{0, 10};  // m at the lowest and highest of the hills, or at black and white.
  float hills = 30;     // m from one to the next.
  std::optional<Heightmap> heightmap;
  std::vector<Landform> landforms;

  /// `size` is the terrain's, which the heightmap spans.
  [[nodiscard]] float height(Vec2 place, float size) const;
};

Relief read_relief(Fields& fields, const Content& content);

/// Reads `heights = [low, high]`.
void read_heights(Fields& fields, Vec2& heights);

}  // namespace neonhold::terrain
