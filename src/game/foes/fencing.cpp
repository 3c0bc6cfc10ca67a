// A duelist's sword is a real body. It goes where the player's blade was a moment ago, square across it.
#include "game/foes/foe.hpp"

namespace neonhold {
namespace {

constexpr float kWatchRange = 4.5F;  // m
constexpr float kNearest = 0.15F;    // m from its side at which it holds its guard.
constexpr float kFurthest = 0.36F;
constexpr float kWristSpeed = 14;  // Radians a second.

std::optional<Segment> blade_before(const World& world, const Foe& foe) {
  LooseWorld& loose = *world.loose;
  std::optional<Segment> nearest;
  float least = kWatchRange;
  for (const Rig& rig : world.rigs) {
    for (std::size_t side = 0; side < 2 && rig.holds_props() && !rig.frozen; ++side) {
      const Prop* prop = loose.prop_in(loose.hand_of(rig, side));
      if (prop == nullptr || world.content.props[prop->def].kind == PropKind::gun) continue;
      const Segment blade = edge_of(world.content.props[prop->def].bounds).at(pose_of(*prop->body));
      const float range = glm::distance(blade.nearest_to(foe.centre()), foe.centre());
      if (range >= least) continue;
      least = range;
      nearest = Segment{blade.from - foe.centre(), blade.to - foe.centre()};  // So that its own steps do not fool it.
    }
  }
  return nearest;
}

Pose pointing(Vec3 hilt, Vec3 along) { return {hilt, rotation_from_turn(turn_toward(along))}; }

/// `blade` is about its centre.
Pose guard_against(const Foe& foe, const Segment& blade) {
  const Segment spine{{}, kUp * (0.38F * foe.def->height)};
  const Vec3 middle = (blade.from + blade.to) / 2.0F;
  const Vec3 covered = spine.nearest_to(middle);
  const Vec3 out = unit_or(middle - covered, foe.facing() * kForward);
  const float stand_off =
      foe.enemy->radius + std::clamp(glm::distance(middle, covered) / 2 - foe.enemy->radius, kNearest, kFurthest);
  const Vec3 held = pose_of(*foe.sword).forward();
  Vec3 across = unit_or(glm::cross(unit_or(blade.to - blade.from, kUp), out), held);
  if (glm::dot(across, kUp * 0.5F + held) < 0) across = -across;
  return pointing(foe.centre() + covered + out * stand_off - across * (foe.def->fencing->length / 2), across);
}

/// Raised behind the shoulder at 0, and down in front at 1.
Pose chop(const Foe& foe, float share) {
  const Quat arm = foe.facing() * rotation_from_turn({glm::mix(100.0F, -25.0F, share), 10, 0});
  return {foe.shoulder() + arm * kForward * (0.28F * foe.def->height), arm * rotation_about(kRight, 15)};
}

Pose wanted_pose(const Foe& foe, Tick tick) {
  switch (foe.mind.state) {
    case EnemyState::windup: return chop(foe, 0);
    case EnemyState::strike: return chop(foe, foe.progress(tick));
    case EnemyState::stagger:
      return {foe.shoulder() + foe.facing() * Vec3(0.3F, -0.4F, 0), foe.facing() * rotation_from_turn({-20, -80, 0})};
    default: return foe.blades_seen.front() ? guard_against(foe, *foe.blades_seen.front()) : resting_sword(foe);
  }
}

}  // namespace

Pose resting_sword(const Foe& foe) {
  return {foe.shoulder() + foe.facing() * Vec3(-0.05F, -0.4F, -0.35F), foe.facing() * rotation_from_turn({55, 15, 0})};
}

void fence(World& world, Foe& foe) {
  const FencingDef& def = *foe.def->fencing;
  foe.blades_seen.push_back(blade_before(world, foe));
  if (std::cmp_greater(foe.blades_seen.size(), to_ticks(def.lag) + 1)) foe.blades_seen.pop_front();

  const Pose now = foe.previous_sword = pose_of(*foe.sword);
  const Pose wanted = wanted_pose(foe, world.tick);
  const float haste = foe.mind.state == EnemyState::strike ? 3 : 1;
  const Vec3 middle = kForward * (def.length / 2);
  const Vec3 carried = now * middle + velocity_of(*foe.body) * kTickSeconds;
  const float turn = 2 * std::sqrt(std::max(1 - square(glm::dot(now.rotation, wanted.rotation)), 1e-9F));
  const Quat rotation = blend(now, wanted, std::min(haste * kWristSpeed * kTickSeconds / turn, 1.0F)).rotation;
  const Vec3 next = carried + limit_length(wanted * middle - carried, haste * def.speed * kTickSeconds);
  world.loose->dynamics.bodies().MoveKinematic(foe.sword->GetID(), to_jolt(next - rotation * middle), to_jolt(rotation),
                                               kTickSeconds);
}

}  // namespace neonhold
