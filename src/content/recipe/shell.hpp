#pragma once

#include <array>
#include <vector>

#include "content/model.hpp"
#include "content/recipe/outline.hpp"

namespace neonhold::recipe {

/// A triangle, and which facet of its shape it belongs to. No edge is drawn inside a facet.
struct Face {
  std::array<Vec3, 3> corners;  // Counter-clockwise seen from outside. Neighbours share theirs bit for bit.
  int band = 0;                 // Along the shape. Ends are negative.
  int column = 0;               // Round the shape. Ends are negative.

  /// Outward, and twice as long as the area.
  [[nodiscard]] Vec3 area_normal() const { return glm::cross(corners[1] - corners[0], corners[2] - corners[0]); }
};

/// Zero for a face with no area. Scaled up first, because a weapon's smallest facet would pass for one.
inline Vec3 unit_normal(Vec3 area_normal) { return unit_or(area_normal * 1e6F, Vec3(0)); }

/// One closed surface, and the convex pieces that fill it.
struct Shell {
  std::vector<Face> faces;
  std::vector<Solid> solids;
};

/// An outline's points, set somewhere in space.
using Section = std::vector<Vec3>;

/// Stretches a surface from each section to the next. If the last is the first again it is a loop, else its ends
/// are closed. A section may shrink to a line or a point.
Shell skin(const Outline& outline, std::vector<Section> sections);

/// The `sides` + 1 level directions that divide an arc of `degrees`, which is centred on forward.
std::vector<Vec3> spokes(int sides, float degrees);

/// Turns an outline of [radius, height] round the upright axis, through those spokes.
Shell revolve(const Outline& outline, int sides, float degrees);

}  // namespace neonhold::recipe
