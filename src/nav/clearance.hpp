#pragma once

#include <cstdint>
#include <glm/ext/vector_int3.hpp>
#include <vector>

#include "core/math.hpp"
#include "physics/scenery.hpp"

namespace neonhold {

/// A distance field baked from the scenery, without the floor. Each cell holds a distance that is safe from every
/// point in it, so one look-up can prove that a place is free, and Jolt is asked only near a surface.
class Clearance {
 public:
  static constexpr float kCell = 0.5F;      // m. What moves less than this at once cannot cross a wall unnoticed.
  static constexpr float kStep = 1.0F / 64; // m for each unit stored.
  static constexpr float kFar = 2.5F;       // m, the most that is stored.

  explicit Clearance(const Scenery& scenery);

  /// m. 0: the point may be touching or inside.
  [[nodiscard]] float at(Vec3 point) const {
    const glm::ivec3 cell(glm::clamp((point - origin_) * (1 / kCell), Vec3(0), last_));
    return static_cast<float>(cells_[(cell.y * size_.z + cell.z) * size_.x + cell.x]) * kStep;
  }

  /// How far, up to `limit`, the line stays in free cells.
  [[nodiscard]] float free_run(Vec3 from, Vec3 unit_direction, float limit) const;
  /// Whether something that keeps to free cells can take the straight line.
  [[nodiscard]] bool open_between(Vec3 from, Vec3 to) const;
  /// Exactly whether scenery lies on the line.
  [[nodiscard]] bool hides(Vec3 from, Vec3 to) const;

  [[nodiscard]] const Scenery& scenery() const { return scenery_; }
  /// Beyond these bounds, the nearest cell's value holds.
  [[nodiscard]] Bounds bounds() const { return {origin_, origin_ + Vec3(size_) * kCell}; }
  [[nodiscard]] glm::ivec3 size() const { return size_; }
  /// In rows along x, then z, then y. Three spare bytes follow, for 32-bit gathers.
  [[nodiscard]] const std::uint8_t* cells() const { return cells_.data(); }

 private:
  [[nodiscard]] std::size_t row(int y, int z) const { return static_cast<std::size_t>(y * size_.z + z) * size_.x; }
  void add(const Hull& hull);
  void close_face(int axis, int index);

  const Scenery& scenery_;
  Vec3 origin_;
  Vec3 last_;  // The last cell's coordinates.
  glm::ivec3 size_{1};
  std::vector<std::uint8_t> cells_;
};

}  // namespace neonhold
