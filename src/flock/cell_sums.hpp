#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "flock/bodies.hpp"

namespace neonhold {

namespace cell_math {
using uint = std::uint32_t;
#define CELL_FUNCTION constexpr
#include "flock/cell_math.glsl"
#undef CELL_FUNCTION
}  // namespace cell_math

using cell_math::CellGrid;
using Words = std::vector<std::uint32_t>;

inline constexpr float kStepsPerCell = 64;
inline constexpr float kVelocityStep = 0.25F;  // m/s

/// A grid of cells `size` metres wide, with at least `cells` in its table, shifted by the bits of `noise`.
CellGrid make_cell_grid(float size, std::size_t cells, std::uint32_t height_bits, std::uint64_t noise);
constexpr std::size_t cell_count(const CellGrid& grid) {
  return std::size_t{1} << (2 * grid.level_bits + grid.height_bits);
}

/// Bodies as whole numbers.
struct BodySamples {
  Words x, y, z, velocity;

  void take(const Bodies& bodies);
  [[nodiscard]] Slot size() const { return static_cast<Slot>(x.size()); }
};

/// The CPU's table for one grid. It is left empty after each use.
class CellTable {
 public:
  /// Fills each of `sums`, two words or four, for every sample. A free slot's are 0.
  void sum(const BodySamples& samples, const CellGrid& grid, std::span<Words> sums);

 private:
  template <std::size_t Width>
  void sum_words(const BodySamples& samples, const CellGrid& grid, std::span<Words> sums);

  Words cells_;
  Words indices_;
};

}  // namespace neonhold
