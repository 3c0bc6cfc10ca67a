#include "flock/flock.hpp"

namespace neonhold {
namespace {

constexpr Slot kLookPeriod = 16;  // Ticks: about a metre of flight.
constexpr Slot kGoalPeriod = 32;  // Ticks.
constexpr float kLookSeconds = 0.5F;
constexpr float kArrived = 1.5F;  // m. A target by a wall is in no free cell.
constexpr int kRouteSteps = 3;
constexpr float kBodyMargin = 0.2F;  // m kept from scenery by a boid that flies by rays.

const std::array<Vec3, 24>& escape_directions() {
  static const auto directions = [] {
    std::array<Vec3, 24> sphere;
    for (std::size_t i = 0; i < sphere.size(); ++i) {
      const auto turn = static_cast<float>(i);
      const float y = 1 - (2 * turn + 1) / sphere.size();
      const float radius = std::sqrt(1 - y * y);
      sphere[i] = {radius * cos_degrees(turn * kGoldenAngle), y, radius * sin_degrees(turn * kGoldenAngle)};
    }
    return sphere;
  }();
  return directions;
}

/// The clear direction that is most like `preferred`, or else the least blocked.
Vec3 best_escape(const Clearance& clearance, Vec3 at, Vec3 preferred, float distance) {
  constexpr int kMostTries = 12;
  constexpr float kTried = -kInfinity;
  const auto& directions = escape_directions();
  std::array<float, 24> scores{};
  for (std::size_t i = 0; i < scores.size(); ++i) {
    scores[i] = at.y + directions[i].y * distance > 0 ? glm::dot(directions[i], preferred) : kTried;
  }
  Vec3 best = -preferred;
  float best_run = 0;
  for (int tries = 0; tries < kMostTries && best_run < distance; ++tries) {
    const std::size_t i = std::ranges::max_element(scores) - scores.begin();
    scores[i] = kTried;
    const float run = clearance.free_run(at, directions[i], distance);
    if (run <= best_run) continue;
    best = directions[i];
    best_run = run;
  }
  return best;
}

/// Moves along each axis that stays in free cells, and stops along the others.
void slide_by_cells(const Clearance& clearance, Vec3& at, Vec3& velocity) {
  for (int axis = 0; axis < 3; ++axis) {
    Vec3 next = at;
    next[axis] += velocity[axis] * kTickSeconds;
    if (clearance.at(next) > 0) {
      at = next;
    } else {
      velocity[axis] = 0;
    }
  }
}

void slide_by_rays(const Scenery& scenery, Vec3& at, Vec3& velocity) {
  for (int tries = 0; tries < 2; ++tries) {
    const Vec3 step = velocity * kTickSeconds;
    const auto hit = scenery.cast_ray(at, step + unit_or(step, kUp) * kBodyMargin);
    if (!hit) {
      at += step;
      return;
    }
    velocity -= hit->normal * (1.1F * glm::dot(velocity, hit->normal));  // A slight bounce carries it clear.
  }
}

}  // namespace

Flock::Flock(const EnemyDef& def, std::unique_ptr<SumsDevice> device)
    : def_(&def), neighbours_(def.fly->sight, def.fly->personal_space, std::move(device)) {}

void Flock::place(const Bodies& bodies, Slot slot) {
  for (Vectors* array : {&boids_.goal, &boids_.escape, &boids_.thrust, &boids_.lean}) {
    array->resize(bodies.size());
    array->set(slot, Vec3(0));
  }
  boids_.goal.set(slot, bodies.position[slot] + bodies.velocity[slot]);
}

void Flock::prepare(const Bodies& bodies, const Hunt& hunt) {
  neighbours_.advance(bodies, hunt.tick);
  lures_.clear();
  for (const Target& target : hunt.targets) {
    lures_.push_back({target.hover_point(target.body().feet, def_->fly->altitude),
                      target.hover_point(target.feet_after(def_->lead), def_->fly->altitude)});
  }
}

void Flock::move(Bodies& bodies, const Hunt& hunt, Slice slice) {
  const Clearance& clearance = hunt.navigation.clearance;
  slice.take_turns(hunt.tick, kGoalPeriod, [&](Slot slot) {
    if (bodies.motion[slot] != Motion::still) choose_goal(bodies, hunt, slot);
  });
  slice.take_turns(hunt.tick, kLookPeriod, [&](Slot slot) {
    if (bodies.motion[slot] != Motion::still) look_ahead(bodies, clearance, slot);
  });

  Leftovers blocked;
  const auto seconds = static_cast<float>(to_seconds(hunt.tick));
  hunt.kernels.fly({bodies, boids_, neighbours_, *def_->fly, hunt.navigation, hunt.haste, seconds}, slice, blocked);
  for (const Slot slot : blocked.all()) {
    Vec3 at = bodies.position[slot];
    Vec3 velocity = bodies.velocity[slot];
    // Only the few that are driven may leave the free cells, to follow a target into a gap.
    if (bodies.motion[slot] == Motion::driven || clearance.at(at) == 0) {
      slide_by_rays(clearance.scenery(), at, velocity);
    } else {
      slide_by_cells(clearance, at, velocity);
    }
    bodies.position.set(slot, at);
    bodies.velocity.set(slot, velocity);
  }
}

// Straight for the lure where the way is open, and otherwise along the air's flow field.
void Flock::choose_goal(Bodies& bodies, const Hunt& hunt, Slot slot) {
  const Vec3 at = bodies.position[slot];
  const std::size_t target = nearest_target(hunt.targets, at);
  Vec3 goal = lures_[target][bodies.flanks[slot]];
  const float distance = glm::distance(at, goal) - kArrived;
  bool stranded = false;
  if (hunt.navigation.clearance.free_run(at, unit_or(goal - at, kUp), distance) < distance) {
    const Air& air = hunt.navigation.air;
    const Node node = air.near(at);
    const Vec3 way = node == kNoNode ? Vec3(0) : Vec3(hunt.targets[target].air_flow().way(node, kRouteSteps));
    if (way != Vec3(0)) goal = air.centre(node) + way * Air::kCell;
    stranded = way == Vec3(0) && (node == kNoNode || air.graph().island(node) != air.home());
  }
  boids_.goal.set(slot, goal);
  note_stranded(bodies, slot, stranded, kGoalPeriod);
}

void Flock::look_ahead(const Bodies& bodies, const Clearance& clearance, Slot slot) {
  const Vec3 at = bodies.position[slot];
  const Vec3 velocity = bodies.velocity[slot];
  const Vec3 heading = unit_or(velocity, kUp);
  const float distance = std::max(glm::length(velocity), def_->fly->min_speed + 1) * kLookSeconds;
  const float run = clearance.free_run(at, heading, distance);
  Vec3 escape(0);
  if (run < distance) {
    const Vec3 preferred = heading + unit_or(boids_.goal[slot] - at, heading);
    // Inside a cell that is not free, every way looks blocked: the rays that it then flies by turn it.
    if (run > 0) escape = (best_escape(clearance, at, preferred, distance) - heading) * (1.5F - run / distance);
  }
  boids_.escape.set(slot, escape);
}

void Flock::hash(Hasher& hasher) const {
  for (const Vectors* array : {&boids_.goal, &boids_.escape, &boids_.thrust, &boids_.lean}) array->hash(hasher);
  neighbours_.hash(hasher);
}

}  // namespace neonhold
