// How a foe finds its way and moves. Its body rides above the ground, so no stair or seam can trip it.
#include "game/foes/foe.hpp"

namespace neonhold {
namespace {

constexpr Tick kLinePeriod = 12;
constexpr float kLongestLine = 25;  // m
constexpr int kNearbyColumns = 6;
constexpr int kStepsAhead = 5;
constexpr float kAcceleration = 18;  // m/s^2
constexpr float kStaggeredGrip = 7;  // m/s^2
constexpr float kLunge = 80;         // m/s^2
constexpr float kHeldGrip = 3;       // m/s^2
constexpr float kTurnRate = 300;     // Degrees a second.
constexpr float kRighting = 14;      // A second.
constexpr float kSpring = 14;        // A second: how fast it rises to its height.
constexpr float kFootReach = 0.55F;  // m below its feet at which it still stands.
constexpr float kSteepest = 0.6F;    // The least upward share of a normal that it can stand on.
constexpr Tick kBlockedFor = 30;
constexpr Tick kDetour = 70;
constexpr float kBerth = 0.35F;  // m by which it clears a player that it walks past.

Vec3 flow_way(World& world, const Foe& foe, Node node, const Capsule& prey) {
  if (foe.mind.prey != kCrystalEntity) {
    return Vec3(world.targets[nearest_target(world.targets, prey.feet)].ground_flow().way(node, kStepsAhead));
  }
  const Ground& ground = world.level.navigation.ground;
  std::optional<FlowField>& field = world.bastion->way_to_crystal;
  if (!field) {
    field.emplace(ground.graph(), ground.graph().size());
    field->advance({ground.nearest(prey.feet, kNearbyColumns), kNoNode}, INT32_MAX);
  }
  return field->covers(node) ? Vec3(field->way(node, kStepsAhead)) : Vec3(0);
}

/// Bends a way round a player who stands in it.
Vec3 round_rigs(const World& world, const Foe& foe, Vec3 way) {
  for (const Rig& rig : world.rigs) {
    const Vec3 offset = rig.mover.feet - foe.feet();
    const float room = girth_of(*foe.enemy) + rig.def->body.radius + kBerth;
    const float ahead = glm::dot(offset, way);
    const Vec3 side = glm::cross(way, kUp);
    const float aside = glm::dot(offset, side);
    if (rig.frozen || ahead < 0 || glm::length(offset) > 3 * room || std::abs(aside) > room) continue;
    way = glm::normalize(way * ahead + side * (aside - std::copysign(room, aside)) * 1.5F);
  }
  return way;
}

/// One that is held up tries going aside for a moment.
Vec3 with_detour(World& world, Foe& foe, Vec3 way) {
  Legs& legs = foe.legs;
  if (world.tick < legs.detour_until) return rotation_about(kUp, legs.detour) * way;
  legs.blocked = glm::dot(velocity_of(*foe.body), way) < foe.speed / 3 ? legs.blocked + 1 : 0;
  if (legs.blocked < kBlockedFor) return way;
  legs.blocked = 0;
  legs.detour_until = world.tick + kDetour;
  legs.detour = world.random.between(55, 105);
  legs.detour *= world.random.below(2) == 0 ? 1 : -1;
  return way;
}

void turn(Foe& foe, Vec3 look) {
  constexpr float kStep = kTurnRate * kTickSeconds;
  Legs& legs = foe.legs;
  if (look != Vec3(0))
    legs.yaw = wrap_degrees(legs.yaw + std::clamp(wrap_degrees(turn_toward(look).y - legs.yaw), -kStep, kStep));
  const Vec3 axis = foe.sideways ? kRight : kUp;
  const float spin = foe.def->shields ? foe.def->shields->spin : 0;
  Quat error = foe.facing() * rotation_about(axis, legs.spin) * glm::conjugate(pose_of(*foe.body).rotation);
  if (error.w < 0) error = -error;
  legs.spin = wrap_degrees(legs.spin + spin * kTickSeconds);
  const Vec3 steady = foe.facing() * axis * (spin * kRadiansPerDegree);
  foe.body->SetAngularVelocityClamped(to_jolt(Vec3(error.x, error.y, error.z) * (2 * kRighting) + steady));
}

float grip_of(const Foe& foe) {
  if (foe.is_held()) return kHeldGrip;
  if (foe.mind.state == EnemyState::stagger) return kStaggeredGrip;
  return foe.mind.state == EnemyState::strike ? kLunge : kAcceleration;
}

}  // namespace

Vec3 way_to(World& world, Foe& foe, const Capsule& prey) {
  const Ground& ground = world.level.navigation.ground;
  const Vec3 feet = foe.feet();
  const Vec3 straight = level(prey.feet - feet);
  const Node own = ground.under(feet, kFootReach);
  const Node node = own != kNoNode ? own : ground.nearest(feet, kNearbyColumns);
  if (node == kNoNode) return with_detour(world, foe, unit_or(straight, Vec3(0)));
  if ((world.tick + foe.id) % kLinePeriod == 0 || world.tick == foe.mind.since) {
    const Node end =
        glm::length(straight) < kLongestLine ? ground.walk_line(node, ground.centre(node), prey.feet) : kNoNode;
    foe.mind.open_line = end != kNoNode && std::abs(ground.height(end) - prey.feet.y) < prey.height;
  }
  Vec3 way = foe.mind.open_line ? straight : level(flow_way(world, foe, node, prey)) * Ground::kCell;
  if (way == Vec3(0)) way = straight;
  if (own == kNoNode && !foe.mind.open_line) way = limit_length(way, Ground::kCell) + level(ground.centre(node) - feet);
  way = unit_or(way, Vec3(0));
  return with_detour(world, foe, foe.mind.prey == kCrystalEntity && way != Vec3(0) ? round_rigs(world, foe, way) : way);
}

void walk(World& world, Foe& foe, Vec3 wish, Vec3 look) {
  turn(foe, foe.is_held() ? level(pose_of(*foe.body).forward()) : look);
  if (foe.idle) return;
  const float ride = foe.def->ride();
  const auto ground = world.level.scenery.cast_ray(foe.centre(), -kUp * (ride + kFootReach));
  Vec3 velocity = velocity_of(*foe.body);
  const float gap = ground ? ground->fraction * (ride + kFootReach) - ride : kInfinity;
  const bool flies = !ground || (gap > 0.05F && (foe.is_held() || std::abs(velocity.y) > kSpring * kFootReach / 2));
  const bool stands = !flies && (ground->normal.y >= kSteepest || gap < -ride / 2);  // Or it slides down the cliff.
  foe.body->GetMotionProperties()->SetGravityFactor(stands ? 0 : 1);  // So a hand that shoves it need not lift it.
  if (!stands) return;
  velocity += limit_length(wish - level(velocity), grip_of(foe) * kTickSeconds);
  velocity.y = -gap * kSpring;
  foe.body->SetLinearVelocityClamped(to_jolt(velocity));
  foe.legs.travelled = std::fmod(foe.legs.travelled + glm::length(level(velocity)) * kTickSeconds, 1024.0F);
}

}  // namespace neonhold
