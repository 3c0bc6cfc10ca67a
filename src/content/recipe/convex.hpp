#pragma once

#include <span>
#include <vector>

#include "content/recipe/shell.hpp"

namespace neonhold::recipe {

/// A convex body as its flat sides, each counter-clockwise seen from outside.
using Polyhedron = std::vector<std::vector<Vec3>>;

/// Takes at most kMaxHullPoints. Empty if they are flat.
Polyhedron convex_hull(std::span<const Vec3> points);

/// Cuts off what lies beyond the plane through `point` with the unit `normal`.
void clip(Polyhedron& body, Vec3 point, Vec3 normal);

Shell shell_of(const Polyhedron& body);

/// Whether it is too flat or too small for the physics to make a hull of.
bool is_sliver(const Solid& solid);

}  // namespace neonhold::recipe
