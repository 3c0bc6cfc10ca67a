#include "content/recipe/outline.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace neonhold::recipe {
namespace {

constexpr float kStraight = 1e-5F;  // The sine of a bend too slight to count.

/// 1 if the path a, b, c bends left, -1 if right, 0 if it is straight.
int bend(Vec2 a, Vec2 b, Vec2 c) {
  const float turn = turning(a, b, c);
  if (square(turn) <= square(kStraight) * glm::dot(b - a, b - a) * glm::dot(c - a, c - a)) return 0;
  return turn > 0 ? 1 : -1;
}

bool segments_meet(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
  const Vec2 overlap = glm::min(glm::max(a, b), glm::max(c, d)) - glm::max(glm::min(a, b), glm::min(c, d));
  if (overlap.x < 0 || overlap.y < 0) return false;
  return bend(a, b, c) * bend(a, b, d) <= 0 && bend(c, d, a) * bend(c, d, b) <= 0;
}

bool crosses_itself(std::span<const Vec2> points) {
  const std::size_t count = points.size();
  for (std::size_t i = 0; i < count; ++i) {
    for (std::size_t j = i + 2; j < count - (i == 0 ? 1 : 0); ++j) {
      if (segments_meet(points[i], points[i + 1], points[j], points[(j + 1) % count])) return true;
    }
  }
  return false;
}

float twice_area(std::span<const Vec2> points) {
  float sum = 0;
  for (std::size_t i = 2; i < points.size(); ++i) sum += turning(points[0], points[i - 1], points[i]);
  return sum;
}

Triangle corner_at(std::span<const int> loop, std::size_t i) {
  return {loop[(i + loop.size() - 1) % loop.size()], loop[i], loop[(i + 1) % loop.size()]};
}

bool is_ear(std::span<const Vec2> points, std::span<const int> loop, const Triangle& corner) {
  const Vec2 a = points[corner[0]];
  const Vec2 b = points[corner[1]];
  const Vec2 c = points[corner[2]];
  return bend(a, b, c) > 0 && std::ranges::none_of(loop, [&](int other) {
           const Vec2 p = points[other];
           return !std::ranges::contains(corner, other) && bend(a, b, p) >= 0 && bend(b, c, p) >= 0 &&
                  bend(c, a, p) >= 0;
         });
}

/// Ear clipping. Taking the shortest cut first keeps the pieces stout. Empty if it gets stuck.
std::vector<Triangle> triangulate(std::span<const Vec2> points) {
  std::vector<int> loop(points.size());
  std::iota(loop.begin(), loop.end(), 0);
  std::vector<Triangle> triangles;
  while (loop.size() >= 3) {
    std::size_t best = 0;
    float shortest = kInfinity;
    for (std::size_t i = 0; i < loop.size(); ++i) {
      const Triangle corner = corner_at(loop, i);
      const float cut = glm::distance(points[corner[0]], points[corner[2]]);
      if (cut >= shortest || !is_ear(points, loop, corner)) continue;
      shortest = cut;
      best = i;
    }
    if (shortest == kInfinity) return {};
    triangles.push_back(corner_at(loop, best));
    loop.erase(loop.begin() + static_cast<std::ptrdiff_t>(best));
  }
  return triangles;
}

/// Adds a triangle to a piece, if the cut that freed it is a side of the piece and the piece stays convex.
bool absorb(std::span<const Vec2> points, std::vector<int>& piece, const Triangle& ear) {
  for (std::size_t i = 0; i < piece.size(); ++i) {
    const Triangle corner = corner_at(piece, i);
    if (corner[1] != ear[0] || corner[2] != ear[2]) continue;
    const int after = piece[(i + 2) % piece.size()];
    if (bend(points[corner[0]], points[ear[0]], points[ear[1]]) < 0) return false;
    if (bend(points[ear[1]], points[ear[2]], points[after]) < 0) return false;
    piece.insert(piece.begin() + static_cast<std::ptrdiff_t>(i + 1), ear[1]);
    return true;
  }
  return false;
}

/// Puts the ears back in reverse order, each on the piece that it was cut from if that allows.
std::vector<std::vector<int>> convex_pieces(std::span<const Vec2> points, std::span<const Triangle> ears) {
  std::vector<std::vector<int>> pieces;
  for (const Triangle& ear : std::views::reverse(ears)) {
    const auto takes_it = [&](std::vector<int>& piece) { return absorb(points, piece, ear); };
    if (std::ranges::none_of(pieces, takes_it)) pieces.emplace_back(ear.begin(), ear.end());
  }
  return pieces;
}

}  // namespace

std::optional<Outline> make_outline(std::vector<Vec2> points) {
  points.erase(std::ranges::unique(points).begin(), points.end());
  if (points.size() > 1 && points.front() == points.back()) points.pop_back();
  if (crosses_itself(points)) return std::nullopt;
  if (twice_area(points) < 0) std::ranges::reverse(points);
  Outline outline{std::move(points)};
  outline.triangles = triangulate(outline.points);
  if (outline.triangles.empty()) return std::nullopt;
  outline.pieces = convex_pieces(outline.points, outline.triangles);
  return outline;
}

Outline regular_outline(int sides) {
  Outline outline;
  outline.pieces.resize(1);
  for (int i = 0; i < sides; ++i) {
    const float degrees = (static_cast<float>(i) + 0.5F) * 360 / static_cast<float>(sides);
    outline.points.emplace_back(sin_degrees(degrees), -cos_degrees(degrees));
    outline.pieces[0].push_back(i);
    if (i >= 2) outline.triangles.push_back({0, i - 1, i});
  }
  return outline;
}

std::vector<Vec2> inset(std::span<const Vec2> points, float distance) {
  const auto inward = [&](std::size_t side) {
    const Vec2 along = glm::normalize(points[(side + 1) % points.size()] - points[side]);
    return Vec2(-along.y, along.x);
  };
  std::vector<Vec2> moved;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Vec2 before = inward((i + points.size() - 1) % points.size());
    const Vec2 after = inward(i);
    moved.push_back(points[i] + (before + after) * distance / std::max(1 + glm::dot(before, after), 0.01F));
  }
  return moved;
}

}  // namespace neonhold::recipe
