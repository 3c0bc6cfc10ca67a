#include "content/recipe/primitives.hpp"

namespace neonhold::recipe {
namespace {

constexpr float kUsualRise = 0.25F;  // m of one step.
constexpr int kMaxSteps = 60;

enum class Axis : std::uint8_t { x, y, z };

/// An upright extrusion stands on the origin; the others are centred on it.
Section section_at(std::span<const Vec2> points, Axis axis, float along, float depth) {
  Section section;
  section.reserve(points.size());
  for (const Vec2 p : points) {
    if (axis == Axis::x) section.emplace_back(along - depth / 2, p.y, p.x);
    if (axis == Axis::y) section.emplace_back(p.x, along, p.y);
    if (axis == Axis::z) section.emplace_back(p.x, p.y, along - depth / 2);
  }
  return section;
}

Shell extrude(const Outline& outline, Axis axis, float depth) {
  return skin(outline, {section_at(outline.points, axis, 0, depth), section_at(outline.points, axis, depth, depth)});
}

/// The outline of a bevelled shape's two ends.
Outline bevelled_end(Fields& fields, std::span<const Vec2> points, float bevel, float depth) {
  const std::vector<Vec2> moved = inset(points, bevel);
  std::optional<Outline> end = make_outline(moved);
  bool fits = end && end->points == moved && 2 * bevel < depth;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const std::size_t next = (i + 1) % points.size();
    fits = fits && glm::dot(moved[next] - moved[i], points[next] - points[i]) > 0;
  }
  if (!fits) fields.fail("bevel", "bevel is too large for this shape");
  return std::move(*end);
}

struct Slab {
  Outline end;
  std::vector<Section> sections;
};

Slab slab(Fields& fields, Outline outline, Axis axis, float depth, float bevel) {
  const auto at = [&](const Outline& which, float along) { return section_at(which.points, axis, along, depth); };
  if (bevel == 0) return {outline, {at(outline, 0), at(outline, depth)}};
  const Outline end = bevelled_end(fields, outline.points, bevel, depth);
  return {end, {at(end, 0), at(outline, bevel), at(outline, depth - bevel), at(end, depth)}};
}

std::vector<Vec2> rectangle(Vec2 half, float cut) {
  const Vec2 in = half - cut;
  return {{-in.x, -half.y}, {in.x, -half.y}, {half.x, -in.y}, {half.x, in.y},
          {in.x, half.y},   {-in.x, half.y}, {-half.x, in.y}, {-half.x, -in.y}};
}

/// From the left foot of an opening, over its head, to the right foot.
std::vector<Vec2> opening_line(Vec2 opening, float rise, int sides) {
  const float half = opening.x / 2;
  std::vector<Vec2> points{{-half, 0}, {-half, opening.y - rise}};
  for (int i = 1; i < sides && rise > 0; ++i) {
    const float degrees = 180 * static_cast<float>(i) / static_cast<float>(sides);
    points.emplace_back(-half * cos_degrees(degrees), opening.y - rise + rise * sin_degrees(degrees));
  }
  points.insert(points.end(), {{half, opening.y - rise}, {half, 0}});
  return points;
}

}  // namespace

Shell read_box(Fields& fields) {
  const Vec3 size = read_or(fields, "box", Vec3(1), kLength);
  const Vec2 taper = read_or(fields, "taper", Vec2(1), {0, 100, ""});
  const Vec2 lean = read_or(fields, "lean", Vec2(0), kOffset);
  const float bevel = read_or(fields, "bevel", 0.0F, kLengthOrZero);
  if (2 * bevel >= std::min(size.x, size.z)) fields.fail("bevel", "bevel is too large for this shape");
  Outline base = outline_or_fail(fields, "box", rectangle(Vec2(size.x, size.z) / 2.0F, bevel));
  auto [end, sections] = slab(fields, std::move(base), Axis::y, size.y, bevel);
  for (Section& section : sections) {
    for (Vec3& point : section) {
      const float up = point.y / size.y;
      const Vec2 moved = Vec2(point.x, point.z) * glm::mix(Vec2(1), taper, up) + lean * up;
      point = {moved.x, point.y, moved.y};
    }
  }
  return skin(end, std::move(sections));
}

Shell read_extrusion(Fields& fields) {
  Axis axis = Axis::z;
  fields.choice("axis", axis, {"x", "y", "z"});
  fields.require("depth");
  const float depth = read_or(fields, "depth", static_cast<float>(kLength.high), kLength);
  const float bevel = read_or(fields, "bevel", 0.0F, kLengthOrZero);
  Outline outline = outline_or_fail(fields, "extrusion", read_points<Vec2>(fields, "extrusion", 3));
  auto [end, sections] = slab(fields, std::move(outline), axis, depth, bevel);
  return skin(end, std::move(sections));
}

Shell read_ramp(Fields& fields) {
  const Vec3 size = read_or(fields, "ramp", Vec3(1), kLength);
  const float half = size.z / 2;
  return extrude(outline_or_fail(fields, "ramp", {{half, 0}, {-half, size.y}, {-half, 0}}), Axis::x, size.x);
}

Shell read_stairs(Fields& fields) {
  const Vec3 size = read_or(fields, "stairs", Vec3(1), kLength);
  const int usual = std::clamp(static_cast<int>(std::ceil(size.y / kUsualRise - 0.001F)), 1, kMaxSteps);
  const auto steps = static_cast<float>(read_or(fields, "steps", usual, {1, kMaxSteps, ""}));
  const auto corner = [&](int along, int up) {
    return Vec2(size.z * (0.5F - static_cast<float>(along) / steps), size.y * (static_cast<float>(up) / steps));
  };
  std::vector<Vec2> profile{{-size.z / 2, size.y}, {-size.z / 2, 0}};
  // A block under each tread: cut up as any other outline, the treads would be the tips of slivers.
  std::vector<Solid> blocks;
  for (int i = 0; i < static_cast<int>(steps); ++i) {
    profile.insert(profile.end(), {corner(i, i), corner(i, i + 1)});
    const std::array side{corner(i, 0), corner(i, i + 1), corner(i + 1, i + 1), corner(i + 1, 0)};
    blocks.push_back({section_at(side, Axis::x, 0, size.x)});
    blocks.back().points.append_range(section_at(side, Axis::x, size.x, size.x));
  }
  return {extrude(outline_or_fail(fields, "stairs", std::move(profile)), Axis::x, size.x).faces, std::move(blocks)};
}

Shell read_arch(Fields& fields) {
  const Vec3 size = read_or(fields, "arch", Vec3(1), kLength);
  const Vec2 opening = read_or(fields, "opening", Vec2(size) * Vec2(0.6F, 0.8F), kLength);
  if (opening.x >= size.x || opening.y >= size.y) fields.fail("opening", "opening must be smaller than the arch");
  const float rise = read_or(fields, "rise", std::min(opening.x / 2, opening.y), {0, opening.y, "m"});
  std::vector<Vec2> points = opening_line(opening, rise, read_sides(fields, 6, 2));
  const float half = size.x / 2;
  points.insert(points.end(), {{half, 0}, {half, size.y}, {-half, size.y}, {-half, 0}});
  return extrude(outline_or_fail(fields, "arch", std::move(points)), Axis::z, size.z);
}

}  // namespace neonhold::recipe
