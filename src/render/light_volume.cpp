#include "render/light_volume.hpp"

#include <immintrin.h>

#include <glm/ext/vector_int3.hpp>
#include <glm/packing.hpp>

#include "content/atmosphere.hpp"
#include "content/terrain.hpp"

namespace neonhold::render {
namespace {

using Cell = glm::ivec3;

constexpr float kMaxCellsAcross = 160;
constexpr float kMaxCells = 600'000;
constexpr float kLampBrightness = 2.2F;
constexpr float kSpill = 1.0F;      // From a square metre of edge.
constexpr float kOcclusion = 0.3F;  // The light that passes one cell with scenery in it.

struct Sample {
  Vec3 light;
  Vec3 toward;  // Weighted by brightness.
  float shadow = 0;
};

float brightness(Vec3 light) { return light.x + light.y + light.z; }

/// All that gives light or blocks it, but for the terrain's own facets.
Model lit_model(const ArenaDef& arena, const Content& content) {
  Model model = arena.model ? content.models[*arena.model] : Model();
  if (!arena.terrain) return model;
  const Model& land = arena.terrain->model;
  model.vertices.append_range(
      std::span(land.vertices).subspan(3 * static_cast<std::size_t>(arena.terrain->triangle_count())));
  model.edges.append_range(land.edges);
  model.lights.append_range(land.lights);
  return model;
}

Bounds lit_bounds(const Model& model) {
  Bounds bounds;
  bounds.include(Vec3(0));
  for (const MeshEdge& edge : model.edges) bounds.include(edge.from);
  bounds = bounds.grown(6);
  for (const Light& lamp : model.lights) {
    bounds.include(lamp.at - lamp.radius * 0.85F);
    bounds.include(lamp.at + lamp.radius * 0.85F);
  }
  bounds.low.y = 0;
  return bounds;
}

float cell_size(Vec3 extent) {
  return std::max(
      {0.5F, std::max(extent.x, extent.z) / kMaxCellsAcross, std::cbrt(extent.x * extent.y * extent.z / kMaxCells)});
}

template <class Visit>
void each_cell(Cell low, Cell high, const Visit& visit) {
  for (int z = low.z; z < high.z; ++z) {
    for (int y = low.y; y < high.y; ++y) {
      for (int x = low.x; x < high.x; ++x) visit(Cell(x, y, z));
    }
  }
}

gpu::Image volume(const gpu::Device& device, Cell size, VkFormat format) {
  const glm::uvec3 extent(size);
  return {device, {.size = {extent.x, extent.y}, .format = format, .depth = extent.z}};
}

template <class Texel, class Pack>
void fill(const gpu::Device& device, gpu::Image& image, const std::vector<Sample>& samples, const Pack& pack) {
  const gpu::Buffer staging(device, samples.size() * sizeof(Texel), gpu::Memory::upload);
  std::ranges::transform(samples, staging.as<Texel>().begin(), pack);
  device.run([&](gpu::Commands& commands) {
    commands.copy(staging, image);
    commands.prepare(image, gpu::Use::sampled);
  });
}

std::uint64_t pack_light(const Sample& sample) {
  const Vec3 light = sample.light / (1 + brightness(sample.light) / 12);  // However many lamps overlap.
  return _mm_cvtsi128_si64(
      _mm_cvtps_ph(_mm_set_ps(sample.shadow, light.z, light.y, light.x), _MM_FROUND_TO_NEAREST_INT));
}

std::uint32_t pack_direction(const Sample& sample) {
  return sample.toward == Vec3(0) ? 0 : glm::packSnorm4x8(Vec4(sample.toward / (brightness(sample.light) + 1e-6F), 0));
}

}  // namespace

/// Works in cell space, where a cell is 1 wide and the first one's corner is the origin.
class LightVolume::Baker {
 public:
  Baker(const Model& model, const ArenaDef& arena, const Catalog<Material>& palette)
      : bounds(lit_bounds(model)),
        cell(cell_size(bounds.high - bounds.low)),
        size(Cell(to_cells(bounds.high)) + 2),
        samples(static_cast<std::size_t>(size.x) * size.y * size.z),
        solid_(samples.size()) {
    for (std::size_t i = 0; i + 2 < model.vertices.size(); i += 3) {
      const Surface surface = palette[model.vertices[i].material].surface;
      if (is_lit(surface)) block(std::span(model.vertices).subspan(i, 3));
    }
    if (arena.terrain) bury(*arena.terrain);
    for (const Light& lamp : model.lights) shine(lamp, palette[lamp.material].color * lamp.strength * kLampBrightness);
    for (const MeshEdge& edge : model.edges) spill(edge, palette[edge.material]);
    for (int pass = 0; pass < 6; ++pass) blur(pass % 3);
    if (arena.atmosphere) cast_shadows(arena.atmosphere->to_sun);
  }

