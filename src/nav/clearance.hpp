#pragma once

#include <cstdint>
#include <glm/ext/vector_int3.hpp>
#include <vector>

#include "core/math.hpp"
#include "physics/scenery.hpp"

namespace neonhold {

/// A distance field baked from the scenery, without a level floor. Each cell holds a distance that is safe from every
/// point in it, so one look-up can prove that a place is free, and Jolt is asked only near a surface.
class Clearance {
 public:
  static constexpr float kCell = 0.5F;       // m. What moves less than this at once cannot cross a wall unnoticed.
  static constexpr float kStep = 1.0F / 64;  // m for each unit stored.
  static constexpr float kFar = 2.5F;        // m, the most that is stored.

  struct Grid {
    glm::ivec3 size{1};
    std::vector<std::uint8_t> steps;  // In rows along x, then z, then y. Three spare bytes follow, for 32-bit gathers.

    void reset(glm::ivec3 new_size);
    [[nodiscard]] std::size_t index(glm::ivec3 cell) const { return (cell.y * size.z + cell.z) * size.x + cell.x; }
    [[nodiscard]] std::uint8_t at(glm::ivec3 cell) const { return steps[index(cell)]; }
  };

  explicit Clearance(const Scenery& scenery);

  static constexpr int kBlockBits = 2;  // A block is 4 cells along each side.

  /// m. 0: the point may be touching or inside.
  [[nodiscard]] float at(Vec3 point) const {
    const glm::ivec3 cell(glm::clamp((point - origin_) * (1 / kCell), Vec3(0), last_));
    const std::uint8_t block = blocks_.at(cell >> kBlockBits);
    return static_cast<float>(block >= kRoomy ? block : cells_.at(cell)) * kStep;
  }

  /// How far, up to `limit`, the line stays in free cells.
  [[nodiscard]] float free_run(Vec3 from, Vec3 unit_direction, float limit) const;
  /// Whether something that keeps to free cells can take the straight line.
  [[nodiscard]] bool open_between(Vec3 from, Vec3 to) const;
  /// Exactly whether scenery lies on the line.
  [[nodiscard]] bool hides(Vec3 from, Vec3 to) const;

  [[nodiscard]] const Scenery& scenery() const { return scenery_; }
  /// Beyond these bounds, the nearest cell's value holds.
  [[nodiscard]] Bounds bounds() const { return {origin_, origin_ + Vec3(cells_.size) * kCell}; }
  [[nodiscard]] const Grid& cells() const { return cells_; }
  /// The least of each block of cells. These fit the processor's cache, and far from scenery they are enough.
  [[nodiscard]] const Grid& blocks() const { return blocks_; }

 private:
  static constexpr std::uint8_t kRoomy = 64;  // Steps.

  void add(const Hull& hull);
  void add(const Terrain& terrain);
  void keep_above(const std::vector<float>& tops, float aside);
  void close_face(int axis, int index);
  void fill_blocks();

  const Scenery& scenery_;
  Vec3 origin_;
  Vec3 last_;  // The last cell's coordinates.
  Grid cells_;
  Grid blocks_;
};

}  // namespace neonhold
