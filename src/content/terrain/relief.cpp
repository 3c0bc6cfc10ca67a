#include "content/terrain/relief.hpp"

#include <bit>

#include "content/content.hpp"
#include "content/ranges.hpp"
#include "core/random.hpp"

namespace neonhold::terrain {
namespace {

constexpr std::size_t kMaxLandforms = 128;
constexpr std::size_t kMaxPoints = 32;
constexpr float kCliffGrade = 2.75F;  // 70 degrees.
constexpr float kRoughSize = 11;      // m from one bend of an outline to the next.
constexpr float kBumpSize = 9;        // m

float lattice(std::uint64_t seed, Vec2 corner) {
  const auto x = static_cast<std::uint64_t>(static_cast<std::int64_t>(corner.x));
  const auto z = static_cast<std::uint64_t>(static_cast<std::int64_t>(corner.y));
  return Random(scramble(scramble(seed) + x) + z).between(-1, 1);
}

/// Smooth, from -1 to 1, with features 1 apart.
float swell(std::uint64_t seed, Vec2 place) {
  const Vec2 first = glm::floor(place);
  const Vec2 blend = glm::smoothstep(0.0F, 1.0F, place - first);
  const auto along_x = [&](float z) {
    return glm::mix(lattice(seed, first + Vec2(0, z)), lattice(seed, first + Vec2(1, z)), blend.x);
  };
  return glm::mix(along_x(0), along_x(1), blend.y);
}

/// Three swells, each finer and fainter, and turned so that none lines up with the grid.
float noise(std::uint64_t seed, Vec2 place) {
  float sum = 0;
  for (const float weight : {0.55F, 0.3F, 0.15F}) {
    place = {0.8F * place.x + 0.6F * place.y, 0.8F * place.y - 0.6F * place.x};
    sum += swell(seed = scramble(seed), place) * weight;
    place *= 2.1F;
  }
  return sum;
}

void read_points(Fields& fields, Landform& form) {
  const std::vector<std::string> kinds{"raise", "carve", "level"};
  fields.require_one_of(kinds);
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    fields.read(kinds[kind], form.points, kPosition);
    if (!fields.has(kinds[kind])) continue;
    form.kind = static_cast<Landform::Kind>(kind);
    if (form.points.empty() || form.points.size() > kMaxPoints) fields.fail(kinds[kind], "give from 1 to 32 points");
    const auto within_limits = [](Vec3 point) { return point.y >= 0 && point.y <= Terrain::kTop; };
    if (!std::ranges::all_of(form.points, within_limits)) fields.fail(kinds[kind], "heights must be from 0 to 64 m");
  }
}

Landform read_landform(Fields& fields, int seed, const Content& content) {
  Landform form;
  read_points(fields, form);
  float slope = 30;
  fields.read("slope", slope, {1, 89, "degrees"});
  form.grade = sin_degrees(slope) / cos_degrees(slope);
  fields.read("radius", form.radius, kDistance);
  fields.read("bank", form.bank, kDistance);
  fields.read("rough", form.rough, {0, 50, "m"});
  fields.read("bumps", form.bumps, {0, 50, "m"});
  fields.refer("material", form.material, content.palette);
  // From where it is, so that adding another landform leaves this one as it was.
  if (!form.points.empty()) form.seed = scramble(seed) + std::bit_cast<std::uint32_t>(length_squared(form.points[0]));
  return form;
}

}  // namespace

Landform::Nearest Landform::nearest(Vec2 place) const {
  const Vec3 at(place.x, 0, place.y);
  Vec3 best = points.front();
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Vec3 along = points[i] - points[i - 1];
    const float share = glm::dot(at - points[i - 1], level(along)) / std::max(length_squared(level(along)), 1e-6F);
    const Vec3 point = points[i - 1] + along * std::clamp(share, 0.0F, 1.0F);
    if (length_squared(level(point) - at) < length_squared(level(best) - at)) best = point;
  }
  const float wander = rough > 0 ? rough * noise(seed, place / kRoughSize) : 0;
  return {glm::distance(level(best), at) - radius + wander, best.y};
}

float Landform::shape(Vec2 place, float ground) const {
  auto [beyond, height] = nearest(place);
  const float side = std::clamp(beyond, 0.0F, bank) * grade + std::max(beyond - bank, 0.0F) * kCliffGrade;
  const bool unchanged = (kind == Kind::carve || ground > height - side + bumps) &&
                         (kind == Kind::raise || ground < height + side - bumps);
  if (unchanged) return ground;  // Most of the terrain, which so needs no noise.
  height += bumps * noise(~seed, place / kBumpSize);
  if (kind != Kind::carve) ground = std::max(ground, height - side);
  if (kind != Kind::raise) ground = std::min(ground, height + side);
  return ground;
}

float Relief::height(Vec2 place, float size) const {
  const float share = heightmap ? heightmap->at(place / size + 0.5F) : 0.5F + 0.5F * noise(seed, place / hills);
  float ground = heights.x + (heights.y - heights.x) * share;
  for (const Landform& form : landforms) ground = form.shape(place, ground);
  return std::clamp(ground, 0.0F, Terrain::kTop);
}

void read_heights(Fields& fields, Vec2& heights) {
  fields.read("heights", heights, {0, Terrain::kTop, "m"});
  if (heights.x > heights.y) fields.fail("heights", "heights must be [lowest, highest]");
}

Relief read_relief(Fields& fields, const Content& content) {
  Relief relief;
  fields.read("seed", relief.seed, {0, 1e9, ""});
  read_heights(fields, relief.heights);
  fields.read("hills", relief.hills, {2, 1000, "m"});
  std::string heightmap;
  fields.read("heightmap", heightmap);
  if (fields.has("heightmap")) relief.heightmap = read_heightmap(fields, "heightmap");
  fields.tables("landform", kMaxLandforms,
                [&](Fields& form) { relief.landforms.push_back(read_landform(form, relief.seed, content)); });
  return relief;
}

}  // namespace neonhold::terrain
