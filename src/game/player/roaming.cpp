#include "game/player/roaming.hpp"

#include "core/hash.hpp"
#include "game/combat/damage.hpp"
#include "game/player/collider.hpp"
#include "game/player/movement.hpp"
#include "game/world.hpp"
#include "view/stride.hpp"

namespace neonhold {
namespace {

constexpr float kHeadRadius = 0.15F;  // m. The picture is black once a wall is nearer than the lens can draw.
constexpr float kHeadFade = 0.08F;    // m
constexpr float kArcStep = 0.35F;     // m between the arc's points at the start.
constexpr int kArcPoints = 64;
constexpr float kArcDrop = 8;        // m below its end in which the arc looks for ground.
constexpr float kGroundStep = 0.5F;  // m between looks at the ground on the way.
constexpr float kNudge = 0.6F;       // m that a landing may be pushed aside to fit.
constexpr float kTouching = 0.02F;   // m

/// The most of `stride` that does not carry a body past running speed, or past the speed that it has if that is more.
Vec3 within_speed(Vec3 stride, const Mover& mover, const MovementDef& tuning) {
  const Vec3 own = level(mover.velocity) * kTickSeconds;
  return limit_length(own + stride, std::max(glm::length(own), tuning.run * kTickSeconds)) - own;
}

void shift(Tracker& tracker, Vec3 offset) {
  const auto steps = PackedPose::pack({offset}).position;
  if (!tracker.tracked) return;
  for (std::size_t axis = 0; axis < steps.size(); ++axis) {
    tracker.pose.position[axis] = std::int32_t(std::int64_t{tracker.pose.position[axis]} + steps[axis]);
  }
}

/// Returns how far the feet went.
Vec3 walk(Rig& rig, const Obstacles& obstacles) {
  const Vec3 wanted = stride_of(rig.command);
  if (wanted == Vec3(0) || !rig.mover.grounded) return {};
  const Quat facing = rig.space().rotation;
  Mover walker = rig.mover;
  walker.velocity = within_speed(facing * wanted, rig.mover, rig.def->movement) / kTickSeconds;
  Collider(obstacles, *rig.def, walker).move(kTickSeconds);
  walker.velocity = rig.mover.velocity;
  walker.wall = rig.mover.wall;
  const Vec3 gone = level(walker.feet - std::exchange(rig.mover, walker).feet);

  const Vec3 in_rig = level(glm::conjugate(facing) * gone);
  rig.roaming.walked += in_rig;
  for (Tracker* tracker : {&rig.command.head, &rig.command.hands.front(), &rig.command.hands.back()}) {
    shift(*tracker, -in_rig);
  }
  return gone;
}

/// The middle of the capsule's upper end.
Vec3 neck_of(const Capsule& capsule) { return capsule.feet + kUp * (capsule.height - capsule.radius); }

/// Follows a thrown stone until it meets something, or else to the end of the reach and straight down from there.
std::optional<Hit> trace_arc(const Rig& rig, const Pose& hand, const Obstacles& obstacles, std::vector<Vec3>& arc) {
  const float reach = rig.def->movement.teleport - rig.roaming.spent;
  const Vec3 bend = kUp * (square(kArcStep) / rig.def->movement.teleport);
  const auto extend = [&](Vec3 offset) {
    const auto hit = obstacles.cast_ray(arc.back(), offset);
    arc.push_back(hit ? hit->point : arc.back() + offset);
    return hit;
  };
  arc = {hand.position};
  for (Vec3 step = hand.forward() * kArcStep; arc.size() < kArcPoints; step -= bend) {
    const Vec3 out = level(arc.back() + step - rig.mover.feet);
    const Vec3 beyond = out - limit_length(out, reach - kTouching);
    if (const auto hit = extend(step - beyond)) return hit;
    if (beyond != Vec3(0)) break;
  }
  return extend(-kUp * kArcDrop);
}

/// The body could get there by running and jumping straight on: its head passes, and no rise is too high.
bool way_is_open(const Rig& rig, Vec3 landing, const Obstacles& obstacles) {
  const Capsule body = rig.capsule();
  const Vec3 way = landing - body.feet;
  if (!obstacles.cast_sphere(neck_of(body), body.radius * 0.75F, way).empty()) return false;
  const float jump = square(rig.def->movement.jump) / (2 * rig.def->movement.gravity);
  const int looks = static_cast<int>(glm::length(level(way)) / kGroundStep) + 1;
  float reached = body.feet.y;
  for (int look = 1; look <= looks; ++look) {
    const Vec3 above = neck_of(body) + way * (static_cast<float>(look) / static_cast<float>(looks));
    const auto ground = obstacles.cast_ray(above, -kUp * kArcDrop);
    if (ground && ground->point.y > reached + jump) return false;
    if (ground) reached = std::max(reached, ground->point.y);
  }
  return true;
}

std::optional<Vec3> landing_at(const World& world, const Rig& rig, const Hit& hit, const Obstacles& obstacles) {
  const BodyDef& body = rig.def->body;
  if (hit.normal.y < cos_degrees(body.slope)) return std::nullopt;
  const Vec3 resting = hit.point + (hit.normal - kUp) * body.radius;
  const Vec3 feet = place_player(resting, {}, *rig.def, obstacles).feet;
  const auto pinches = [](const Overlap& overlap) { return overlap.depth > kTouching; };
  const bool fits = glm::distance(feet, resting) < kNudge &&
                    std::ranges::none_of(obstacles.overlaps({feet, body.height, body.radius}), pinches);
  if (!fits || hazard_at(world.level, feet) || !way_is_open(rig, feet, obstacles)) return std::nullopt;
  return feet;
}

void aim(const World& world, Rig& rig, const Tracker& tracker, const Obstacles& obstacles) {
  Roaming& roaming = rig.roaming;
  const Pose hand = rig.space() * tracker.pose.unpack();
  if (glm::distance(hand.position, rig.mover.feet) > rig.def->movement.teleport) return;
  const auto hit = trace_arc(rig, hand, obstacles, roaming.aim.arc);
  const bool ready = (rig.mover.grounded || rig.swimming) && roaming.spent < rig.def->movement.teleport;
  const auto landing = hit && ready ? landing_at(world, rig, *hit, obstacles) : std::nullopt;
  roaming.aim.allowed = landing.has_value();
  roaming.landing = landing.value_or(Vec3(0));
}

void jump(World& world, Rig& rig, const Obstacles& obstacles) {
  rig.roaming.spent += glm::length(level(rig.roaming.landing - rig.mover.feet));
  rig.mover = place_player(rig.roaming.landing, {}, *rig.def, obstacles);
  rig.previous_eye = rig.eye_position();
  world.emit({.kind = EventKind::teleport, .id = rig.id, .at = rig.mover.feet});
}

float head_in_wall(const World& world, const Rig& rig) {
  const Capsule body = rig.capsule();
  const Vec3 head = rig.eye_position();
  const Vec3 spine{body.feet.x, std::clamp(head.y, body.feet.y + body.radius, neck_of(body).y), body.feet.z};
  const auto hits = world.level.scenery.cast_sphere(spine, kHeadRadius, head - spine);
  if (hits.empty()) return 0;
  const float depth = glm::dot(spine - head, hits.front().normal) * (1 - hits.front().fraction);
  return std::clamp(depth / kHeadFade, 0.0F, 1.0F);
}

}  // namespace

void Roaming::hash(Hasher& hasher) const { hasher.add(walked, spent, aim.allowed, landing); }

bool roam(World& world, Rig& rig, const Obstacles& obstacles) {
  if (!rig.has_hands) return false;
  Roaming& roaming = rig.roaming;
  const float gone = glm::length(walk(rig, obstacles) + level(rig.mover.velocity) * kTickSeconds);
  roaming.spent = std::max(roaming.spent - std::max(rig.def->movement.run * kTickSeconds - gone, 0.0F), 0.0F);

  const Command& command = rig.command;
  const Tracker& hand = command.held(Button::left_handed) ? command.hands.back() : command.hands.front();
  const bool was_allowed = std::exchange(roaming.aim, {}).allowed;
  if (!hand.tracked) return false;
  if (command.held(Button::teleport)) {
    aim(world, rig, hand, obstacles);
    return false;
  }
  const bool jumps = was_allowed && rig.previous_command.held(Button::teleport) && !command.held(Button::recentred);
  if (jumps) jump(world, rig, obstacles);
  return jumps;
}

void show_roaming(const World& world, const Rig& rig, PlayerView& player) {
  player.walked = rig.roaming.walked;
  player.head_in_wall = rig.head_tracked() ? head_in_wall(world, rig) : 0;
  player.teleport = rig.frozen ? TeleportView{} : rig.roaming.aim;
}

}  // namespace neonhold
