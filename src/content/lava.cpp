#include "content/lava.hpp"

#include "content/recipe/outline.hpp"

namespace neonhold {
namespace {

constexpr float kLeastUp = 0.2F;  // Of a face's normal.
constexpr float kDepth = 1;       // m. A tunnel may pass beneath.
constexpr float kSeam = 1e-4F;    // Of a face, so that no point slips between two.

std::optional<float> height_over(const Triangle& face, Vec3 point) {
  const auto flat = [](Vec3 v) { return Vec2(v.z, v.x); };
  const float whole = recipe::turning(flat(face[0]), flat(face[1]), flat(face[2]));
  float height = 0;
  for (int i = 0; i < 3; ++i) {
    const float share = recipe::turning(flat(point), flat(face[(i + 1) % 3]), flat(face[(i + 2) % 3])) / whole;
    if (share < -kSeam) return std::nullopt;
    height += share * face[i].y;
  }
  return height;
}

}  // namespace

std::vector<Triangle> Lava::faces_in(const Model& model, const Catalog<Material>& palette) {
  std::vector<Triangle> faces;
  for (std::size_t i = 0; i < model.vertices.size(); i += 3) {
    const MeshVertex* corners = &model.vertices[i];
    if (palette[corners->material].surface != Surface::lava || corners->normal.y < kLeastUp) continue;
    faces.push_back({corners[0].position, corners[1].position, corners[2].position});
  }
  return faces;
}

Lava::Lava(std::vector<Triangle> faces) : faces_(std::move(faces)), cells_(kCells * kCells) {
  for (const Vec3 corner : std::views::join(faces_)) bounds_.include(corner);
  bounds_ = bounds_.grown(kDepth);
  for (std::size_t index = 0; index < faces_.size(); ++index) {
    const auto& [a, b, c] = faces_[index];
    const glm::ivec2 low = cell_of(glm::min(a, glm::min(b, c)));
    const glm::ivec2 high = cell_of(glm::max(a, glm::max(b, c)));
    for (int z = low.y; z <= high.y; ++z) {
      for (int x = low.x; x <= high.x; ++x) cells_[z * kCells + x].push_back(static_cast<std::uint16_t>(index));
    }
  }
}

glm::ivec2 Lava::cell_of(Vec3 point) const {
  const Vec3 share = (point - bounds_.low) / (bounds_.high - bounds_.low);
  return glm::min(glm::ivec2(share.x * kCells, share.z * kCells), kCells - 1);
}

bool Lava::touches(Vec3 point) const {
  if (point != glm::clamp(point, bounds_.low, bounds_.high)) return false;
  const glm::ivec2 cell = cell_of(point);
  return std::ranges::any_of(cells_[cell.y * kCells + cell.x], [&](std::uint16_t index) {
    const auto height = height_over(faces_[index], point);
    return height && point.y < *height + kTouch && point.y > *height - kDepth;
  });
}

}  // namespace neonhold
