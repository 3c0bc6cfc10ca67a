#include "content/terrain/cover.hpp"

#include <format>
#include <ranges>

#include "content/content.hpp"
#include "content/ranges.hpp"
#include "content/recipe/assembly.hpp"
#include "content/recipe/limits.hpp"
#include "core/random.hpp"

namespace neonhold::terrain {
namespace {

constexpr std::size_t kMaxBands = 16;
constexpr std::size_t kMaxScatters = 32;
constexpr std::size_t kMaxSolids = 8000;  // With an arena's model and boxes, under the 32,768 that Jolt can name.
constexpr int kTriesForEachCopy = 400;
constexpr float kCliffUp = 0.7071F;  // A normal's y at 45 degrees.

struct Band {
  Vec2 heights;
  MaterialId material;
};

/// Chooses each facet's material.
struct Paint {
  MaterialId usual;
  std::optional<MaterialId> cliff;
  std::vector<Band> bands;
  std::span<const Landform> landforms;

  [[nodiscard]] MaterialId of(const Triangle& facet) const {
    if (cliff && normal_of(facet).y < kCliffUp) return *cliff;
    const Vec3 middle = (facet[0] + facet[1] + facet[2]) / 3.0F;
    for (const Landform& form : landforms | std::views::reverse) {
      if (form.material && form.nearest({middle.x, middle.z}).beyond <= 0) return *form.material;
    }
    for (const Band& band : bands | std::views::reverse) {
      if (middle.y >= band.heights.x && middle.y <= band.heights.y) return band.material;
    }
    return usual;
  }
};

Band read_band(Fields& fields, const Content& content) {
  Band band;
  for (const auto* key : {"heights", "material"}) fields.require(key);
  read_heights(fields, band.heights);
  fields.refer("material", band.material, content.palette);
  return band;
}

const MeshVertex& facet_of(const Terrain& terrain, int triangle) {
  return terrain.model.vertices[3 * static_cast<std::size_t>(triangle)];
}

void add_facets(Terrain& terrain, const Paint& paint) {
  for (int index = 0; index < terrain.triangle_count(); ++index) {
    const Triangle facet = terrain.triangle(index);
    const MaterialId material = paint.of(facet);
    for (const Vec3 corner : facet) terrain.model.vertices.push_back({corner, normal_of(facet), material});
  }
}

/// Where two facets meet at a crease, in the steeper one's.
void add_edges(Terrain& terrain, float crease) {
  const float least_alike = cos_degrees(crease);
  const auto between = [&](int one, int other, Vec3 from, Vec3 to) {
    const MeshVertex& first = facet_of(terrain, one);
    const MeshVertex& second = facet_of(terrain, other);
    if (glm::dot(first.normal, second.normal) > least_alike) return;
    terrain.model.edges.push_back({from, to, (first.normal.y < second.normal.y ? first : second).material});
  };
  for (int z = 0; z < terrain.cells; ++z) {
    for (int x = 0; x < terrain.cells; ++x) {
      const int first = 2 * (z * terrain.cells + x);
      const Vec3 corner = terrain.corner(x, z);
      between(first, first + 1, corner, terrain.corner(x + 1, z + 1));
      if (x > 0) between(first, first - 1, corner, terrain.corner(x, z + 1));
      if (z > 0) between(first + 1, first - 2 * terrain.cells, corner, terrain.corner(x + 1, z));
    }
  }
}

/// Copies of a model, upright on the facets of one material.
struct Growth {
  MaterialId on;
  int count = 1;
  int seed = 0;
  Vec2 around;
  Vec2 radius;  // m, inner and outer.
  Vec2 heights{0, Terrain::kTop};
  Vec2 scale{1};
  float spacing = 0;  // m

  [[nodiscard]] std::optional<Vec3> try_spot(const Terrain& terrain, Random& random) const {
    Vec3 spot = random.in_disc() * radius.y;
    if (glm::length(spot) < radius.x) return std::nullopt;
    spot += Vec3(around.x, 0, around.y);
    spot.y = terrain.height_at(spot);
    const bool fits = std::max(std::abs(spot.x), std::abs(spot.z)) < terrain.size() / 2 && spot.y >= heights.x &&
                      spot.y <= heights.y && facet_of(terrain, terrain.triangle_at(spot)).material == on;
    return fits ? std::optional(spot) : std::nullopt;
  }

  /// Fewer than `count`, if there is no room.
  [[nodiscard]] std::vector<recipe::Transform> copies(const Terrain& terrain) const {
    Random random(seed);
    std::vector<recipe::Transform> placed;
    for (int tries = count * kTriesForEachCopy; tries > 0 && std::ssize(placed) < count; --tries) {
      const auto spot = try_spot(terrain, random);
      const auto near = [&](const auto& other) { return length_squared(other.offset - *spot) < square(spacing); };
      if (!spot || std::ranges::any_of(placed, near)) continue;
      const float size = random.between(scale.x, scale.y);
      const Vec3 right = unit_or(random.in_disc(), kRight) * size;
      placed.push_back({{right, kUp * size, glm::cross(right, kUp)}, *spot});
    }
    return placed;
  }
};

Growth read_growth(Fields& fields, const Terrain& terrain, MaterialId usual, const Content& content) {
  Growth growth{.on = usual, .radius = {0, terrain.size() * 0.71F}};
  fields.refer("on", growth.on, content.palette);
  fields.read("count", growth.count, {1, 1000, ""});
  fields.read("seed", growth.seed, recipe::kSeed);
  fields.read("around", growth.around, kPosition);
  fields.read("radius", growth.radius, kDistance);
  read_heights(fields, growth.heights);
  fields.read("scale", growth.scale, {0.01, 100, ""});
  fields.read("spacing", growth.spacing, kDistance);
  return growth;
}

void read_scatters(Fields& fields, Terrain& terrain, MaterialId usual, const Content& content) {
  std::size_t work = 0;
  recipe::Assembly assembly(work);
  fields.tables("scatter", kMaxScatters, [&](Fields& entry) {
    std::optional<ModelId> model;
    entry.require("model");
    entry.refer("model", model, content.models);
    const Growth growth = read_growth(entry, terrain, usual, content);
    if (!model) return;
    auto copies = growth.copies(terrain);
    if (std::ssize(copies) < growth.count) {
      entry.fail("count", std::format("there is room for only {} of {} copies", copies.size(), growth.count));
    }
    recipe::Stamp stamp{std::make_shared<Model>(content.models[*model]), std::move(copies)};
    stamp.parts.resize(stamp.source->parts.size());  // All in the root.
    assembly.add(entry, std::move(stamp));
  });
  assembly.build(terrain.model);
  if (terrain.model.solids.size() > kMaxSolids) fields.fail("scatter", "over the limit of 8000 scattered solids");
}

}  // namespace

void read_cover(Fields& fields, Terrain& terrain, const Relief& relief, MaterialId usual, const Content& content) {
  Paint paint{.usual = usual, .landforms = relief.landforms};
  fields.refer("cliff", paint.cliff, content.palette);
  fields.tables("band", kMaxBands, [&](Fields& band) { paint.bands.push_back(read_band(band, content)); });
  add_facets(terrain, paint);
  float crease = 12;
  fields.read("crease", crease, kHalfAngle);
  add_edges(terrain, crease);
  read_scatters(fields, terrain, usual, content);
}

}  // namespace neonhold::terrain
