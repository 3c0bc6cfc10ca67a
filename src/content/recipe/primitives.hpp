#pragma once

#include <format>
#include <string_view>
#include <vector>

#include "content/fields.hpp"
#include "content/recipe/limits.hpp"
#include "content/recipe/shell.hpp"

// Each reads the key of its own name, and that primitive's options, from a shape's table.
namespace neonhold::recipe {

// Flat outlines given depth: extruded.cpp.
Shell read_box(Fields& fields);
Shell read_extrusion(Fields& fields);
Shell read_ramp(Fields& fields);
Shell read_stairs(Fields& fields);
Shell read_arch(Fields& fields);

// Round the upright axis: turned.cpp.
Shell read_prism(Fields& fields);
Shell read_cone(Fields& fields);
Shell read_ball(Fields& fields);
Shell read_lathe(Fields& fields);
Shell read_ring(Fields& fields);
std::vector<Vec3> read_circle(Fields& fields);

// Through points in space: freeform.cpp.
Shell read_limb(Fields& fields);
Shell read_loft(Fields& fields);
Shell read_hull(Fields& fields);
Shell read_rock(Fields& fields);
std::vector<Vec3> read_line(Fields& fields);

/// The key's value, or `value` if it is absent.
template <class Value>
Value read_or(Fields& fields, std::string_view key, Value value, const Range& range) {
  fields.read(key, value, range);
  return value;
}

template <class Point>
std::vector<Point> read_points(Fields& fields, std::string_view key, std::size_t fewest, std::size_t most = kMaxPoints,
                               const Range& range = kOffset) {
  auto points = read_or(fields, key, std::vector<Point>(), range);
  if (points.size() < fewest || points.size() > most) {
    fields.fail(key, std::format("{} must have from {} to {} points, not {}", key, fewest, most, points.size()));
  }
  return points;
}

inline int read_sides(Fields& fields, int usual, int fewest = 3) {
  return read_or(fields, "sides", usual, {static_cast<double>(fewest), 64, ""});
}

/// Blames `key` if the points make no outline.
inline Outline outline_or_fail(Fields& fields, std::string_view key, std::vector<Vec2> points) {
  std::optional<Outline> outline = make_outline(std::move(points));
  if (!outline) fields.fail(key, std::format("{} gives an outline that crosses itself or encloses nothing", key));
  return std::move(*outline);
}

}  // namespace neonhold::recipe
