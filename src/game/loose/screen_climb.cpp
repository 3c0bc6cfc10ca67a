// Climbing with the movement keys, for a rig whose hands are not tracked.
#include "game/loose/loose_world.hpp"
#include "game/player/movement.hpp"

namespace neonhold {
namespace {

constexpr float kReach = 1.6F;    // m from the eye.
constexpr float kMargin = 0.25F;  // m round a climbable box that still give a hold.
constexpr float kHug = 1.5F;      // m/s toward the wall.
constexpr float kMantleUp = 3;    // m/s
constexpr float kMantleOn = 2;    // m/s

EntityId handhold_at(LooseWorld& loose, Vec3 point, float margin) {
  for (const auto [entity, hold] : loose.registry.storage<Handhold>().each()) {
    const Vec3 outside = glm::abs(hold.box.pose.inverse() * point) - hold.box.size / 2.0F;
    if (std::max({outside.x, outside.y, outside.z}) <= margin) return loose.registry.get<Identity>(entity).id;
  }
  return kNoEntity;
}

/// The wall is within reach ahead, somewhere between the feet and the head.
bool has_wall(LooseWorld& loose, const Rig& rig) {
  for (const float height : {kMargin, 1.0F, rig.def->body.height}) {
    for (const float share : {0.3F, 0.55F, 0.8F, 1.0F}) {
      const Vec3 place = rig.mover.feet + kUp * height - rig.screen->hold->normal * (kReach * share);
      if (handhold_at(loose, place, kMargin) != kNoEntity) return true;
    }
  }
  return false;
}

}  // namespace

std::optional<ScreenHands::Hold> hold_ahead(const World& world, const Rig& rig) {
  const Pose eye = rig.eye();
  if (handhold_at(*world.loose, eye.position, kReach) == kNoEntity) return std::nullopt;
  const auto hit = world.level.scenery.cast_ray(eye.position, eye.forward() * kReach);
  if (!hit || std::abs(hit->normal.y) > 0.7F) return std::nullopt;
  const EntityId box = handhold_at(*world.loose, hit->point, kMargin);
  return box == kNoEntity ? std::nullopt : std::optional<ScreenHands::Hold>({box, glm::normalize(level(hit->normal))});
}

void set_hold(World& world, Rig& rig, std::optional<ScreenHands::Hold> hold) {
  const Holder left{rig.id, Holder::Kind::left};
  if (const auto before = std::exchange(rig.screen->hold, hold)) {
    world.emit({.kind = EventKind::release, .id = before->box, .by = left});
  }
  if (!hold) return;
  put_away(world, rig);
  world.emit({.kind = EventKind::grab, .id = hold->box, .by = left});
}

std::optional<Vec3> climb_on_screen(World& world, Rig& rig) {
  if (!rig.screen->hold) return std::nullopt;
  const Vec3 normal = rig.screen->hold->normal;
  const Vec2 move = rig.command.move() * rig.def->movement.climb;
  const Vec3 velocity = kUp * move.y + glm::cross(kUp, normal) * move.x - normal * kHug;
  const bool on_wall = has_wall(*world.loose, rig);
  const bool steps_off = rig.mover.grounded && move.y < 0;
  if (on_wall && !steps_off && !rig.pressed(Button::jump)) return velocity;
  set_hold(world, rig, std::nullopt);
  if (!on_wall && move.y > 0) knock_player(rig.mover, kUp * kMantleUp - normal * kMantleOn - rig.mover.true_velocity());
  if (on_wall && !steps_off) knock_player(rig.mover, (kUp + normal) * kMantleUp - rig.mover.true_velocity());
  return std::nullopt;
}

}  // namespace neonhold
