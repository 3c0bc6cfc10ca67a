#pragma once

#include <array>
#include <cstdint>
#include <glm/ext/vector_int3.hpp>
#include <span>
#include <vector>

namespace neonhold {

using Node = std::int32_t;
inline constexpr Node kNoNode = -1;

/// Each direction's opposite is its index ^ 1. The ground uses the first eight.
inline constexpr std::array<glm::ivec3, 10> kDirections{{{1, 0, 0},
                                                         {-1, 0, 0},
                                                         {0, 0, 1},
                                                         {0, 0, -1},
                                                         {1, 0, 1},
                                                         {-1, 0, -1},
                                                         {1, 0, -1},
                                                         {-1, 0, 1},
                                                         {0, 1, 0},
                                                         {0, -1, 0}}};
inline constexpr std::array<int, 10> kDirectionCosts{2, 2, 2, 2, 3, 3, 3, 3, 2, 2};

/// Cells of a grid, each joined both ways to some of its neighbours.
class Graph {
 public:
  Graph(int degree, std::size_t nodes) : degree_(degree), links_(nodes * degree, kNoNode) {}

  void join(Node from, int direction, Node to) {
    links_[index(from) + direction] = to;
    links_[index(to) + (direction ^ 1)] = from;
  }
  /// Call when all are joined. An island is a set of nodes with paths between them.
  void find_islands();

  [[nodiscard]] std::size_t size() const { return links_.size() / degree_; }
  [[nodiscard]] Node link(Node node, int direction) const { return links_[index(node) + direction]; }
  [[nodiscard]] std::span<const Node> links(Node node) const { return {links_.data() + index(node), degree_}; }
  [[nodiscard]] int island(Node node) const { return islands_[node]; }
  [[nodiscard]] int island_size(int island) const { return island_sizes_[island]; }
  [[nodiscard]] int largest_island() const;

 private:
  [[nodiscard]] std::size_t index(Node node) const { return static_cast<std::size_t>(node) * degree_; }

  std::size_t degree_;
  std::vector<Node> links_;
  std::vector<int> islands_;
  std::vector<int> island_sizes_;
};

}  // namespace neonhold
