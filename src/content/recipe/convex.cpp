#include "content/recipe/convex.hpp"

#include <algorithm>
#include <cstdint>

#include "content/recipe/limits.hpp"

namespace neonhold::recipe {
namespace {

constexpr float kFlatness = 2e-6F;  // Of a body's size: points this near a plane lie in it.
constexpr float kSnap = 2e-4F;      // m. A cut this near a corner goes through the corner.

template <class Measure>
Vec3 farthest(std::span<const Vec3> points, const Measure& measure) {
  return *std::ranges::max_element(points, {}, measure);
}

/// The points' extent across their flattest direction, or up to a few times that.
float thickness(std::span<const Vec3> points) {
  if (points.size() < 4) return 0;
  const Vec3 a = farthest(points, [&](Vec3 p) { return length_squared(p - points[0]); });
  const Vec3 along = unit_or(farthest(points, [&](Vec3 p) { return length_squared(p - a); }) - a, Vec3(0));
  const Vec3 c = farthest(points, [&](Vec3 p) { return length_squared(glm::cross(along, p - a)); });
  const Vec3 across = unit_or(glm::cross(along, c - a), Vec3(0));
  const auto height = [&](Vec3 p) { return glm::dot(across, p - a); };
  const auto [low, high] = std::ranges::minmax(points, {}, height);
  return height(high) - height(low);
}

/// A bit for each point in the plane, or none if a point lies beyond it.
std::uint64_t touching(std::span<const Vec3> points, Vec3 origin, Vec3 normal, float tolerance) {
  std::uint64_t mask = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const float height = glm::dot(normal, points[i] - origin);
    if (height > tolerance) return 0;
    if (height >= -tolerance) mask |= std::uint64_t{1} << i;
  }
  return mask;
}

/// Gift wrapping of the points in `mask`, which lie in one plane. Points along a side are left out.
std::vector<Vec3> wrap(std::span<const Vec3> points, std::uint64_t mask, Vec3 normal, float tolerance) {
  std::vector<Vec3> flat;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if ((mask >> i & 1) != 0) flat.push_back(points[i]);
  }
  std::vector<Vec3> side;
  Vec3 corner = farthest(flat, [&](Vec3 p) { return length_squared(p - flat[0]); });
  while (!std::ranges::contains(side, corner)) {
    side.push_back(corner);
    for (const Vec3 point : flat) {
      const Vec3 best = corner - side.back();
      const Vec3 other = point - side.back();
      const float left = glm::dot(normal, glm::cross(best, other));
      const float slack = tolerance * glm::length(best);
      if (left < -slack || (left <= slack && length_squared(other) > length_squared(best))) corner = point;
    }
  }
  return side;
}

struct Support {
  std::uint64_t mask;
  Vec3 normal;
};

/// Keeps the planes that touch the most points: one that touches only some of another's is the same side or an edge.
void note_support(std::vector<Support>& supports, const Support& found) {
  const auto covers = [](const Support& outer, const Support& inner) { return (inner.mask & ~outer.mask) == 0; };
  if (found.mask == 0 || std::ranges::any_of(supports, [&](const Support& old) { return covers(old, found); })) return;
  std::erase_if(supports, [&](const Support& old) { return covers(found, old); });
  supports.push_back(found);
}

/// Tries the plane through every three points, which is quick for so few and copes with many in one plane.
std::vector<Support> supporting_planes(std::span<const Vec3> points, float size) {
  std::vector<Support> supports;
  for (std::size_t a = 0; a < points.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      for (std::size_t c = 0; c < b; ++c) {
        const Vec3 normal = unit_or(glm::cross(points[b] - points[a], points[c] - points[a]) / square(size), Vec3(0));
        if (normal == Vec3(0)) continue;
        note_support(supports, {touching(points, points[a], normal, kFlatness * size), normal});
        note_support(supports, {touching(points, points[a], -normal, kFlatness * size), -normal});
      }
    }
  }
  return supports;
}

