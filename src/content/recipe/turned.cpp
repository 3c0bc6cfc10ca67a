#include <algorithm>

#include "content/recipe/primitives.hpp"

namespace neonhold::recipe {
namespace {

constexpr int kUsualSides = 8;

float read_arc(Fields& fields) { return read_or(fields, "arc", 360.0F, {1, 360, "degrees"}); }

Shell read_revolved(Fields& fields, std::string_view key, std::vector<Vec2> points, float arc) {
  const int fewest = static_cast<int>(std::ceil(arc / 120));
  return revolve(outline_or_fail(fields, key, std::move(points)), read_sides(fields, kUsualSides, fewest), arc);
}

/// Fills everything between a profile of [radius, height] and the axis.
Shell read_turned(Fields& fields, std::string_view key, std::vector<Vec2> profile) {
  profile.erase(std::ranges::unique(profile).begin(), profile.end());
  if (profile.front().y > profile.back().y) std::ranges::reverse(profile);
  std::vector<Vec2> closed = profile;
  closed.insert(closed.end(), {{0, profile.back().y}, {0, profile.front().y}});
  const float arc = read_arc(fields);
  if (arc < 360 || !std::ranges::is_sorted(profile, {}, [](Vec2 point) { return point.y; })) {
    return read_revolved(fields, key, std::move(closed), arc);
  }
  // A profile that only rises is a stack of slices, which needs far fewer solids than wedges do.
  outline_or_fail(fields, key, std::move(closed));
  const Outline round = regular_outline(read_sides(fields, kUsualSides));
  std::vector<Section> sections;
  for (const Vec2 slice : profile) {
    Section& section = sections.emplace_back();
    for (const Vec2 point : round.points) section.emplace_back(point.x * slice.x, slice.y, point.y * slice.x);
  }
  return skin(round, std::move(sections));
}

std::vector<Vec2> read_profile(Fields& fields, std::string_view key, std::size_t fewest) {
  std::vector<Vec2> profile = read_points<Vec2>(fields, key, fewest);
  if (std::ranges::any_of(profile, [](Vec2 point) { return point.x < 0; })) {
    fields.fail(key, std::format("{} is a list of [radius, height], and a radius cannot be negative", key));
  }
  return profile;
}

}  // namespace

Shell read_prism(Fields& fields) {
  const Vec2 size = read_or(fields, "prism", Vec2(1), kLength);
  const float taper = read_or(fields, "taper", 1.0F, {0, 100, ""});
  return read_turned(fields, "prism", {{size.x, 0}, {size.x * taper, size.y}});
}

Shell read_cone(Fields& fields) {
  const Vec2 size = read_or(fields, "cone", Vec2(1), kLength);
  return read_turned(fields, "cone", {{size.x, 0}, {0, size.y}});
}

Shell read_ball(Fields& fields) {
  const float radius = read_or(fields, "ball", 1.0F, kLength);
  const int bands = read_or(fields, "bands", 5, {2, 32, ""});
  std::vector<Vec2> profile{{0, -radius}};
  for (int i = 1; i < bands; ++i) {
    const float degrees = 180 * static_cast<float>(i) / static_cast<float>(bands);
    profile.emplace_back(radius * sin_degrees(degrees), -radius * cos_degrees(degrees));
  }
  profile.emplace_back(0, radius);
  return read_turned(fields, "ball", std::move(profile));
}

Shell read_lathe(Fields& fields) { return read_turned(fields, "lathe", read_profile(fields, "lathe", 2)); }

Shell read_ring(Fields& fields) {
  const float arc = read_arc(fields);
  return read_revolved(fields, "ring", read_profile(fields, "ring", 3), arc);
}

std::vector<Vec3> read_circle(Fields& fields) {
  const float radius = read_or(fields, "circle", 1.0F, kLength);
  const float arc = read_arc(fields);
  std::vector<Vec3> path;
  for (const Vec3 outward : spokes(read_sides(fields, 24, arc < 360 ? 1 : 3), arc)) path.push_back(outward * radius);
  return path;
}

}  // namespace neonhold::recipe