  Bounds bounds;
  float cell;  // m
  Cell size;
  std::vector<Sample> samples;

 private:
  [[nodiscard]] Vec3 to_cells(Vec3 point) const { return (point - bounds.low) / cell; }
  [[nodiscard]] std::size_t index(Cell at) const { return (at.z * size.y + at.y) * size.x + at.x; }
  [[nodiscard]] std::size_t nearest(Vec3 point) const { return index(glm::clamp(Cell(point), Cell(0), size - 1)); }

  void block(std::span<const MeshVertex> triangle) {
    const Vec3 corner = to_cells(triangle[0].position);
    const Vec3 first = to_cells(triangle[1].position) - corner;
    const Vec3 second = to_cells(triangle[2].position) - corner;
    if (length_squared(glm::cross(first, second)) < 0.25F) return;  // Too small to cast a shadow.
    const int steps = std::min(static_cast<int>(std::max(glm::length(first), glm::length(second)) * 1.5F) + 1, 400);
    for (int i = 0; i <= steps; ++i) {
      for (int j = 0; i + j <= steps; ++j) {
        const Vec3 point =
            corner + (first * static_cast<float>(i) + second * static_cast<float>(j)) / static_cast<float>(steps);
        if (point.y * cell > 0.3F) solid_[nearest(point)] = 1;
      }
    }
  }

  /// Only the cells wholly beneath it, or level ground would shadow itself.
  void bury(const Terrain& terrain) {
    each_cell(Cell(0), {size.x, 1, size.z}, [&](Cell at) {
      const float top =
          std::min(terrain.height_at(bounds.low + (Vec3(at) + 0.5F) * cell) / cell, static_cast<float>(size.y));
      for (; at.y < static_cast<int>(top); ++at.y) solid_[index(at)] = 1;
    });
  }

  /// A slice at a time, away from the sun. Each blends four cells of the last, so shadows soften as they lengthen.
  void cast_shadows(Vec3 to_sun) {
    const int axis = std::abs(to_sun.x) > std::abs(to_sun.z) ? 0 : 2;
    const Vec3 step = to_sun / std::abs(to_sun[axis]);
    for (int slice = 1; slice < size[axis]; ++slice) {
      Cell low(0);
      Cell high = size;
      low[axis] = step[axis] < 0 ? slice : size[axis] - 1 - slice;
      high[axis] = low[axis] + 1;
      each_cell(low, high, [&](Cell at) { samples[index(at)].shadow = shadow_from(Vec3(at) + step, 2 - axis); });
    }
  }

  [[nodiscard]] float shadow_from(Vec3 point, int across) const {
    const Vec3 first = glm::floor(point);
    const Vec3 within = point - first;
    const auto dark = [&](float aside, float above) {
      Vec3 at = first + kUp * above;
      at[across] += aside;
      const std::size_t i = nearest(at);
      return solid_[i] != 0 ? 1 : samples[i].shadow;
    };
    return glm::mix(glm::mix(dark(0, 0), dark(1, 0), within[across]), glm::mix(dark(0, 1), dark(1, 1), within[across]),
                    within.y);
  }

