#include "flock/crowd.hpp"

namespace neonhold {
namespace {

constexpr Slot kWayPeriod = 8;        // Ticks: a little over a cell at a run.
constexpr float kStraightRange = 30;  // m within which it looks for a straight way.
constexpr float kSameLevel = 2;       // m. A hopping target is still on the level below it.
constexpr float kFlankUntil = 5;      // m from the target, at which a flanker turns on it.
constexpr int kRouteSteps = 5;
constexpr float kGravity = 12;       // m/s^2
constexpr float kLeastLift = 2.5F;   // m/s
constexpr float kFooting = 0.55F;    // m between its feet and a node that it can stand on.
constexpr float kLeapRange = 30;     // m, level.
constexpr float kLeapOver = 2;       // m above the target.
constexpr float kAirControl = 0.3F;  // Of its acceleration.

bool may_stand_on(const Ground& ground, Node node, const Target& target) {
  if (node == kNoNode) return false;
  const int island = ground.graph().island(node);
  return island == ground.home() || island == target.island();
}

bool straight_way(const Ground& ground, Node node, Vec3 from, Vec3 feet) {
  // The last stretch is left out, since by a wall the target stands on no node.
  const Vec3 offset = level(feet - from);
  const float distance = glm::length(offset);
  if (distance > kStraightRange) return false;
  const Node end = distance < 1 ? node : ground.walk_line(node, from, feet - offset / distance);
  return end != kNoNode && std::abs(ground.height(end) - feet.y) < kSameLevel;
}

/// The level velocity with which a ball that rises at `lift` comes down on a point `offset` away.
Vec3 approach(Vec3 offset, float lift, float radius, float top_speed) {
  constexpr float kLeastSeconds = 0.25F;
  const float fall = std::sqrt(std::max(square(lift) - 2 * kGravity * (offset.y + radius), 0.0F));
  return limit_length(level(offset) / std::max((lift + fall) / kGravity, kLeastSeconds), top_speed);
}

/// Moves a ball for a tick, a level ray and then an upright one. Returns whether it rests on something.
bool move_by_rays(const Clearance& clearance, float radius, Vec3& at, Vec3& velocity) {
  const Scenery& scenery = clearance.scenery();
  const Vec3 step = velocity * kTickSeconds;
  const std::optional<float> floor = scenery.floor_height(at);
  const bool over_floor = floor && at.y > -radius;
  if (over_floor) at.y = std::max(at.y, *floor + radius);
  if (over_floor && clearance.at(at) > radius + glm::length(step)) {
    at += step;
    at.y = std::max(at.y, radius);
    return at.y == radius;
  }
  if (const auto wall = scenery.cast_ray(at, level(step) + unit_or(level(step), kRight) * radius)) {
    const Vec3 away = unit_or(level(wall->normal), Vec3(0));
    velocity -= away * glm::dot(velocity, away);
  } else {
    at += level(step);
  }
  const float down = step.y <= 0 ? 1 : -1;
  const auto surface = scenery.cast_ray(at, kUp * (step.y - down * radius));
  if (!surface) {
    at.y += step.y;
    return false;
  }
  velocity.y = 0;
  if (surface->fraction > 0 && down > 0) at.y = surface->point.y + radius;
  return down > 0;
}

}  // namespace

void Crowd::place(const Bodies& bodies, const Ground& ground, Slot slot) {
  for (Vectors* array : {&walkers_.wish, &walkers_.press}) {
    array->resize(bodies.size());
    array->set(slot, Vec3(0));
  }
  walkers_.node.resize(bodies.size());
  for (auto* array : {&walkers_.ahead, &walkers_.rest, &walkers_.travelled}) {
    array->resize(bodies.size());
    (*array)[slot] = 0;
  }
  const Node node = ground.under(bodies.position[slot] - kUp * def_->radius, 0.05F);
  stand_on(ground, slot, bodies.velocity.y[slot] == 0 ? node : kNoNode);
}

void Crowd::stand_on(const Ground& ground, Slot slot, Node node) {
  walkers_.node[slot] = node;
  if (node != kNoNode) walkers_.rest[slot] = ground.height(node) + def_->radius;
}

void Crowd::knocked(Bodies& bodies, Slot slot) {
  if (bodies.velocity.y[slot] >= kLeastLift) walkers_.node[slot] = kNoNode;
  if (walkers_.node[slot] != kNoNode) bodies.velocity.y[slot] = 0;
}

void Crowd::prepare(const Bodies& bodies, const Hunt& hunt, Jostle& jostle) {
  jostle.add(bodies, def_->radius);
  lures_.clear();
  for (const Target& target : hunt.targets) lures_.push_back({target.body().feet, target.feet_after(def_->lead)});
}

void Crowd::move(Bodies& bodies, const Hunt& hunt, const Jostle& jostle, Slice slice) {
  slice.take_turns(hunt.tick, kWayPeriod, [&](Slot slot) {
    if (bodies.motion[slot] == Motion::hunting) choose_way(bodies, hunt, slot);
  });
  Leftovers leftovers;
  const float acceleration = def_->walk->acceleration * hunt.haste;
  hunt.kernels.walk({bodies, walkers_, jostle, def_->radius, acceleration, hunt.tick}, slice, leftovers);
  for (const Slot slot : leftovers.all()) {
    walkers_.node[slot] == kNoNode ? step_loose(bodies, hunt, slot)
                                   : step_on_surface(bodies, hunt.navigation.ground, slot);
  }
}

// Straight for the lure where the way is open, and otherwise along the ground's flow field.
void Crowd::choose_way(Bodies& bodies, const Hunt& hunt, Slot slot) {
  const Ground& ground = hunt.navigation.ground;
  const Vec3 at = bodies.position[slot];
  const std::size_t index = nearest_target(hunt.targets, at);
  const Target& target = hunt.targets[index];
  if (!may_stand_on(ground, walkers_.node[slot], target)) walkers_.node[slot] = kNoNode;
  const Node node = walkers_.node[slot];
  if (node == kNoNode) {
    choose_loose_way(bodies, hunt, slot, target);
    return;
  }
  bodies.stranded[slot] = 0;
  if (ground.graph().island(node) == ground.home() && try_leap(bodies, hunt, slot, target)) return;

  const Lure& lure = lures_[index];
  const bool flanks = bodies.flanks[slot] != 0 && length_squared(lure[0] - at) > square(kFlankUntil) &&
                      length_squared(lure[1] - at) > square(kSameLevel);
  const Vec3 goal = lure[flanks ? 1 : 0];
  const Vec3 way = straight_way(ground, node, at, goal) ? goal - at : Vec3(target.ground_flow().way(node, kRouteSteps));
  set_wish(slot, unit_or(level(way == Vec3(0) ? lure[0] - at : way), Vec3(0)) * speed(hunt));
}

// Back to the surface if it is right there, and otherwise at the target, over whatever edge is in the way.
void Crowd::choose_loose_way(Bodies& bodies, const Hunt& hunt, Slot slot, const Target& target) {
  const Ground& ground = hunt.navigation.ground;
  const Vec3 at = bodies.position[slot];
  const Vec3 feet = at - kUp * def_->radius;
  const Node beside = ground.nearest(feet, 2);
  const bool returns = bodies.velocity.y[slot] == 0 && may_stand_on(ground, beside, target) &&
                       std::abs(ground.height(beside) - feet.y) < kFooting;
  const Vec3 goal = returns ? ground.centre(beside) : target.body().feet;
  set_wish(slot, approach(goal - at, bodies.velocity.y[slot], def_->radius, speed(hunt)));
  note_stranded(bodies, slot, hunt.navigation.clearance.hides(at, target.body().centre()), kWayPeriod);
}

// Returns whether it leaps, or backs off in order to.
bool Crowd::try_leap(Bodies& bodies, const Hunt& hunt, Slot slot, const Target& target) {
  if (!target.perched()) return false;
  const Vec3 at = bodies.position[slot];
  const Vec3 offset = target.body().feet - at;
  const float distance = glm::length(level(offset));
  const float height = std::max(offset.y, 0.0F) + kLeapOver;
  const float lift = std::sqrt(2 * kGravity * height);
  if (lift > def_->walk->leap || distance > kLeapRange) return false;

  const Vec3 toward = unit_or(level(offset), kRight);
  const auto covered = [&](float ahead) {
    const Vec3 point = at + toward * ahead;
    return hunt.navigation.clearance.hides(point, point + kUp * height);
  };
  const float run_up = 2 + 0.4F * height;  // m that it drifts while it rises.
  if (covered(0) || covered(std::min(0.6F * run_up, distance))) {
    set_wish(slot, -toward * speed(hunt));
    return true;
  }
  const bool at_edge = covered(std::min(run_up, distance));  // Of a wall or an eave, which it must first rise past.
  if (!at_edge && distance > speed(hunt) * lift / kGravity) return false;
  bodies.velocity.set(slot, kUp * lift + (at_edge ? Vec3(0) : approach(offset, lift, def_->radius, speed(hunt))));
  knocked(bodies, slot);
  return true;
}

// One axis at a time, so that it slides along an edge of the surface.
void Crowd::step_on_surface(Bodies& bodies, const Ground& ground, Slot slot) {
  Node node = walkers_.node[slot];
  const auto step = [&](float& coordinate, float& velocity, int forward) {
    const float next = coordinate + velocity * kTickSeconds;
    if (std::floor(next / Ground::kCell) != std::floor(coordinate / Ground::kCell)) {
      const Node onward = ground.graph().link(node, velocity > 0 ? forward : forward ^ 1);
      if (onward == kNoNode) {
        velocity = 0;
        return;
      }
      node = onward;
    }
    coordinate = next;
  };
  step(bodies.position.x[slot], bodies.velocity.x[slot], 0);
  step(bodies.position.z[slot], bodies.velocity.z[slot], 2);
  stand_on(ground, slot, node);
}

void Crowd::step_loose(Bodies& bodies, const Hunt& hunt, Slot slot) {
  Vec3 at = bodies.position[slot];
  Vec3 velocity = bodies.velocity[slot];
  const Vec3 change = walkers_.wish[slot] - walkers_.press[slot] * def_->walk->speed - level(velocity);
  velocity += limit_length(level(change), kAirControl * def_->walk->acceleration * kTickSeconds);
  velocity.y = std::max(velocity.y - kGravity * kTickSeconds, -kTopSpeed);
  if (move_by_rays(hunt.navigation.clearance, def_->radius, at, velocity)) {
    velocity.y = 0;
    const Ground& ground = hunt.navigation.ground;
    const Node node = ground.under(at - kUp * def_->radius, kFooting);
    if (may_stand_on(ground, node, hunt.targets[nearest_target(hunt.targets, at)])) stand_on(ground, slot, node);
  }
  bodies.position.set(slot, at);
  bodies.velocity.set(slot, velocity);
}

void Crowd::hash(Hasher& hasher) const {
  walkers_.wish.hash(hasher);
  walkers_.press.hash(hasher);
  hasher.add(walkers_.ahead, walkers_.node, walkers_.rest, walkers_.travelled);
}

}  // namespace neonhold
