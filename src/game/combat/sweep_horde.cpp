#include "game/combat/sweep_horde.hpp"

#include "core/sweep.hpp"

namespace neonhold {
namespace {

constexpr float kLongestPiece = 4;  // m. The bounds of a longer diagonal would hold far more than its path.

std::optional<EnemyHit> sweep_piece(const Horde& horde, Vec3 from, Vec3 offset, float radius) {
  const Bounds path{glm::min(from, from + offset), glm::max(from, from + offset)};
  std::optional<EnemyHit> first;
  for (const Pack& pack : horde.packs) {
    if (pack.living() == 0) continue;
    const float reach = radius + pack.def->radius;
    const Bounds near = path.grown(reach);
    pack.index.visit(near, [&](Slot slot, Vec3 centre) {
      if (centre.y < near.low.y || centre.y > near.high.y) return;
      const auto fraction = sweep_sphere(from, offset, centre, reach);
      if (fraction && (!first || *fraction < first->fraction) && pack.alive(slot)) first = {*fraction, pack.kind, slot};
    });
  }
  return first;
}

}  // namespace

std::optional<EnemyHit> sweep_horde(const Horde& horde, Vec3 from, Vec3 offset, float radius) {
  const float pieces = std::floor(glm::length(offset) / kLongestPiece) + 1;
  for (int i = 0; i < static_cast<int>(pieces); ++i) {
    const auto piece = static_cast<float>(i);
    if (auto hit = sweep_piece(horde, from + offset * (piece / pieces), offset / pieces, radius)) {
      hit->fraction = (piece + hit->fraction) / pieces;
      return hit;
    }
  }
  return std::nullopt;
}

}  // namespace neonhold
