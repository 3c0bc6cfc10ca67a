#pragma once

#include <span>
#include <vector>

#include "game/level.hpp"

namespace neonhold::inspect {

/// The ground that something put at this point comes to stand on, or kNoNode.
Node ground_below(const Level& level, Vec3 point);

/// All the ground that a player gets to from one node by walking, jumping, dropping and climbing.
class Reach {
 public:
  Reach(const Content& content, const Level& level, Node start);

  [[nodiscard]] bool has(Node node) const { return node != kNoNode && before_[node] != kNoNode; }
  /// Nearest first.
  [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
  /// The last step on the way to a node. The start comes before itself.
  [[nodiscard]] Node before(Node node) const { return before_[node]; }
  [[nodiscard]] bool has_island(int island) const;

 private:
  void visit(Node node, Node from);
  void jump_from(Node node, int direction);
  [[nodiscard]] float top_from(Vec3 feet) const;
  [[nodiscard]] bool can_pass(Vec3 from, Vec3 to, float top) const;

  const Level& level_;
  const Ground& ground_;
  float jump_ = 0;  // m
  std::vector<Box> climbables_;
  std::vector<Node> nodes_;
  std::vector<Node> before_;
  std::vector<bool> islands_;
};

}  // namespace neonhold::inspect
