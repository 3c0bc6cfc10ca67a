#include "content/recipe/edges.hpp"

#include <algorithm>
#include <bit>
#include <glm/ext/vector_int3.hpp>
#include <ranges>
#include <tuple>
#include <utility>

#include "core/random.hpp"

namespace neonhold::recipe {
namespace {

constexpr float kStepsPerMetre = 2000;

/// One face's share of an edge.
struct HalfEdge {
  std::uint64_t key;
  std::uint32_t face;
  std::uint32_t corner;
};

std::uint64_t point_key(Vec3 point) {
  std::uint64_t key = 0;
  // Adding zero makes -0 and 0 the same bits.
  for (int i = 0; i < 3; ++i) key = scramble(key + 1 + std::bit_cast<std::uint32_t>(point[i] + 0.0F));
  return key;
}

/// The same whichever end comes first.
std::uint64_t edge_key(Vec3 from, Vec3 to) { return point_key(from) + point_key(to); }

bool glows(const Face& a, const Face& b, const EdgeRule& rule, float crease_cosine) {
  if (a.band == b.band && a.column == b.column) return false;
  const bool at_an_end = a.band < 0 || b.band < 0;
  const std::optional<bool> forced = a.band == b.band ? rule.ribs : rule.hoops;
  if (forced && !at_an_end) return *forced;
  if (rule.crease == 0 || rule.crease == 180) return rule.crease == 0;
  const Vec3 first = a.area_normal();
  const Vec3 second = b.area_normal();
  return glm::dot(first, second) < crease_cosine * glm::length(first) * glm::length(second);
}

}  // namespace

void add_edges(std::vector<MeshEdge>& edges, const Shell& shell, const EdgeRule& rule, MaterialId material) {
  std::vector<HalfEdge> halves;
  halves.reserve(3 * shell.faces.size());
  for (std::uint32_t face = 0; face < shell.faces.size(); ++face) {
    const auto& corners = shell.faces[face].corners;
    for (std::uint32_t i = 0; i < 3; ++i) halves.push_back({edge_key(corners[i], corners[(i + 1) % 3]), face, i});
  }
  std::ranges::sort(halves, {}, [](const HalfEdge& half) { return std::tie(half.key, half.face, half.corner); });
  const float crease_cosine = cos_degrees(rule.crease);
  for (std::size_t i = 1; i < halves.size(); ++i) {
    const auto [key, face, corner] = halves[i];
    const Face& own = shell.faces[face];
    if (key == halves[i - 1].key && glows(own, shell.faces[halves[i - 1].face], rule, crease_cosine)) {
      edges.push_back({own.corners[corner], own.corners[(corner + 1) % 3], material});
    }
  }
}

void remove_duplicate_edges(std::vector<MeshEdge>& edges) {
  const auto snap = [](Vec3 point) { return Vec3(glm::ivec3(point * kStepsPerMetre + glm::sign(point) * 0.5F)); };
  // Open addressing: an arena has tens of thousands of edges, and every run of the game pays for this.
  std::vector<std::uint64_t> seen(std::bit_ceil(2 * edges.size() + 1));
  auto first_kept = edges.end();
  for (const MeshEdge& edge : std::views::reverse(edges)) {
    const std::uint64_t key = edge_key(snap(edge.from), snap(edge.to)) + edge.part;
    std::size_t slot = key & (seen.size() - 1);
    while (seen[slot] != 0 && seen[slot] != key) slot = (slot + 1) & (seen.size() - 1);
    if (std::exchange(seen[slot], key) != key) *--first_kept = edge;
  }
  edges.erase(edges.begin(), first_kept);
}

}  // namespace neonhold::recipe