  /// Leaves out both ends of the way, where the lamp's own housing and the lit face are.
  [[nodiscard]] float passing(Vec3 from, Vec3 heading, float range) const {
    float share = 1;
    const int steps = static_cast<int>(range - 0.4F);
    for (int step = 1; step < steps && share > 0.02F; ++step) {
      if (solid_[nearest(from + heading * static_cast<float>(step))] != 0) share *= kOcclusion;
    }
    return share;
  }

  void shine(const Light& lamp, Vec3 color) {
    const Vec3 centre = to_cells(lamp.at);
    const float radius = lamp.radius / cell;
    each_cell(glm::max(Cell(centre - radius), 0), glm::min(Cell(centre + radius) + 1, size), [&](Cell at) {
      const Vec3 point = Vec3(at) + 0.5F;
      const float share = length_squared(centre - point) / square(radius);
      if (share >= 1) return;
      const Vec3 heading = unit_or(centre - point, kUp);
      const Vec3 light =
          color * (square(1 - share) / (1 + 16 * share) * passing(point, heading, std::sqrt(share) * radius));
      samples[index(at)].light += light;
      samples[index(at)].toward += heading * brightness(light);
    });
  }

  void spill(const MeshEdge& edge, const Material& material) {
    const float length = glm::distance(edge.from, edge.to);
    const int steps = std::min(static_cast<int>(length / cell * 2) + 1, 1000);
    const Vec3 light =
        light_of(material) * (kSpill * material.edge_width * length / static_cast<float>(steps) / square(cell));
    for (int step = 0; step < steps; ++step) {
      const Vec3 point = glm::mix(edge.from, edge.to, (static_cast<float>(step) + 0.5F) / static_cast<float>(steps));
      if (point.y > -0.1F) samples[nearest(to_cells(point))].light += light;
    }
  }

  /// Also darkens the outermost cells, all but the floor's, since look-ups beyond the volume repeat them.
  void blur(int axis) {
    const std::size_t stride = axis == 0 ? 1 : index({0, axis == 1, axis == 2});
    const std::vector<Sample> source = samples;
    each_cell(Cell(0), size, [&](Cell at) {
      const std::size_t i = index(at);
      const bool outermost = at[axis] == size[axis] - 1 || (at[axis] == 0 && axis != 1);
      if (outermost) {
        samples[i] = {};
        return;
      }
      const Sample& before = source[at[axis] == 0 ? i : i - stride];
      const Sample& after = source[i + stride];
      samples[i] = {(before.light + after.light) * 0.25F + source[i].light * 0.5F,
                    (before.toward + after.toward) * 0.25F + source[i].toward * 0.5F};
    });
  }

  std::vector<std::uint8_t> solid_;
};

LightVolume::LightVolume(const gpu::Device& device, const ArenaDef& arena, const Content& content)
    : LightVolume(device, Baker(lit_model(arena, content), arena, content.palette)) {}

LightVolume::LightVolume(const gpu::Device& device, const Baker& baker)
    : origin_(baker.bounds.low),
      cell_(baker.cell),
      light_(volume(device, baker.size, VK_FORMAT_R16G16B16A16_SFLOAT)),
      direction_(volume(device, baker.size, VK_FORMAT_R8G8B8A8_SNORM)) {
  fill<std::uint64_t>(device, light_, baker.samples, pack_light);
  fill<std::uint32_t>(device, direction_, baker.samples, pack_direction);
}

void LightVolume::describe(WorldData& world) const {
  const gpu::ImageSpec& spec = light_.spec();
  world.volume_origin = origin_;
  world.volume_cell = cell_;
  world.volume_scale = 1.0F / (Vec3(spec.size.width, spec.size.height, spec.depth) * cell_);
}

void LightVolume::bind(const gpu::Commands& commands) const {
  commands.bind(binding::kBakedLight, light_);
  commands.bind(binding::kBakedDirection, direction_);
}

}  // namespace neonhold::render
