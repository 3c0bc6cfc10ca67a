#pragma once

#include <cstddef>
#include <glm/ext/vector_int2.hpp>
#include <span>
#include <vector>

#include "content/palette.hpp"
#include "content/terrain.hpp"

namespace neonhold {

/// The upward faces of an arena's model whose surface is lava.
class Lava {
 public:
  static constexpr std::size_t kMaxFaces = 20'000;
  static constexpr float kTouch = 0.05F;  // m above lava that still kill.

  static std::vector<Triangle> faces_in(const Model& model, const Catalog<Material>& palette);

  explicit Lava(std::vector<Triangle> faces);

  [[nodiscard]] bool touches(Vec3 point) const;
  [[nodiscard]] std::span<const Triangle> faces() const { return faces_; }

 private:
  static constexpr int kCells = 32;  // Along each side of the bounds.

  [[nodiscard]] glm::ivec2 cell_of(Vec3 point) const;

  std::vector<Triangle> faces_;
  Bounds bounds_;
  std::vector<std::vector<std::uint16_t>> cells_;  // The faces that may lie over each.
};

}  // namespace neonhold
