#include "inspect/map.hpp"

#include <png.h>

#include <glm/ext/vector_uint3_sized.hpp>

#include "core/error.hpp"

namespace neonhold::inspect {
namespace {

using Color = Vec3;  // sRGB, 0 to 255.

constexpr int kSide = 1024;      // Pixels.
constexpr float kMargin = 6;     // m
constexpr float kGridStep = 10;  // m
constexpr float kSky = 200;      // m
constexpr Color kVoid{6, 6, 14};
constexpr Color kScenery{44, 46, 66};
constexpr Color kEnemyGround{14, 96, 92};
constexpr Color kPlayerGround{150, 104, 24};
constexpr Color kWater{30, 90, 220};
constexpr Color kLava{235, 215, 235};
constexpr Color kEdge{170, 190, 255};
constexpr Color kPlayer{90, 255, 120};
constexpr Color kCrystal{80, 235, 255};
constexpr Color kGate{230, 90, 255};
constexpr Color kFault{255, 40, 60};
constexpr Color kWhite{255};

/// Five rows of three, one octal digit each.
constexpr std::array kDigits{075557, 026227, 071747, 071717, 055711, 074717, 074757, 071111, 075757, 075717};

float reach_of(const Site& site, const Findings& findings) {
  float reach = 0;
  const auto include = [&](Vec3 point) { reach = std::max({reach, std::abs(point.x), std::abs(point.z)}); };
  for (const Node node : site.reach.nodes()) include(site.ground().centre(node));
  for (const Node node : site.ground().roomy_nodes()) include(site.ground().centre(node));
  for (const Finding& finding : findings) include(finding.at);
  return reach + kMargin;
}

class Map {
 public:
  Map(const Site& site, float reach) : site_(site), reach_(reach), pixels_(kSide * kSide) {}

  void draw_ground() {
    for (int i = 0; i < kSide * kSide; ++i) {
      const Vec2 place = ((Vec2(i % kSide, i / kSide) + 0.5F) * (2.0F / kSide) - 1.0F) * reach_;
      const Vec2 past_line = glm::fract(place / kGridStep) * kGridStep;
      const bool on_line = std::min(past_line.x, past_line.y) < 2 * reach_ / kSide;
      pixels_[i] = glm::mix(color_at({place.x, 0, place.y}), kWhite, on_line ? 0.08F : 0);
    }
  }

  void draw_edges(const Model& model) {
    for (const MeshEdge& edge : model.edges) {
      const Vec2 from = pixel_of(edge.from);
      const Vec2 along = pixel_of(edge.to) - from;
      const int steps = std::min(static_cast<int>(std::max(std::abs(along.x), std::abs(along.y))), 2 * kSide);
      for (int i = 0; i < steps; ++i)
        blend(from + along * (static_cast<float>(i) / static_cast<float>(steps)), kEdge, 0.25F);
    }
  }

  /// Radii are in pixels.
  void draw_ring(Vec3 at, int inner, int outer, Color color) {
    for (int y = -outer; y <= outer; ++y) {
      for (int x = -outer; x <= outer; ++x) {
        const float distance = glm::length(Vec2(x, y));
        const float cover = std::min(static_cast<float>(outer) - distance, distance + 1 - static_cast<float>(inner));
        blend(pixel_of(at) + Vec2(x, y), color, std::clamp(cover, 0.0F, 1.0F));
      }
    }
  }

  void draw_number(Vec3 at, std::size_t number) {
    constexpr int kDot = 4;  // Pixels.
    Vec2 corner = glm::clamp(pixel_of(at) + Vec2(22, -10), 0.0F, kSide - 32.0F);
    for (const char digit : std::to_string(number)) {
      for (int i = 0; i < 15 * kDot * kDot; ++i) {
        const glm::ivec2 pixel(i % (3 * kDot), i / (3 * kDot));
        const int bit = 14 - pixel.y / kDot * 3 - pixel.x / kDot;
        if ((kDigits[digit - '0'] >> bit & 1) != 0) blend(corner + Vec2(pixel), kWhite, 1);
      }
      corner.x += 4 * kDot;
    }
  }

  void write(const std::filesystem::path& file) const {
    png_image image{.version = PNG_IMAGE_VERSION, .width = kSide, .height = kSide, .format = PNG_FORMAT_RGB};
    if (png_image_write_to_file(&image, file.c_str(), 0, pixels_.data(), 0, nullptr) == 0) {
      throw UserError({file.string()}, std::string("cannot be written: ") + image.message);
    }
  }

 private:
  [[nodiscard]] Vec2 pixel_of(Vec3 point) const { return (Vec2(point.x, point.z) / reach_ + 1.0F) * (kSide / 2.0F); }

  void blend(Vec2 pixel, Color color, float share) {
    if (pixel != glm::clamp(pixel, 0.0F, kSide - 1.0F)) return;
    glm::u8vec3& old = pixels_[static_cast<int>(pixel.y) * kSide + static_cast<int>(pixel.x)];
    old = glm::mix(Color(old), color, share);
  }

  /// Roofs are seen through, down to the highest ground that is in play. Higher ground is lighter.
  [[nodiscard]] Color color_at(Vec3 place) const {
    const Ground& ground = site_.ground();
    const Level& level = site_.level;
    for (const Node node : std::views::reverse(ground.nodes_in(Ground::column_of(place)))) {
      const bool home = ground.graph().island(node) == ground.home();
      if (!home && !site_.reach.has(node)) continue;
      const Vec3 feet = place + kUp * ground.height(node);
      const Color lit = glm::mix(home ? kEnemyGround : kPlayerGround, kWhite, std::clamp(feet.y / 50, 0.0F, 0.5F));
      return level.water_level(feet, 0.1F) ? glm::mix(lit, kWater, 0.7F) : lit;
    }
    const auto top = level.scenery.cast_ray(place + kUp * kSky, kUp * -(kSky + 1));
    if (!top) return kVoid;
    return level.in_lava(top->point) ? kLava : kScenery;
  }

  const Site& site_;
  float reach_;  // m from the middle to each side.
  std::vector<glm::u8vec3> pixels_;
};

void draw_markers(Map& map, const ArenaDef& arena) {
  map.draw_ring(arena.marker, 0, 8, kPlayer);
  if (!arena.stronghold) return;
  map.draw_ring(arena.stronghold->crystal, 0, 9, kCrystal);
  map.draw_ring(arena.stronghold->console.at, 3, 6, kCrystal);
  for (const Marker& rig : arena.stronghold->rigs) map.draw_ring(rig.at, 3, 6, kPlayer);
  for (const Marker& gate : arena.stronghold->gates) map.draw_ring(gate.at, 0, 9, kGate);
}

}  // namespace

void draw_map(const Site& site, const Findings& findings, const std::filesystem::path& file) {
  const ArenaDef& arena = site.level.arena;
  Map map(site, reach_of(site, findings));
  map.draw_ground();
  if (arena.model) map.draw_edges(site.content.models[*arena.model]);
  draw_markers(map, arena);
  for (std::size_t i = 0; i < findings.size(); ++i) {
    map.draw_ring(findings[i].at, 13, 18, kFault);
    map.draw_number(findings[i].at, i + 1);
  }
  map.write(file);
}

}  // namespace neonhold::inspect
