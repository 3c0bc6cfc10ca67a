#include "nav/target.hpp"

namespace neonhold {
namespace {

constexpr int kMovesPerSearch = 10;  // No flow field starts a sweep more often.
constexpr int kBesideColumns = 3;    // Ground is eroded, so by a wall the nearest node is a little way off.
constexpr int kShoreColumns = 24;
constexpr float kWithinReach = 1.5F;  // m
constexpr float kChest = 1.3F;        // m
constexpr float kWallMargin = 1;      // m

}  // namespace

Target::Target(const Navigation& navigation)
    : navigation_(&navigation),
      island_(navigation.ground.home()),
      ground_flow_(navigation.ground.graph()),
      air_flow_(navigation.air.graph()) {}

void Target::move(const Capsule& body, Vec3 velocity, bool standing) {
  body_ = body;
  velocity_ = velocity;
  standing_ = standing_ || standing;
  if (moves_++ % kMovesPerSearch != 0) return;
  find_ground_sinks();
  find_air_sink();
  standing_ = false;
}

void Target::find_ground_sinks() {
  const Ground& ground = navigation_->ground;
  const Node own = ground.nearest(body_.feet, kBesideColumns);
  const bool at_home = own != kNoNode && ground.graph().island(own) == ground.home();
  const Node shore = at_home ? own : ground.nearest(body_.feet, kShoreColumns, ground.home());
  ground_sinks_ = {shore == kNoNode ? ground_sinks_[0] : shore, at_home ? kNoNode : own};
  if (!standing_) return;  // A hop changes nothing.
  island_ = own == kNoNode ? ground.home() : ground.graph().island(own);
  perched_ = shore == kNoNode || glm::distance(ground.centre(shore), body_.feet) > kWithinReach;
}

void Target::find_air_sink() {
  // By a wall the chest is in no free cell, so look around it too.
  const Vec3 chest = body_.feet + kUp * kChest;
  for (const Vec3 aside : {Vec3(0), kUp, kRight, -kRight, kForward, -kForward, Vec3(1, 0, 1), Vec3(1, 0, -1),
                           Vec3(-1, 0, 1), Vec3(-1, 0, -1)}) {
    const Node node = navigation_->air.near(chest + aside);
    if (node == kNoNode || navigation_->clearance.hides(chest, chest + aside)) continue;
    air_sinks_[0] = node;
    return;
  }
}

Vec3 Target::feet_after(float seconds) const {
  const Vec3 run = level(velocity_) * seconds;
  const float length = glm::length(run);
  if (length < kWallMargin) return body_.feet;
  const float free = navigation_->clearance.free_run(body_.feet + kUp * kChest, run / length, length + kWallMargin);
  return body_.feet + run * (std::max(free - kWallMargin, 0.0F) / length);
}

Vec3 Target::hover_point(Vec3 feet, float altitude) const {
  const Vec3 chest = feet + kUp * kChest;
  const float free = navigation_->clearance.free_run(chest, kUp, altitude + kWallMargin);
  return chest + kUp * std::max(free - kWallMargin, 0.0F);
}

void Target::hash(Hasher& hasher) const {
  hasher.add(body_, velocity_, island_, perched_, standing_, moves_, ground_sinks_, air_sinks_);
  ground_flow_.hash(hasher);
  air_flow_.hash(hasher);
}

}  // namespace neonhold
