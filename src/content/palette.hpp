#pragma once

#include <cstdint>

#include "content/catalog.hpp"
#include "core/math.hpp"

namespace neonhold {

class Fields;

/// How a material's faces are shaded.
enum class Surface : std::uint8_t {
  plain,    // Nearly black, tinted by `fill`.
  grid,     // Plain, with the world-space triplanar grid.
  glow,     // Gives off the edge colour.
  liquid,   // The pixelated liquid.
  lava,     // Shimmering white with shifting colour: danger.
  crystal,  // Drifting Voronoi cells.
  land,     // Sunlit facets, with flecks.
  masonry,  // Sunlit facets, with blocks.
};

/// Whether its faces take light and cast shadows. The others shine by themselves.
constexpr bool is_lit(Surface surface) {
  return surface != Surface::glow && surface != Surface::liquid && surface != Surface::lava;
}

/// One entry of palette.toml. Everything that is drawn takes its colour from one.
struct Material {
  Vec3 color{1};             // Linear RGB, written "#rrggbb" in sRGB.
  float glow = 1.5F;         // The edges' brightness. Over 1 blooms.
  float edge_width = 0.05F;  // m. 0 draws no edges.
  float fill = 0.01F;        // The share of `color` that the faces show.
  Surface surface = Surface::plain;
};

void read_palette(Fields& fields, Catalog<Material>& palette);

}  // namespace neonhold
