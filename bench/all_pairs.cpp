#include "bench/all_pairs.hpp"

#include "core/random.hpp"
#include "core/tick.hpp"

namespace neonhold::bench {
namespace {

constexpr int kBoids = 1024;
constexpr int kPasses = 300;
constexpr float kSight = 2.5F;
constexpr float kPersonalSpace = 1;
constexpr float kBall = 5.6F;  // m. At this radius a boid has about 70 neighbours.

struct Boid {
  Vec3 position;
  Vec3 velocity;
};

struct Sums {
  Vec3 heading;
  Vec3 centre;
  Vec3 away;
  int count = 0;
};

Sums look_around(const std::vector<Boid>& boids, const Boid& self) {
  Sums sums;
  for (const Boid& other : boids) {
    const Vec3 offset = other.position - self.position;
    const float squared = length_squared(offset);
    if (squared >= square(kSight) || &other == &self) continue;
    ++sums.count;
    sums.heading += other.velocity;
    sums.centre += offset;
    if (squared < square(kPersonalSpace)) sums.away -= offset / squared;
  }
  return sums;
}

/// Between passes the boids swirl, as a flock does, so the processor cannot learn one pass's branches by heart.
void swirl(std::vector<Boid>& boids, const std::vector<Sums>& sums) {
  for (std::size_t i = 0; i < boids.size(); ++i) {
    Boid& boid = boids[i];
    const float radius = glm::length(boid.position);
    const Vec3 steered = boid.velocity + (sums[i].heading + sums[i].centre + sums[i].away) * 1e-4F;
    const Vec3 outward = boid.position / radius;
    boid.velocity = unit_or(steered - outward * glm::dot(steered, outward), kUp) * 6.0F;
    boid.position = glm::normalize(boid.position + boid.velocity * kTickSeconds) * radius;
  }
}

}  // namespace

AllPairs time_all_pairs() {
  Random random(1);
  std::vector<Boid> boids(kBoids);
  for (Boid& boid : boids) boid = {random.in_ball() * kBall, random.in_ball()};
  std::vector<Sums> sums(kBoids);
  AllPairs result;
  for (int pass = 0; pass < kPasses; ++pass) {
    result.milliseconds.time([&] {
      for (int i = 0; i < kBoids; ++i) sums[i] = look_around(boids, boids[i]);
    });
    for (const Sums& each : sums) result.neighbours += each.count / static_cast<double>(kBoids * kPasses);
    swirl(boids, sums);
  }
  return result;
}

}  // namespace neonhold::bench
