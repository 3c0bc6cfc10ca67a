#include "content/gltf/collision.hpp"

#include <glm/ext/matrix_float3x3.hpp>
#include <glm/gtc/quaternion.hpp>

#include "content/recipe/convex.hpp"
#include "content/recipe/limits.hpp"

namespace neonhold::gltf {
namespace {

constexpr float kSlab = 0.03F;           // m. It may show by this much behind a sharp edge.
constexpr float kInPlane = 5e-4F;        // m
constexpr float kStraight = 1e-3F;       // The sine of a turn that counts as none.
constexpr std::size_t kMaxSides = 64;    // Of a patch while it grows.
constexpr std::size_t kMaxPoints = 256;  // That Jolt keeps of a hull.
constexpr float kSmall = 4;              // m across. Dropping points from such a hull does not show.
constexpr float kThinnestBox = 0.06F;    // m

float span_of(std::span<const Vec3> points) {
  Bounds bounds;
  for (const Vec3 point : points) bounds.include(point);
  return glm::distance(bounds.low, bounds.high);
}

Solid slab_behind(std::vector<Vec3> points, Vec3 normal) {
  const float depth = std::max(kSlab, 1.5F * span_of(points) / recipe::kSlimmestSolid);
  const std::size_t count = points.size();
  for (std::size_t i = 0; i < count; ++i) points.push_back(points[i] - normal * depth);
  return {std::move(points)};
}

/// A flat convex polygon that grows by one neighbouring face at a time.
class Patch {
 public:
  Patch(const Mesh& mesh, std::uint32_t face, std::vector<bool>& taken)
      : mesh_(mesh), normal_(mesh.normal(face)), sides_{3 * face, 3 * face + 1, 3 * face + 2} {
    taken[face] = true;
    for (std::size_t before = 0; before != sides_.size();) {
      before = sides_.size();
      for (std::size_t i = 0; i < sides_.size() && sides_.size() < kMaxSides; ++i) grow_across(i, taken);
    }
  }

  [[nodiscard]] Solid slab() const {
    std::vector<Vec3> corners;
    for (std::size_t i = 0; i < sides_.size(); ++i) {
      if (sides_.size() == 3 || turn(corner(i + sides_.size() - 1), corner(i), corner(i + 1)) > 1e-6F) {
        corners.push_back(corner(i));
      }
    }
    return slab_behind(std::move(corners), normal_);
  }

 private:
  [[nodiscard]] Vec3 corner(std::size_t i) const { return mesh_.from(sides_[i % sides_.size()]); }

  [[nodiscard]] float turn(Vec3 a, Vec3 b, Vec3 c) const {
    return glm::dot(normal_, glm::cross(unit_or(b - a, Vec3(0)), unit_or(c - b, Vec3(0))));
  }

  void grow_across(std::size_t i, std::vector<bool>& taken) {
    const std::uint32_t twin = mesh_.twin(sides_[i]);
    if (twin == Mesh::kNone || taken[twin / 3] || glm::dot(mesh_.normal(twin / 3), normal_) < 0.99F) return;
    const std::uint32_t out = Mesh::next(twin);
    const Vec3 tip = mesh_.from(Mesh::next(out));
    if (std::abs(glm::dot(normal_, tip - corner(0))) > kInPlane) return;
    if (turn(corner(i + sides_.size() - 1), corner(i), tip) < -kStraight) return;
    if (turn(tip, corner(i + 1), corner(i + 2)) < -kStraight) return;
    taken[twin / 3] = true;
    sides_[i] = Mesh::next(out);
    sides_.insert(sides_.begin() + static_cast<std::ptrdiff_t>(i), out);
  }

  const Mesh& mesh_;
  Vec3 normal_;
  std::vector<std::uint32_t> sides_;
};

bool is_one_solid(const Mesh::Piece& piece) {
  return piece.convex && (piece.points.size() <= kMaxPoints || span_of(piece.points) < kSmall);
}

Box box_along(const glm::mat3& axes, std::span<const Vec3> points) {
  Bounds bounds;
  for (const Vec3 point : points) bounds.include(point * axes);
  return {{axes * ((bounds.low + bounds.high) / 2.0F), glm::quat_cast(axes)},
          glm::max(bounds.high - bounds.low, kThinnestBox)};
}

/// Those of a box that has this triangle as half of one side.
glm::mat3 axes_of(const Triangle& corners, Vec3 normal) {
  const auto& [a, b, c] = corners;
  const Vec3 along = glm::normalize(std::ranges::min({b - a, c - b, a - c}, {}, length_squared));
  std::array axes{along, normal, glm::cross(along, normal)};
  std::ranges::stable_sort(axes, {}, [](Vec3 axis) { return std::abs(axis.y); });
  const Vec3 up = axes[2].y < 0 ? -axes[2] : axes[2];
  return {axes[0], up, glm::cross(axes[0], up)};
}

}  // namespace

void add_solids(std::vector<Solid>& solids, const Mesh& mesh, bool convex) {
  std::vector<bool> taken(mesh.face_count());
  for (const Mesh::Piece& piece : mesh.pieces()) {
    if (convex || is_one_solid(piece)) {
      solids.push_back(hull_of(mesh, piece));
      continue;
    }
    for (const std::uint32_t face : piece.faces) {
      if (!taken[face]) solids.push_back(Patch(mesh, face, taken).slab());
    }
  }
}

Solid hull_of(const Mesh& mesh, const Mesh::Piece& piece) {
  const Solid hull{piece.points};
  return recipe::is_sliver(hull) ? slab_behind(piece.points, mesh.normal(mesh.largest_face(piece))) : hull;
}

Box box_round(const Mesh& mesh, const Mesh::Piece& piece) {
  const std::uint32_t face = mesh.largest_face(piece);
  const Box upright = box_along(glm::mat3(1), piece.points);
  const Box turned = box_along(axes_of(mesh.triangle(face), mesh.normal(face)), piece.points);
  const auto volume = [](const Box& box) { return box.size.x * box.size.y * box.size.z; };
  return volume(turned) < 0.99F * volume(upright) ? turned : upright;
}

}  // namespace neonhold::gltf
