#include "inspect/reach.hpp"

namespace neonhold::inspect {
namespace {

constexpr float kLongestDrop = 200;          // m
constexpr float kFooting = 1.2F;             // m from a place to its node. The ground keeps back from walls.
constexpr float kArm = 1.25F;                // m from a node to a hold.
constexpr std::array kJumpColumns{2, 4, 7};  // How far a jump is tried.
constexpr float kSkin = 0.05F;               // m

}  // namespace

Node ground_below(const Level& level, Vec3 point) {
  const Ground& ground = level.navigation.ground;
  const auto hit = level.scenery.cast_ray(point + kUp * 0.5F, kUp * -kLongestDrop);
  if (!hit) return kNoNode;
  const Node node = ground.nearest(hit->point, 2);
  return node != kNoNode && glm::distance(ground.centre(node), hit->point) <= kFooting ? node : kNoNode;
}

Reach::Reach(const Content& content, const Level& level, Node start)
    : level_(level),
      ground_(level.navigation.ground),
      before_(ground_.graph().size(), kNoNode),
      islands_(before_.size()) {
  for (const RigId rig : content.rigs.ids()) {
    const MovementDef& movement = content.rigs[rig].movement;
    jump_ = std::max(jump_, square(movement.jump) / (2 * movement.gravity));
  }
  std::ranges::copy_if(level.boxes, std::back_inserter(climbables_),
                       [](const Box& box) { return box.kind == BoxKind::climbable; });
  if (start != kNoNode) visit(start, start);
  for (std::size_t done = 0; done < nodes_.size();) {
    const Node node = nodes_[done++];
    for (int direction = 0; direction < 4; ++direction) {
      const Node next = ground_.graph().link(node, direction);
      next == kNoNode ? jump_from(node, direction) : visit(next, node);
    }
  }
}

bool Reach::has_island(int island) const { return !islands_.empty() && islands_[island]; }

void Reach::visit(Node node, Node from) {
  if (has(node)) return;
  before_[node] = from;
  nodes_.push_back(node);
  islands_[ground_.graph().island(node)] = true;
}

void Reach::jump_from(Node node, int direction) {
  const Vec3 from = ground_.centre(node);
  const float top = top_from(from);
  for (const int columns : kJumpColumns) {
    const Vec3 ahead = from + Vec3(kDirections[direction] * columns) * Ground::kCell;
    for (const Node landing : ground_.nodes_in(Ground::column_of(ahead))) {
      const Vec3 to = ground_.centre(landing);
      if (to.y > top || has_island(ground_.graph().island(landing))) continue;
      if (can_pass(from, to, std::max(from.y, to.y)) || can_pass(from, to, top)) visit(landing, node);
    }
  }
}

/// The highest that the feet get from here.
float Reach::top_from(Vec3 feet) const {
  float top = feet.y + jump_;
  for (const Box& box : climbables_) {
    const Vec3 outside = glm::abs(box.pose.inverse() * (feet + kUp * jump_)) - box.size / 2.0F;
    if (std::max({outside.x, outside.y, outside.z}) <= kArm)
      top = std::max(top, box.pose.position.y + box.size.y / 2 + kSkin);
  }
  return top;
}

/// Up until the feet are at `top`, across, and down.
bool Reach::can_pass(Vec3 from, Vec3 to, float top) const {
  const BodyDef body;
  const Scenery& scenery = level_.scenery;
  const Vec3 up{from.x, top + body.radius + kSkin, from.z};
  const Vec3 over{to.x, up.y, to.z};
  const Vec3 head = kUp * (body.crouched_height - 2 * body.radius);
  if (scenery.blocks(up, over) || scenery.blocks(over, to + kUp * body.radius)) return false;
  if (scenery.blocks(from + kUp * body.radius, up + head)) return false;
  return scenery.cast_sphere(up, body.radius, over - up).empty() &&
         scenery.cast_sphere(up + head, body.radius, over - up).empty();
}

}  // namespace neonhold::inspect