struct Plane {
  Vec3 point;
  Vec3 normal;

  [[nodiscard]] float height(Vec3 p) const { return glm::dot(normal, p - point); }
  [[nodiscard]] bool cuts_off(Vec3 p) const { return height(p) > kSnap; }
  [[nodiscard]] Vec3 crossing(Vec3 kept, Vec3 lost) const {
    const float depth = -height(kept);
    return depth <= kSnap ? kept : glm::mix(kept, lost, depth / (depth + height(lost)));
  }
};

/// A side of the new face that a cut leaves.
struct Seam {
  Vec3 from{0};
  Vec3 to{0};
};

Seam clip_side(std::vector<Vec3>& side, const Plane& plane) {
  Seam seam;
  if (std::ranges::none_of(side, [&](Vec3 p) { return plane.cuts_off(p); })) return seam;
  std::vector<Vec3> kept;
  kept.reserve(side.size() + 1);
  for (std::size_t i = 0; i < side.size(); ++i) {
    const Vec3 here = side[i];
    const Vec3 next = side[(i + 1) % side.size()];
    if (!plane.cuts_off(here)) kept.push_back(here);
    if (!plane.cuts_off(here) && plane.cuts_off(next)) kept.push_back(seam.to = plane.crossing(here, next));
    if (plane.cuts_off(here) && !plane.cuts_off(next)) kept.push_back(seam.from = plane.crossing(next, here));
  }
  kept.erase(std::ranges::unique(kept).begin(), kept.end());
  if (kept.size() > 1 && kept.front() == kept.back()) kept.pop_back();
  side = std::move(kept);
  return seam;
}

std::vector<Vec3> chain(std::vector<Seam> seams) {
  std::vector<Vec3> side;
  for (auto seam = seams.begin(); seam != seams.end();) {
    const Vec3 end = seam->to;
    side.push_back(seam->from);
    seams.erase(seam);
    seam = std::ranges::find(seams, end, &Seam::from);
  }
  return side;
}

}  // namespace

Polyhedron convex_hull(std::span<const Vec3> points) {
  Bounds bounds;
  for (const Vec3 point : points) bounds.include(point);
  const float size = glm::length(glm::max(glm::abs(bounds.low), glm::abs(bounds.high)));
  if (thickness(points) <= 100 * kFlatness * size) return {};
  Polyhedron body;
  for (const auto& [mask, normal] : supporting_planes(points, size)) {
    body.push_back(wrap(points, mask, normal, kFlatness * size));
  }
  return body;
}

void clip(Polyhedron& body, Vec3 point, Vec3 normal) {
  std::vector<Seam> seams;
  for (std::vector<Vec3>& side : body) {
    const Seam seam = clip_side(side, {point, normal});
    if (seam.from != seam.to) seams.push_back(seam);
  }
  body.push_back(chain(std::move(seams)));
  std::erase_if(body, [](const std::vector<Vec3>& side) { return side.size() < 3; });
  if (body.size() < 4) body.clear();
}

Shell shell_of(const Polyhedron& body) {
  Shell shell;
  std::vector<Vec3>& corners = shell.solids.emplace_back().points;
  int facet = 0;
  for (const std::vector<Vec3>& side : body) {
    --facet;
    for (std::size_t i = 0; i < side.size(); ++i) {
      if (i >= 2) shell.faces.push_back({{side[0], side[i - 1], side[i]}, facet, facet});
      if (!std::ranges::contains(corners, side[i])) corners.push_back(side[i]);
    }
  }
  return shell;
}

bool is_sliver(const Solid& solid) {
  Bounds bounds;
  for (const Vec3 point : solid.points) bounds.include(point);
  return thickness(solid.points) < std::max(kThinnestSolid, glm::distance(bounds.low, bounds.high) / kSlimmestSolid);
}

}  // namespace neonhold::recipe
