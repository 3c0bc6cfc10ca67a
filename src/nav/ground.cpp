#include "nav/ground.hpp"

namespace neonhold {
namespace {

constexpr int kLeastHome = 8000;  // Nodes: 2,000 m^2. Starting in a smaller place, one plays in the largest.
constexpr float kLevel = 0.2F;    // m

}  // namespace

Ground::Ground(const GroundBake& bake, Vec3 start) : width_(bake.width), graph_(8, bake.heights.size()) {
  first_.reserve(bake.floors.size() + 1);
  cells_.reserve(bake.heights.size());
  for (int column = 0; column < width_ * width_; ++column) {
    first_.push_back(static_cast<Node>(cells_.size()));
    for (int floor = 0; floor < bake.floors[column]; ++floor) {
      cells_.emplace_back(column % width_ - width_ / 2, bake.heights[cells_.size()], column / width_ - width_ / 2);
    }
  }
  first_.push_back(static_cast<Node>(cells_.size()));
  join_sides(bake);
  join_corners();
  graph_.find_islands();

  const Node first = nearest(start, 2);
  const bool starts_at_home = first != kNoNode && graph_.island_size(graph_.island(first)) >= kLeastHome;
  home_ = starts_at_home ? graph_.island(first) : graph_.largest_island();
  for (Node node = 0; node < first_.back(); ++node) {
    if (graph_.island(node) == home_ && is_roomy(node)) roomy_.push_back(node);
  }
}

std::ranges::iota_view<Node, Node> Ground::nodes_in(glm::ivec2 column) const {
  column += width_ / 2;
  if (std::min(column.x, column.y) < 0 || std::max(column.x, column.y) >= width_) return {};
  const int index = column.y * width_ + column.x;
  return std::views::iota(first_[index], first_[index + 1]);
}

void Ground::join_sides(const GroundBake& bake) {
  for (Node node = 0; node < first_.back(); ++node) {
    for (const int axis : {0, 1}) {
      const auto beside = nodes_in({cells_[node].x + 1 - axis, cells_[node].z + axis});
      const std::size_t floor = bake.onward[node][axis];
      if (floor >= beside.size()) continue;
      const Node next = beside[static_cast<int>(floor)];
      if (graph_.link(next, 2 * axis + 1) == kNoNode) graph_.join(node, 2 * axis, next);
    }
  }
}

// A diagonal needs both ways round, so that no path cuts a corner.
void Ground::join_corners() {
  const auto round = [&](Node node, int first, int second) {
    const Node side = graph_.link(node, first);
    return side == kNoNode ? kNoNode : graph_.link(side, second);
  };
  for (Node node = 0; node < first_.back(); ++node) {
    for (const int along_z : {2, 3}) {
      const Node corner = round(node, 0, along_z);
      if (corner != kNoNode && corner == round(node, along_z, 0)) graph_.join(node, 2 * along_z, corner);
    }
  }
}

bool Ground::is_roomy(Node node) const {
  return std::ranges::all_of(graph_.links(node), [&](Node next) {
    return next != kNoNode && std::abs(height(next) - height(node)) <= kLevel;
  });
}

Node Ground::under(Vec3 feet, float tolerance) const {
  for (const Node node : nodes_in(column_of(feet))) {
    if (std::abs(height(node) - feet.y) <= tolerance) return node;
  }
  return kNoNode;
}

Node Ground::nearest(Vec3 feet, int columns, std::optional<int> island) const {
  const glm::ivec2 middle = column_of(feet);
  Node best = kNoNode;
  float best_squared = kInfinity;
  const auto consider = [&](int x, int z) {
    for (const Node node : nodes_in(middle + glm::ivec2(x, z))) {
      const float squared = length_squared(centre(node) - feet);
      if (squared >= best_squared || (island && graph_.island(node) != *island)) continue;
      best = node;
      best_squared = squared;
    }
  };
  consider(0, 0);
  for (int ring = 1; ring <= columns && square((static_cast<float>(ring) - 0.5F) * kCell) < best_squared; ++ring) {
    for (int i = -ring; i < ring; ++i) {
      consider(i, -ring);
      consider(ring, i);
      consider(-i, ring);
      consider(-ring, -i);
    }
  }
  return best;
}

Node Ground::walk_line(Node node, Vec3 from, Vec3 to) const {
  const glm::ivec2 offset = column_of(to) - column_of(from);
  const glm::ivec2 length = glm::abs(offset);
  const int along_x = offset.x < 0 ? 1 : 0;
  const int along_z = offset.y < 0 ? 3 : 2;
  const int diagonal = along_x == 0 ? 2 * along_z : 11 - 2 * along_z;
  const int straight = length.x > length.y ? along_x : along_z;
  const int steps = std::max(length.x, length.y);
  const int sidesteps = std::min(length.x, length.y);
  for (int step = 0, error = steps / 2; step < steps && node != kNoNode; ++step) {
    error += sidesteps;
    const bool aside = error >= steps;
    error -= aside ? steps : 0;
    node = graph_.link(node, aside ? diagonal : straight);
  }
  return node;
}

}  // namespace neonhold
