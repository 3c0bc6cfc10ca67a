#include "nav/air.hpp"

namespace neonhold {
namespace {

// m. In the middle of a clearance cell, and low enough to pass under a lintel.
constexpr Vec3 kFirstNode{0.25F, 1.25F, 0.25F};

glm::ivec3 grid_size(Bounds bounds, float ceiling) {
  bounds.high.y = std::min(bounds.high.y, ceiling);
  return glm::ivec3(glm::max((bounds.high - bounds.low - kFirstNode) / Air::kCell, 0.0F)) + 1;
}

}  // namespace

Air::Air(const Clearance& clearance, float ceiling)
    : clearance_(clearance),
      origin_(clearance.bounds().low + kFirstNode),
      size_(grid_size(clearance.bounds(), ceiling)),
      graph_(kDirections.size(), static_cast<std::size_t>(size_.x) * size_.y * size_.z) {
  for (Node node = 0; node < static_cast<Node>(graph_.size()); ++node) join_onward(cell_of(node));
  graph_.find_islands();
  home_ = graph_.largest_island();
}

void Air::join_onward(glm::ivec3 cell) {
  const float room = clearance_.at(centre(cell));
  if (room == 0) return;
  for (int direction = 0; direction < static_cast<int>(kDirections.size()); direction += 2) {
    const glm::ivec3 next = cell + kDirections[direction];
    if (next != glm::clamp(next, glm::ivec3(0), size_ - 1)) continue;
    const bool plainly_open = room + clearance_.at(centre(next)) > 2 * kCell;
    if (plainly_open || clearance_.open_between(centre(cell), centre(next))) {
      graph_.join(node_of(cell), direction, node_of(next));
    }
  }
}

Node Air::near(Vec3 point) const {
  const Vec3 place = glm::clamp((point - origin_) / kCell, Vec3(0), Vec3(size_ - 1));
  const glm::ivec3 nearest(place + 0.5F);
  const glm::ivec3 toward(glm::sign(place - Vec3(nearest)));
  for (const int corner : {0, 1, 2, 4, 3, 5, 6, 7}) {
    const glm::ivec3 cell = nearest + toward * glm::ivec3(corner & 1, corner >> 2, (corner >> 1) & 1);
    if (clearance_.open_between(point, centre(cell))) return node_of(cell);
  }
  return kNoNode;
}

}  // namespace neonhold
