#pragma once

#include <glm/ext/vector_int2.hpp>
#include <optional>
#include <ranges>
#include <vector>

#include "core/math.hpp"
#include "nav/graph.hpp"
#include "nav/ground_bake.hpp"

namespace neonhold {

/// Where walkers can go. It keeps Recast's cells rather than its polygons: a step to the next cell, with its exact
/// height, is then one look-up, and a flow field needs no funnel.
class Ground {
 public:
  static constexpr float kCell = GroundBake::kCell;

  /// `start` is where play begins, which decides the home island.
  Ground(const GroundBake& bake, Vec3 start);

  [[nodiscard]] const Graph& graph() const { return graph_; }
  [[nodiscard]] float height(Node node) const { return static_cast<float>(cells_[node].y) * GroundBake::kHeightStep; }
  [[nodiscard]] Vec3 centre(Node node) const {
    return {(static_cast<float>(cells_[node].x) + 0.5F) * kCell, height(node),
            (static_cast<float>(cells_[node].z) + 0.5F) * kCell};
  }
  /// Column (0, 0) starts at the origin.
  static glm::ivec2 column_of(Vec3 point) { return {std::floor(point.x / kCell), std::floor(point.z / kCell)}; }

  /// The island that is the play area.
  [[nodiscard]] int home() const { return home_; }
  /// Home nodes with level ground on every side.
  [[nodiscard]] std::span<const Node> roomy_nodes() const { return roomy_; }

  /// Lowest first.
  [[nodiscard]] std::ranges::iota_view<Node, Node> nodes_in(glm::ivec2 column) const;
  /// The node in this point's column that is within `tolerance` of its height.
  [[nodiscard]] Node under(Vec3 feet, float tolerance) const;
  /// The nearest node within `columns` of the point, on `island` if one is given.
  [[nodiscard]] Node nearest(Vec3 feet, int columns, std::optional<int> island = std::nullopt) const;
  /// Walks a straight line from a point in `node` to the column of `to`. kNoNode if something is in the way.
  [[nodiscard]] Node walk_line(Node node, Vec3 from, Vec3 to) const;

 private:
  struct Cell {
    std::int16_t x, y, z;
  };

  void join_sides(const GroundBake& bake);
  void join_corners();
  [[nodiscard]] bool is_roomy(Node node) const;

  int width_;
  std::vector<Node> first_;  // Each column's first node, and then the end.
  std::vector<Cell> cells_;
  Graph graph_;
  int home_ = 0;
  std::vector<Node> roomy_;
};

}  // namespace neonhold
