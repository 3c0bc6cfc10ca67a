#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "content/terrain.hpp"

namespace neonhold::gltf {

/// Triangles welded where their corners meet, since exporters split a vertex for each normal and material.
/// A side is 3 * face + corner, and runs from that corner to the next.
class Mesh {
 public:
  static constexpr std::uint32_t kNone = ~0U;

  /// Faces that hang together by their sides.
  struct Piece {
    std::vector<std::uint32_t> faces;
    std::vector<Vec3> points;
    bool encloses = false;  // It is closed and faces outward, so its back is never seen.
    bool convex = false;
  };

  void add(const Triangle& corners, MaterialId material);
  /// Call when all are added.
  void weld();

  [[nodiscard]] std::span<const Piece> pieces() const { return pieces_; }
  [[nodiscard]] std::size_t face_count() const { return normals_.size(); }
  [[nodiscard]] std::uint32_t largest_face(const Piece& piece) const;
  [[nodiscard]] Triangle triangle(std::uint32_t face) const;
  [[nodiscard]] Vec3 normal(std::uint32_t face) const { return normals_[face]; }
  [[nodiscard]] MaterialId material(std::uint32_t face) const { return materials_[face]; }
  [[nodiscard]] Vec3 from(std::uint32_t side) const { return points_[corners_[side]]; }
  /// The neighbour's side that runs the other way, or kNone.
  [[nodiscard]] std::uint32_t twin(std::uint32_t side) const { return twins_[side]; }
  static std::uint32_t next(std::uint32_t side) { return side % 3 == 2 ? side - 2 : side + 1; }

  /// Rims, borders between materials, and wherever faces meet at more than `crease` degrees.
  [[nodiscard]] std::vector<MeshEdge> edges(float crease) const;

 private:
  void merge_points();
  void find_twins();
  void find_pieces();
  void classify(Piece& piece) const;

  std::vector<Vec3> points_;
  std::vector<std::uint32_t> corners_;  // By side.
  std::vector<std::uint32_t> twins_;
  std::vector<Vec3> normals_;  // By face.
  std::vector<MaterialId> materials_;
  std::vector<Piece> pieces_;
};

}  // namespace neonhold::gltf
