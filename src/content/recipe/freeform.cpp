#include <algorithm>

#include "content/recipe/convex.hpp"
#include "content/recipe/primitives.hpp"
#include "core/random.hpp"

namespace neonhold::recipe {
namespace {

constexpr float kSharpestBend = -0.87F;  // The cosine of 150 degrees.

/// A cross-section, and its scale at each point of a path.
struct Sweep {
  std::vector<Vec3> path;
  Outline outline;
  std::vector<Vec2> scales;

  [[nodiscard]] Section section(std::size_t i, Vec3 across, Vec3 up) const {
    Section points;
    for (const Vec2 p : outline.points)
      points.push_back(path[i] + across * (p.x * scales[i].x) + up * (p.y * scales[i].y));
    return points;
  }
};

Vec2 extent(const Outline& outline) {
  Bounds bounds;
  for (const Vec2 point : outline.points) bounds.include({point, 0});
  return Vec2(bounds.high - bounds.low);
}

std::vector<Vec2> read_scales(Fields& fields, const Outline& outline, std::size_t count) {
  fields.require_one_of({"radius", "radii", "sizes"});
  std::vector<Vec2> scales;
  for (const float radius : read_or(fields, "radii", std::vector<float>(), kLengthOrZero)) scales.emplace_back(radius);
  for (const Vec2 size : read_or(fields, "sizes", std::vector<Vec2>(), kLengthOrZero)) {
    scales.push_back(size / extent(outline));
  }
  const Vec2 even(read_or(fields, "radius", 1.0F, kLength));
  if (scales.size() <= 1) scales.assign(count, scales.empty() ? even : Vec2(scales[0]));
  if (scales.size() != count) {
    fields.fail(fields.has("radii") ? "radii" : "sizes",
                std::format("the path has {} points but {} radii or sizes", count, scales.size()));
  }
  return scales;
}

Sweep read_sweep(Fields& fields, std::string_view key) {
  Sweep sweep{read_points<Vec3>(fields, key, 2)};
  sweep.outline = fields.has("section") ? outline_or_fail(fields, "section", read_points<Vec2>(fields, "section", 3))
                                        : regular_outline(read_sides(fields, 6));
  sweep.scales = read_scales(fields, sweep.outline, sweep.path.size());
  return sweep;
}

std::vector<Vec3> leg_directions(Fields& fields, std::span<const Vec3> path) {
  std::vector<Vec3> legs;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Vec3 leg = unit_or(path[i] - path[i - 1], Vec3(0));
    if (leg == Vec3(0)) fields.fail("limb", "limb has the same point twice in a row");
    if (i > 1 && glm::dot(leg, legs.back()) < kSharpestBend) fields.fail("limb", "limb bends by over 150 degrees");
    legs.push_back(leg);
  }
  return legs;
}

Shell hull_or_fail(Fields& fields, std::string_view key, std::span<const Vec3> points) {
  const Polyhedron body = convex_hull(points);
  if (body.empty()) fields.fail(key, std::format("the points of {} lie in one plane", key));
  return shell_of(body);
}

}  // namespace

Shell read_limb(Fields& fields) {
  const Sweep sweep = read_sweep(fields, "limb");
  const std::vector<Vec3> legs = leg_directions(fields, sweep.path);
  Vec3 across = unit_or(glm::cross(legs[0], kUp), kRight);
  Vec3 up = glm::cross(across, legs[0]);
  std::vector<Section> sections{sweep.section(0, across, up)};
  for (std::size_t i = 1; i < sweep.path.size(); ++i) {
    // Each joint is a mitre, and the next leg is this one's mirror image in it, so nothing twists.
    const Vec3 leg = legs[i - 1];
    const Vec3 mitre = glm::normalize(leg + legs[std::min(i, legs.size() - 1)]);
    const auto onto_mitre = [&](Vec3 v) { return v - leg * (glm::dot(v, mitre) / glm::dot(leg, mitre)); };
    sections.push_back(sweep.section(i, onto_mitre(across), onto_mitre(up)));
    across = glm::reflect(across, mitre);
    up = glm::reflect(up, mitre);
  }
  return skin(sweep.outline, std::move(sections));
}

Shell read_loft(Fields& fields) {
  const Sweep sweep = read_sweep(fields, "loft");
  const Vec3 run = sweep.path.back() - sweep.path.front();
  const Vec3 reach = glm::abs(run);
  int axis = reach.x > reach.z ? 0 : 2;
  if (reach.y >= reach[axis]) axis = 1;
  std::vector<Section> sections;
  for (std::size_t i = 0; i < sweep.path.size(); ++i) {
    if (i > 0 && (sweep.path[i] - sweep.path[i - 1])[axis] * run[axis] <= 0) {
      fields.fail("loft", std::format("each point of this loft must lie further along {} than the last", "xyz"[axis]));
    }
    sections.push_back(sweep.section(i, axis == 0 ? -kForward : kRight, axis == 1 ? -kForward : kUp));
  }
  return skin(sweep.outline, std::move(sections));
}

Shell read_hull(Fields& fields) {
  return hull_or_fail(fields, "hull", read_points<Vec3>(fields, "hull", 4, kMaxHullPoints));
}

Shell read_rock(Fields& fields) {
  const float radius = read_or(fields, "rock", 1.0F, kLength);
  const int corners = read_or(fields, "corners", 12, {6, kMaxHullPoints, ""});
  const float rough = read_or(fields, "rough", 0.25F, {0, 0.5, ""});
  Random random(read_or(fields, "seed", 0, kSeed));
  std::vector<Vec3> points;
  for (int i = 0; i < corners; ++i) {
    const float y = 1 - (2 * static_cast<float>(i) + 1) / static_cast<float>(corners);
    const float degrees = kGoldenAngle * static_cast<float>(i);
    const Vec3 even = Vec3(sin_degrees(degrees), 0, cos_degrees(degrees)) * std::sqrt(1 - y * y) + kUp * y;
    points.push_back((even + random.in_ball() * rough) * radius);
  }
  return hull_or_fail(fields, "rock", points);
}

std::vector<Vec3> read_line(Fields& fields) {
  std::vector<Vec3> path = read_points<Vec3>(fields, "line", 2);
  bool closed = false;
  fields.read("closed", closed);
  if (closed) path.push_back(path.front());
  return path;
}

}  // namespace neonhold::recipe
