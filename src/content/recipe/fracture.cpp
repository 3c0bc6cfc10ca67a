#include "content/recipe/fracture.hpp"

#include <algorithm>
#include <format>

#include "content/recipe/convex.hpp"
#include "content/recipe/limits.hpp"
#include "core/random.hpp"

namespace neonhold::recipe {
namespace {

constexpr std::size_t kMaxBrokenSolids = 32;
constexpr int kCandidates = 4;  // More makes the pieces more alike in size.

struct Fracture {
  int pieces = 8;
  int seed = 0;
  float missing = 0.3F;
  float slant = 0;  // How much higher the break runs for each metre along x.
  float shift = 0;  // m that a piece may slip.
};

/// Each is the loneliest of a few random points.
std::vector<Vec3> cell_centres(const Bounds& bounds, int count, Random& random) {
  std::vector<Vec3> centres;
  while (std::ssize(centres) < count) {
    Vec3 best{0};
    float best_room = -1;
    for (int i = 0; i < kCandidates; ++i) {
      const Vec3 point = glm::mix(bounds.low, bounds.high, Vec3{random.unit(), random.unit(), random.unit()});
      float room = kInfinity;
      for (const Vec3 other : centres) room = std::min(room, length_squared(point - other));
      if (room > best_room) best = point;
      best_room = std::max(best_room, room);
    }
    centres.push_back(best);
  }
  return centres;
}

Polyhedron cell(Polyhedron body, Vec3 centre, std::vector<Vec3> centres) {
  // The nearest cut off the most, and leave the rest nothing to do.
  std::ranges::stable_sort(centres, {}, [&](Vec3 other) { return length_squared(other - centre); });
  for (const Vec3 other : centres) {
    if (other != centre) clip(body, (centre + other) / 2.0F, unit_or(other - centre, kUp));
  }
  return body;
}

std::vector<Shell> shatter(const Shell& whole, const Fracture& fracture) {
  Bounds bounds;
  std::vector<Polyhedron> bodies;
  for (const Solid& solid : whole.solids) {
    for (const Vec3 point : solid.points) bounds.include(point);
    bodies.push_back(convex_hull(solid.points));
  }
  Random random(fracture.seed);
  std::vector<Vec3> centres = cell_centres(bounds, fracture.pieces, random);
  std::ranges::stable_sort(centres, {}, [&](Vec3 centre) { return centre.y - fracture.slant * centre.x; });
  const auto kept = std::lround(static_cast<float>(fracture.pieces) * (1 - fracture.missing));

  std::vector<Shell> shards;
  for (const Vec3 centre : std::span(centres).first(std::max(kept, 1L))) {
    const Vec3 slip = random.in_disc() * fracture.shift;
    for (const Polyhedron& body : bodies) {
      Polyhedron shard = cell(body, centre, centres);
      for (std::vector<Vec3>& side : shard) std::ranges::for_each(side, [&](Vec3& corner) { corner += slip; });
      if (!shard.empty()) shards.push_back(shell_of(shard));
    }
  }
  return shards;
}

}  // namespace

std::vector<Shell> read_fracture(Fields& fields, const Shell& whole) {
  Fracture fracture;
  fields.read("pieces", fracture.pieces, {2, 64, ""});
  fields.read("seed", fracture.seed, kSeed);
  fields.read("missing", fracture.missing, kFraction);
  fields.read("slant", fracture.slant, {-100, 100, ""});
  fields.read("shift", fracture.shift, {0, 10, "m"});
  const auto too_fine = [](const Solid& solid) { return solid.points.size() > kMaxHullPoints; };
  if (whole.solids.size() > kMaxBrokenSolids || std::ranges::any_of(whole.solids, too_fine)) {
    fields.fail({}, std::format("a fractured shape is over the limit of {} convex pieces of {} corners each",
                                kMaxBrokenSolids, kMaxHullPoints));
  }
  return shatter(whole, fracture);
}

}  // namespace neonhold::recipe
