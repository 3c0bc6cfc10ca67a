#include "content/recipe/placement.hpp"

#include <algorithm>
#include <format>

#include "content/recipe/primitives.hpp"
#include "core/random.hpp"

namespace neonhold::recipe {
namespace {

using Transforms = std::vector<Transform>;

constexpr int kTriesForEachCopy = 30;
constexpr std::size_t kMaxScattered = 1000;

Transform moved(Vec3 offset) { return {glm::mat3(1), offset}; }

Transform turned(Vec3 turn, Vec3 scale) {
  const Quat rotation = rotation_from_turn(turn);
  glm::mat3 linear(rotation * kRight, rotation * kUp, rotation * -kForward);
  for (int i = 0; i < 3; ++i) {
    // Quarter turns come out exact, so that walls which should meet do.
    const Vec3 whole = glm::round(linear[i]);
    linear[i] = (length_squared(linear[i] - whole) < 1e-11F ? whole : linear[i]) * scale[i];
  }
  return {linear};
}

/// Replaces `copies` with each of `outer` applied to each of them.
void multiply(Fields& fields, std::string_view key, Transforms& copies, const Transforms& outer) {
  if (copies.size() * outer.size() > kMaxCopies) {
    fields.fail(key, std::format("over the limit of {} copies of one shape", kMaxCopies));
  }
  Transforms product;
  product.reserve(copies.size() * outer.size());
  for (const Transform& transform : outer) {
    for (const Transform& copy : copies) product.push_back(transform * copy);
  }
  copies = std::move(product);
}

Transforms read_repeat(Fields& fields) {
  fields.require("count");
  const int count = read_or(fields, "count", 1, {1, kMaxCopies, ""});
  const Vec3 step = read_or(fields, "step", Vec3(0), kOffset);
  const Vec3 round{0, fields.has("step") ? 0 : 360 / static_cast<float>(count), 0};
  const Vec3 turn = read_or(fields, "turn", round, {-360, 360, "degrees"});
  const Vec3 about = read_or(fields, "about", Vec3(0), kOffset);
  const float growth = read_or(fields, "scale", 1.0F, {0.1, 10, ""});
  Transforms copies;
  float scale = 1;
  for (int i = 0; i < count; ++i, scale *= growth) {
    if (scale < kFactor.low || scale > kFactor.high) fields.fail("scale", "the copies grow or shrink over 1000 times");
    const auto times = static_cast<float>(i);
    copies.push_back(moved(about + step * times) * turned(turn * times, Vec3(scale)) * moved(-about));
  }
  return copies;
}

/// The ground that a scatter may use, round the shape's `at`.
struct Patch {
  std::optional<Vec2> size;  // A rectangle, else:
  Vec2 radius{0, 1};         // a ring.
  std::vector<Vec3> avoid;   // Discs of [x, z, radius].

  [[nodiscard]] Vec3 draw(Random& random) const {
    if (size) return {size->x * random.between(-0.5F, 0.5F), 0, size->y * random.between(-0.5F, 0.5F)};
    const float distance = std::sqrt(random.between(square(radius.x), square(radius.y)));
    return unit_or(random.in_disc(), kRight) * distance;
  }
  [[nodiscard]] bool allows(Vec3 spot) const {
    return std::ranges::none_of(
        avoid, [&](Vec3 disc) { return square(spot.x - disc.x) + square(spot.z - disc.y) < square(disc.z); });
  }
};

std::vector<Vec3> read_spots(Fields& fields, Random& random) {
  Patch patch;
  fields.require("count");
  fields.require_one_of({"radius", "size"});
  fields.read("radius", patch.radius, kLengthOrZero);
  fields.read("size", patch.size, kLengthOrZero);
  patch.avoid = read_points<Vec3>(fields, "avoid", 0);
  const int count = read_or(fields, "count", 1, {1, kMaxScattered, ""});
  const float spacing = read_or(fields, "spacing", 0.0F, kLengthOrZero);
  std::vector<Vec3> spots;
  for (int tries = count * kTriesForEachCopy; std::ssize(spots) < count; --tries) {
    if (tries == 0) fields.fail("count", std::format("there is room for only {} of {} copies", spots.size(), count));
    const Vec3 spot = patch.draw(random);
    if (!patch.allows(spot)) continue;
    spots.push_back(spot);
    if (spacing > 0) patch.avoid.emplace_back(spot.x, spot.z, spacing);
  }
  return spots;
}

Transforms read_scatter(Fields& fields) {
  Random random(read_or(fields, "seed", 0, kSeed));
  const Vec2 scales = read_or(fields, "scale", Vec2(1), kFactor);
  const float tilt = read_or(fields, "tilt", 0.0F, {0, 180, "degrees"});
  Transforms copies;
  for (const Vec3 spot : read_spots(fields, random)) {
    const Vec3 turn{random.between(-tilt, tilt), random.between(0, 360), random.between(-tilt, tilt)};
    copies.push_back(moved(spot) * turned(turn, Vec3(random.between(scales.x, scales.y))));
  }
  return copies;
}

void read_copies(Fields& fields, Transforms& copies) {
  Transforms offsets;
  for (const Vec3 offset : read_points<Vec3>(fields, "copies", 0)) offsets.push_back(moved(offset));
  if (!offsets.empty()) multiply(fields, "copies", copies, offsets);
}

void read_mirror(Fields& fields, Transforms& copies) {
  std::string axes;
  fields.read("mirror", axes);
  for (const char letter : axes) {
    const std::size_t axis = std::string_view("xyzXYZ").find(letter);
    if (axis == std::string_view::npos) fields.fail("mirror", "mirror must be letters from \"xyz\"");
    Transform flip;
    flip.linear[static_cast<int>(axis % 3)] *= -1;
    multiply(fields, "mirror", copies, {Transform(), flip});
  }
}

}  // namespace

std::vector<Transform> read_placements(Fields& fields) {
  const float scale = read_or(fields, "scale", 1.0F, kFactor);
  const Vec3 stretch = read_or(fields, "stretch", Vec3(1), kFactor);
  Transforms copies{turned(read_or(fields, "turn", Vec3(0), kAngle), stretch * scale)};
  fields.table("scatter", [&](Fields& inner) { multiply(inner, {}, copies, read_scatter(inner)); });
  multiply(fields, "at", copies, {moved(read_or(fields, "at", Vec3(0), kOffset))});
  read_copies(fields, copies);
  fields.table("repeat", [&](Fields& inner) { multiply(inner, {}, copies, read_repeat(inner)); });
  read_mirror(fields, copies);
  return copies;
}

}  // namespace neonhold::recipe
