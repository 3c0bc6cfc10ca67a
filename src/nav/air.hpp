#pragma once

#include "core/math.hpp"
#include "nav/clearance.hpp"
#include "nav/graph.hpp"

namespace neonhold {

/// A coarse grid through the air around the scenery, by which fliers find doors and windows.
class Air {
 public:
  static constexpr float kCell = 2;  // m

  Air(const Clearance& clearance, float ceiling);

  [[nodiscard]] const Graph& graph() const { return graph_; }
  [[nodiscard]] Vec3 centre(Node node) const { return centre(cell_of(node)); }
  /// The open sky's island.
  [[nodiscard]] int home() const { return home_; }
  /// A node that can be flown to in a straight line from the point, or kNoNode.
  [[nodiscard]] Node near(Vec3 point) const;

 private:
  [[nodiscard]] Vec3 centre(glm::ivec3 cell) const { return origin_ + Vec3(cell) * kCell; }
  [[nodiscard]] Node node_of(glm::ivec3 cell) const { return (cell.y * size_.z + cell.z) * size_.x + cell.x; }
  [[nodiscard]] glm::ivec3 cell_of(Node node) const {
    return {node % size_.x, node / (size_.x * size_.z), node / size_.x % size_.z};
  }
  void join_onward(glm::ivec3 cell);

  const Clearance& clearance_;
  Vec3 origin_;  // The first node.
  glm::ivec3 size_;
  Graph graph_;
  int home_ = 0;
};

}  // namespace neonhold
