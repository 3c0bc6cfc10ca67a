// Faults of the scenery itself: what looks solid and is not, and a way out.
#include <map>

#include "content/terrain.hpp"
#include "inspect/findings.hpp"

namespace neonhold::inspect {
namespace {

constexpr float kSampling = 0.5F;  // m between samples of a face.
constexpr int kMostRows = 64;      // Of samples in one face.
constexpr float kKnee = 0.3F;      // m. Between these heights a face is in the body's way.
constexpr float kHead = 2;
constexpr float kUnderside = -0.7F;  // Of a normal. Nobody stands on such a face, or hides behind it.
constexpr float kSnug = 0.15F;       // m by which collision may lie behind its picture.
constexpr float kPatch = 2;          // m along each side of a patch.
constexpr float kWallArea = 1.5F;    // m^2 in one patch that face one way.
constexpr float kApart = 10;         // m between two findings.

constexpr float kRim = 1.5F;  // m from the floor's edge.
constexpr int kBearings = 32;

/// Adds up the faces that the player passes through, by place and by the way that they face.
class GhostTally {
 public:
  explicit GhostTally(const Site& site) : site_(site) {}

  void add(const Model& model) {
    for (std::size_t i = 0; i < model.vertices.size(); i += 3) {
      const MeshVertex* corners = &model.vertices[i];
      if (corners->normal.y < kUnderside || !is_lit(site_.content.palette[corners->material].surface)) continue;
      add({corners[0].position, corners[1].position, corners[2].position}, corners->normal);
    }
  }

  [[nodiscard]] Findings findings() const {
    Findings found;
    for (const auto& [key, patch] : patches_) {
      const Vec3 at = patch.moment / patch.area;
      const auto is_near = [&](const Finding& other) { return glm::distance(other.at, at) < kApart; };
      if (patch.area < kWallArea || std::ranges::any_of(found, is_near)) continue;
      found.push_back({at, "scenery has no collision: it looks like a wall, and the player passes through it"});
    }
    return found;
  }

 private:
  struct Patch {
    float area = 0;
    Vec3 moment;
  };

  [[nodiscard]] bool is_solid(Vec3 point) const { return !site_.level.scenery.overlaps(ball(point, kSnug)).empty(); }

  [[nodiscard]] bool in_the_way(Vec3 point) const {
    return site_.reach.has(site_.ground().under(point - kUp * (kKnee + kHead) / 2.0F, (kHead - kKnee) / 2));
  }

  void add(const Triangle& corners, Vec3 normal) {
    const auto& [a, b, c] = corners;
    const float longest = std::max({glm::distance(a, b), glm::distance(b, c), glm::distance(c, a)});
    const int rows = std::min(static_cast<int>(longest / kSampling) + 1, kMostRows);
    if (rows > 8 && is_solid((a + b + c) / 3.0F)) return;
    const float area = glm::length(glm::cross(b - a, c - a)) / static_cast<float>(2 * rows * rows);
    for (int i = 0; i < rows * rows; ++i) {  // The middles of equal triangles: a square's far half folds back.
      const glm::ivec2 cell(i % rows, i / rows);
      Vec2 share = (Vec2(cell) + 1.0F / 3) / static_cast<float>(rows);
      if (cell.x + cell.y >= rows) share = 1.0F - share;
      const Vec3 point = a + (b - a) * share.x + (c - a) * share.y;
      if (in_the_way(point) && !is_solid(point)) count(point, normal, area);
    }
  }

  void count(Vec3 point, Vec3 normal, float area) {
    const glm::ivec3 place(glm::floor(point / kPatch + 0.25F));
    const glm::ivec3 facing(glm::round(normal * 1.5F - 0.01F));
    Patch& patch = patches_[{place.x, place.z, static_cast<int>(point.y / 16), facing.x, facing.y, facing.z}];
    patch.area += area;
    patch.moment += point * area;
  }

  const Site& site_;
  std::map<std::array<int, 6>, Patch> patches_;
};

/// At the floor's edge, with nothing to stop the next step.
bool is_brink(const Site& site, Node node) {
  const Vec3 at = site.ground().centre(node);
  const Vec3 out = std::abs(at.x) > std::abs(at.z) ? kRight * glm::sign(at.x) : -kForward * glm::sign(at.z);
  const Vec3 head = at + kUp * kHead;
  return glm::dot(at, out) > site.level.scenery.floor_size() / 2 - kRim &&
         !site.level.scenery.blocks(head, head + out * (2 * kRim));
}

/// The share of straight walks from a node that end short of the floor's edge.
float enclosure(const Site& site, Node node) {
  const Vec3 from = site.ground().centre(node);
  const float half = site.level.scenery.floor_size() / 2 - kRim;
  int stopped = 0;
  for (int bearing = 0; bearing < kBearings; ++bearing) {
    const Vec3 way = rotation_about(kUp, (static_cast<float>(bearing) + 0.5F) * 360 / kBearings) * kForward;
    const float length =
        std::min((std::copysign(half, way.x) - from.x) / way.x, (std::copysign(half, way.z) - from.z) / way.z);
    stopped += length > 0 && site.ground().walk_line(node, from, from + way * length) == kNoNode ? 1 : 0;
  }
  return static_cast<float>(stopped) / kBearings;
}

}  // namespace

Findings find_ghosts(const Site& site) {
  const ArenaDef& arena = site.level.arena;
  GhostTally tally(site);
  if (arena.model) tally.add(site.content.models[*arena.model]);
  if (arena.terrain) tally.add(arena.terrain->model);
  return tally.findings();
}

// The hole is where the shortest way to the edge leaves the last place that is hemmed in.
Findings find_hole(const Site& site) {
  const std::span<const Node> nodes = site.reach.nodes();
  const auto brink = std::ranges::find_if(nodes, [&](Node node) { return is_brink(site, node); });
  if (brink == nodes.end()) return {};
  if (site.level.arena.lava_radius) {
    return {{site.ground().centre(*brink), "the boundary has a hole: the floor ends before the lava begins"}};
  }
  if (enclosure(site, nodes.front()) < 0.75F) return {};  // An open floor, whose edge is its boundary.
  Node hole = *brink;
  while (enclosure(site, hole) < 0.75F) hole = site.reach.before(hole);
  return {
      {site.ground().centre(hole), "the boundary has a hole: from here the player gets out, and off the floor's edge"}};
}

}  // namespace neonhold::inspect
