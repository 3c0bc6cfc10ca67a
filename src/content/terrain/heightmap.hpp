#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/math.hpp"

namespace neonhold {
class Fields;
}

namespace neonhold::terrain {

/// A square picture of heights.
struct Heightmap {
  int side = 0;  // Pixels.
  std::vector<std::uint16_t> pixels;

  /// From 0 (black) to 1 (white), between its pixels. `share` runs from the top left pixel to 1 at the bottom right.
  [[nodiscard]] float at(Vec2 share) const;
};

/// Loads the 16-bit grey PNG that `key` names, from beside the file that names it.
Heightmap read_heightmap(Fields& fields, std::string_view key);

}  // namespace neonhold::terrain
