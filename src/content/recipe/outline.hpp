#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/math.hpp"

namespace neonhold::recipe {

using Triangle = std::array<int, 3>;

/// A flat polygon that does not cross itself. Everything in it runs counter-clockwise.
struct Outline {
  std::vector<Vec2> points;
  std::vector<Triangle> triangles;
  std::vector<std::vector<int>> pieces;  // Convex, and together the whole.
};

/// Takes the points in either direction. Empty if they cross or touch themselves, or enclose nothing.
std::optional<Outline> make_outline(std::vector<Vec2> points);

/// Corners at distance 1, with the middle of one side toward -y.
Outline regular_outline(int sides);

/// The corners of a counter-clockwise polygon whose sides have each moved `distance` inward.
std::vector<Vec2> inset(std::span<const Vec2> points, float distance);

/// Twice the area of a triangle: positive if it runs counter-clockwise.
inline float turning(Vec2 a, Vec2 b, Vec2 c) { return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x); }

}  // namespace neonhold::recipe
