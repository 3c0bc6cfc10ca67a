#include "game/player/collider.hpp"

namespace neonhold {
namespace {

constexpr float kTouching = 0.01F;  // m within which a wall counts as touched.
constexpr float kFree = 1e-4F;      // m of overlap that is left alone.
constexpr float kSlack = 0.01F;     // m, on every height that is compared.
constexpr float kLevel = 0.99999F;  // A normal's y.
constexpr float kUpright = 0.01F;   // A normal's y.
constexpr float kOverhead = 0.2F;   // The level part of a normal, below which no sideways push helps.
constexpr int kMostPushes = 8;

void clip(Vec3& velocity, Vec3 normal) { velocity -= normal * std::min(glm::dot(velocity, normal), 0.0F); }

}  // namespace

Collider::Collider(const Obstacles& obstacles, const RigDef& rig, Mover& mover)
    : obstacles_(obstacles), rig_(rig), mover_(mover), least_up_(cos_degrees(rig.body.slope) - 1e-3F) {}

void Collider::move(float seconds) {
  mover_.wall = Vec3(0);
  const float steps = std::floor(glm::length(mover_.velocity) * seconds / (rig_.body.radius / 2)) + 1;
  for (int step = 0; step < static_cast<int>(steps); ++step) {
    const Vec3 offset = mover_.true_velocity() * (seconds / steps);
    mover_.grounded ? walk(offset) : fly(offset);
  }
}

void Collider::settle() {
  fly(Vec3(0));
  mover_.support = mover_.feet.y;
  if (mover_.velocity.y <= 0) stick_to_ground(2 * kSlack, mover_.feet.y);
}

/// Deepest first. A negative depth is a near touch.
std::vector<Overlap> Collider::overlaps() const {
  std::vector<Overlap> found = obstacles_.overlaps(mover_.capsule(rig_.body).grown(kTouching));
  for (Overlap& overlap : found) overlap.depth -= kTouching;
  return found;
}

void Collider::walk(Vec3 offset) {
  const Mover before = mover_;
  Fit fit = Fit::stuck;
  for (const bool climbs : {true, false}) {  // A step under a low roof is a wall.
    mover_.feet += offset;
    fit = fit_walking(climbs);
    if (fit == Fit::free) break;
    mover_ = before;
    if (fit == Fit::thrown) break;
  }
  if (fit == Fit::stuck) {
    mover_.velocity = Vec3(0);
  } else if (fit == Fit::thrown) {
    mover_.velocity = mover_.true_velocity();
    mover_.grounded = false;
    fly(offset);
  } else if (stick_to_ground(rig_.body.step, before.feet.y)) {
    mover_.eye_offset -= mover_.feet.y - before.feet.y - offset.y;
  } else {
    mover_.velocity.y = std::min(mover_.true_velocity().y, 0.0F);  // The top of a ramp launches nobody.
    mover_.grounded = false;
  }
}

Collider::Fit Collider::fit_walking(bool climbs) {
  for (int push = 0; push <= kMostPushes; ++push) {
    const std::vector<Overlap> found = overlaps();
    if (found.empty() || found[0].depth <= (push < kMostPushes ? kFree : kSlack)) return Fit::free;
    const Overlap& deepest = found[0];
    const auto top = footing(deepest.point, deepest.normal, mover_.support);
    const float lift = top && (climbs || walkable(deepest.normal)) ? lift_onto(deepest, *top) : 0;
    if (lift > 0) {
      mover_.feet.y += lift;
      continue;
    }
    const float sideways = glm::length(level(deepest.normal));
    if (sideways < kOverhead) break;
    const Vec3 away = level(deepest.normal) / sideways;
    // Faster than anyone runs, a steep face is a ramp to slide up. Slower, it is a wall.
    const bool fast = -glm::dot(mover_.velocity, away) > 1.1F * rig_.movement.sprint;
    if (fast && deepest.normal.y > 5 * kUpright) return Fit::thrown;
    mover_.feet += away * (deepest.depth / sideways);
    clip(mover_.velocity, away);
    mover_.wall = away;
  }
  return Fit::stuck;
}

bool Collider::stick_to_ground(float reach, float previous_height) {
  const float radius = rig_.body.radius;
  const float start = mover_.feet.y + 2 * kSlack;
  const float drop = reach + 3 * kSlack;
  std::optional<float> first;
  for (const Hit& hit : obstacles_.cast_sphere({mover_.feet.x, start + radius, mover_.feet.z}, radius, -kUp * drop)) {
    if (hit.normal.y < kUpright) continue;
    if (!first) first = hit.fraction;
    if ((hit.fraction - *first) * drop > 5 * kSlack) break;  // It would rest on a steep face well before this.
    const float height = hit.normal.y > kLevel ? hit.point.y : start - hit.fraction * drop;
    const auto top = footing(hit.point, hit.normal, mover_.support);
    const bool rolls_off = !walkable(hit.normal) && height < previous_height - 10 * kFree && !floor_within_step(height);
    if (!top || rolls_off) continue;
    mover_.feet.y = height;
    stand(*top);
    return true;
  }
  return false;
}

void Collider::fly(Vec3 offset) {
  mover_.feet += offset;
  std::vector<Overlap> found = overlaps();
  for (int push = 0; push < kMostPushes && !found.empty() && found[0].depth > kFree; ++push) {
    meet_in_air(found[0]);
    found = overlaps();
  }
  for (const Overlap& overlap : found) {
    if (!walkable(overlap.normal)) touch_wall(overlap.normal);
  }
}

void Collider::meet_in_air(const Overlap& overlap) {
  // Close over the ground an edge is still a step, so that stairs can be hopped up.
  const auto support = walkable(overlap.normal) ? overlap.point.y : floor_within_step(mover_.feet.y);
  const auto top = support ? footing(overlap.point, overlap.normal, *support) : std::nullopt;
  if (const float lift = top ? lift_onto(overlap, *top) : 0; lift > 0) {
    mover_.feet.y += lift;
    if (!walkable(overlap.normal)) mover_.eye_offset -= lift;
    if (glm::dot(mover_.velocity, top->normal) > 0) return;
    if (!mover_.grounded) landing_ = std::max(-mover_.velocity.y, 0.0F);
    stand(*top);
    return;
  }
  // An edge would kick the round foot upward, so it pushes only sideways.
  const Vec3 sideways = overlap.normal.y > kUpright ? unit_or(level(overlap.normal), kUp) : overlap.normal;
  const Vec3 way_out = face_at(overlap).value_or(sideways);
  mover_.feet += way_out * (overlap.depth / glm::dot(way_out, overlap.normal));
  clip(mover_.velocity, way_out);
  if (mover_.velocity.y < 0) clip(mover_.velocity, overlap.normal);
  if (mover_.grounded) mover_.velocity.y = 0;
}

void Collider::touch_wall(Vec3 normal) {
  if (glm::length(level(normal)) < kOverhead) return;
  const Vec3 away = glm::normalize(level(normal));
  wedged_ = wedged_ || (normal.y > kUpright && glm::dot(away, mover_.wall) < 0);
  mover_.wall = away;
}

void Collider::stand(const Footing& on) {
  mover_.grounded = true;
  mover_.ground_normal = on.normal.y > kLevel ? kUp : on.normal;
  mover_.support = on.height;
  mover_.velocity.y = 0;
}

/// The walkable surface at a contact, or just behind and at most a step above it.
std::optional<Collider::Footing> Collider::footing(Vec3 point, Vec3 normal, float support) const {
  if (normal.y > kLevel) return Footing{kUp, point.y};
  const float highest = walkable(normal) ? point.y + 5 * kSlack : support + rig_.body.step + kSlack;
  if (normal.y < -kUpright || point.y > highest) return std::nullopt;
  const Vec3 inward = -glm::normalize(level(normal));
  for (const float depth : {0.01F, 0.12F, 0.3F}) {  // m. The deeper ones find the top of a leaning block.
    const Vec3 from = level(point + inward * depth) + kUp * highest;
    const auto hit = obstacles_.cast_ray(from, kUp * (point.y - 3 * kSlack - highest));
    if (!hit || hit->fraction == 0) break;
    if (walkable(hit->normal)) return Footing{hit->normal, std::min(hit->point.y, point.y + rig_.body.step)};
    if (walkable(normal)) break;
  }
  return walkable(normal) ? std::optional(Footing{normal, point.y}) : std::nullopt;
}

std::optional<float> Collider::floor_within_step(float height) const {
  const Vec3 from = level(mover_.feet) + kUp * (height + rig_.body.radius);
  const auto hit = obstacles_.cast_ray(from, -kUp * (rig_.body.radius + rig_.body.step));
  return hit && walkable(hit->normal) ? std::optional(hit->point.y) : std::nullopt;
}

/// How far to rise so as to rest on it.
float Collider::lift_onto(const Overlap& overlap, const Footing& top) const {
  const float along_face = overlap.depth / std::max(overlap.normal.y, 1e-6F);
  if (walkable(overlap.normal)) return along_face;
  const float radius = rig_.body.radius;
  const float sag =
      radius - std::sqrt(std::max(square(radius) - length_squared(level(overlap.point - mover_.feet)), 0.0F));
  return std::min(along_face, top.height - sag - mover_.feet.y);
}

/// The normal of the face that it touches. None on an edge.
std::optional<Vec3> Collider::face_at(const Overlap& overlap) const {
  const auto hit = obstacles_.cast_ray(overlap.point + overlap.normal * kSlack, overlap.normal * (-3 * kSlack));
  return hit && glm::dot(hit->normal, overlap.normal) > 0.999F ? std::optional(hit->normal) : std::nullopt;
}

}  // namespace neonhold
