#include "content/gltf/mesh.hpp"

#include <bit>
#include <glm/ext/vector_int3.hpp>

#include "content/recipe/shell.hpp"
#include "core/random.hpp"

namespace neonhold::gltf {
namespace {

constexpr float kStepsPerMetre = 10'000;  // Points on the same step are one.
constexpr float kFlatCosine = 0.99999F;   // A quarter of a degree.

glm::ivec3 step_of(Vec3 point) { return {point * kStepsPerMetre + glm::sign(point) * 0.5F}; }

/// The slot of an open-addressed table that holds a match, or else the free one where it belongs.
template <class Match>
std::uint32_t& slot_in(std::vector<std::uint32_t>& table, std::uint64_t key, const Match& matches) {
  std::size_t slot = scramble(key) & (table.size() - 1);
  while (table[slot] != Mesh::kNone && !matches(table[slot])) slot = (slot + 1) & (table.size() - 1);
  return table[slot];
}

std::vector<std::uint32_t> table_for(std::size_t count) {
  std::vector<std::uint32_t> table(std::bit_ceil(2 * count + 1), Mesh::kNone);
  return table;
}

}  // namespace

void Mesh::add(const Triangle& corners, MaterialId material) {
  const auto& [a, b, c] = corners;
  const Vec3 normal = recipe::unit_normal(glm::cross(b - a, c - a));
  if (normal == Vec3(0) || step_of(a) == step_of(b) || step_of(b) == step_of(c) || step_of(c) == step_of(a)) return;
  points_.append_range(corners);
  normals_.push_back(normal);
  materials_.push_back(material);
}

void Mesh::weld() {
  merge_points();
  find_twins();
  find_pieces();
}

void Mesh::merge_points() {
  std::vector<std::uint32_t> table = table_for(points_.size());
  for (const Vec3 point : std::exchange(points_, {})) {
    const glm::ivec3 step = step_of(point);
    const std::uint64_t key = scramble(scramble(step.x) + step.y) + step.z;
    std::uint32_t& slot = slot_in(table, key, [&](std::uint32_t old) { return step_of(points_[old]) == step; });
    if (slot == kNone) {
      slot = points_.size();
      points_.push_back(point);
    }
    corners_.push_back(slot);
  }
}

// Where more than two faces share a side, they pair off in order, which keeps two boxes that touch apart.
void Mesh::find_twins() {
  twins_.assign(corners_.size(), kNone);
  std::vector<std::uint32_t> table = table_for(corners_.size());
  const auto key_of = [&](std::uint32_t side) {
    const auto [low, high] = std::minmax(corners_[side], corners_[next(side)]);
    return std::uint64_t{low} << 32 | high;
  };
  for (std::uint32_t side = 0; side < corners_.size(); ++side) {
    const std::uint64_t key = key_of(side);
    std::uint32_t& last = slot_in(table, key, [&](std::uint32_t old) { return key_of(old) == key; });
    if (last != kNone && twins_[last] == kNone && corners_[last] != corners_[side]) {
      twins_[last] = side;
      twins_[side] = last;
    }
    last = side;
  }
}

void Mesh::find_pieces() {
  std::vector<bool> taken(normals_.size());
  std::vector<std::uint32_t> last_piece(points_.size(), kNone);
  for (std::uint32_t first = 0; first < taken.size(); ++first) {
    if (taken[first]) continue;
    taken[first] = true;
    Piece piece{{first}};
    for (std::size_t i = 0; i < 3 * piece.faces.size(); ++i) {
      const std::uint32_t side = 3 * piece.faces[i / 3] + i % 3;
      if (std::exchange(last_piece[corners_[side]], first) != first) piece.points.push_back(from(side));
      if (twins_[side] == kNone || taken[twins_[side] / 3]) continue;
      taken[twins_[side] / 3] = true;
      piece.faces.push_back(twins_[side] / 3);
    }
    classify(piece);
    pieces_.push_back(std::move(piece));
  }
}

void Mesh::classify(Piece& piece) const {
  double volume = 0;
  bool dented = false;
  for (const std::uint32_t face : piece.faces) {
    const auto [a, b, c] = triangle(face);
    volume += glm::dot(a - piece.points[0], glm::cross(b - a, c - a));
    for (std::uint32_t side = 3 * face; side < 3 * face + 3; ++side) {
      if (twins_[side] == kNone) return;
      const Vec3 other = normals_[twins_[side] / 3];
      const float turn = glm::dot(glm::cross(normals_[face], other), from(next(side)) - from(side));
      dented = dented || (turn < 0 && glm::dot(normals_[face], other) < kFlatCosine);
    }
  }
  piece.encloses = volume > 0;
  piece.convex = piece.encloses && !dented;
}

std::uint32_t Mesh::largest_face(const Piece& piece) const {
  return std::ranges::max(piece.faces, {}, [&](std::uint32_t face) {
    const auto [a, b, c] = triangle(face);
    return length_squared(glm::cross(b - a, c - a));
  });
}

Triangle Mesh::triangle(std::uint32_t face) const { return {from(3 * face), from(3 * face + 1), from(3 * face + 2)}; }

std::vector<MeshEdge> Mesh::edges(float crease) const {
  std::vector<MeshEdge> found;
  if (crease == 180) return found;
  const float cosine = std::min(cos_degrees(crease), kFlatCosine);  // A quad's diagonal is never drawn.
  for (std::uint32_t side = 0; side < twins_.size(); ++side) {
    const std::uint32_t face = side / 3;
    const std::uint32_t other = twins_[side] / 3;
    if (twins_[side] < side) continue;
    if (twins_[side] == kNone || materials_[face] != materials_[other] ||
        glm::dot(normals_[face], normals_[other]) < cosine) {
      found.push_back({from(side), from(next(side)), materials_[face]});
    }
  }
  return found;
}

}  // namespace neonhold::gltf
