#include "content/recipe/shell.hpp"

#include <algorithm>

namespace neonhold::recipe {
namespace {

constexpr std::size_t kMostSolidPoints = 200;  // The physics keeps at most 256 corners of a hull.
constexpr float kFlush = 1e-4F;                // m by which a point may stand proud of a convex surface.

void add_face(std::vector<Face>& faces, const Face& face) {
  const auto& [a, b, c] = face.corners;
  if (a != b && b != c && c != a) faces.push_back(face);
}

void add_band(std::vector<Face>& faces, const Section& from, const Section& to, int band) {
  for (std::size_t i = 0; i < from.size(); ++i) {
    const std::size_t next = (i + 1) % from.size();
    std::array quad{from[i], from[next], to[next], to[i]};
    // A twisted quad folds outward, as the hull of its corners does.
    if (glm::dot(Face{{quad[0], quad[1], quad[2]}}.area_normal(), quad[3] - quad[0]) > 0) {
      std::ranges::rotate(quad, quad.begin() + 1);
    }
    add_face(faces, {{quad[0], quad[1], quad[2]}, band, static_cast<int>(i)});
    add_face(faces, {{quad[0], quad[2], quad[3]}, band, static_cast<int>(i)});
  }
}

std::vector<Face> surface(const Outline& outline, const std::vector<Section>& sections) {
  std::vector<Face> faces;
  faces.reserve(2 * sections.size() * outline.points.size());
  for (std::size_t i = 1; i < sections.size(); ++i) add_band(faces, sections[i - 1], sections[i], static_cast<int>(i));
  const Section& first = sections.front();
  const Section& last = sections.back();
  if (sections.size() > 2 && first == last) return faces;
  for (const auto [a, b, c] : outline.triangles) {
    add_face(faces, {{first[c], first[b], first[a]}, -1, -1});
    add_face(faces, {{last[a], last[b], last[c]}, -2, -2});
  }
  return faces;
}

bool inside_out(std::span<const Face> faces) {
  double volume = 0;
  for (const Face& face : faces) volume += glm::dot(face.corners[0] - faces[0].corners[0], face.area_normal());
  return volume < 0;
}

/// Whether the two bands that meet at `middle` have no hollow between them.
bool bulges(const Section& before, const Section& middle, const Section& after) {
  std::vector<Face> band;
  const auto behind = [&](const Section& from, const Section& to, const Section& other) {
    band.clear();
    add_band(band, from, to, 0);
    return std::ranges::all_of(band, [&](const Face& face) {
      const Vec3 normal = unit_normal(face.area_normal());
      return std::ranges::all_of(other, [&](Vec3 p) { return glm::dot(normal, p - face.corners[0]) <= kFlush; });
    });
  };
  return behind(before, middle, after) && behind(middle, after, before);
}

/// Whether a shape that starts at `start` has not yet curled round behind it.
bool is_ahead(const Section& start, const Section& later) {
  Vec3 normal{0};
  for (std::size_t i = 2; i < start.size(); ++i) normal += Face{{start[0], start[i - 1], start[i]}}.area_normal();
  normal = unit_normal(normal);
  return std::ranges::all_of(later, [&](Vec3 point) { return glm::dot(normal, point - start[0]) >= -kFlush; });
}

Solid solid_between(std::span<const Section> sections, std::span<const int> piece) {
  Solid solid;
  solid.points.reserve(sections.size() * piece.size());
  for (const Section& section : sections) {
    for (const int i : piece) {
      if (!std::ranges::contains(solid.points, section[i])) solid.points.push_back(section[i]);
    }
  }
  return solid;
}

/// One solid for each convex piece of each band, except that bands which are convex together share one.
std::vector<Solid> fill(const Outline& outline, std::span<const Section> sections) {
  std::vector<Solid> solids;
  std::size_t first = 0;
  for (std::size_t last = 1; last < sections.size(); ++last) {
    const bool has_room = (last - first + 2) * outline.points.size() <= kMostSolidPoints;
    const bool may_go_on = outline.pieces.size() == 1 && last + 1 < sections.size() && has_room;
    if (may_go_on && is_ahead(sections[first], sections[last + 1]) &&
        bulges(sections[last - 1], sections[last], sections[last + 1]))
      continue;
    for (const auto& piece : outline.pieces) {
      solids.push_back(solid_between(sections.subspan(first, last - first + 1), piece));
    }
    first = last;
  }
  return solids;
}

}  // namespace

Shell skin(const Outline& outline, std::vector<Section> sections) {
  Shell shell{surface(outline, sections)};
  if (inside_out(shell.faces)) {
    std::ranges::reverse(sections);
    shell.faces = surface(outline, sections);
  }
  shell.solids = fill(outline, sections);
  return shell;
}

std::vector<Vec3> spokes(int sides, float degrees) {
  const float step = degrees / static_cast<float>(sides);
  std::vector<Vec3> directions;
  for (int i = 0; i <= sides; ++i) {
    const float angle = static_cast<float>(i) * step + (degrees < 360 ? -degrees : step) / 2;
    directions.emplace_back(sin_degrees(angle), 0, -cos_degrees(angle));
  }
  if (degrees >= 360) directions.back() = directions.front();
  return directions;
}

Shell revolve(const Outline& outline, int sides, float degrees) {
  std::vector<Section> sections;
  for (const Vec3 outward : spokes(sides, degrees)) {
    Section& section = sections.emplace_back();
    for (const Vec2 point : outline.points) section.push_back(outward * point.x + kUp * point.y);
  }
  Shell shell = skin(outline, std::move(sections));
  // Ribs run up a round shape however it was made.
  for (Face& face : shell.faces) std::swap(face.band, face.column);
  return shell;
}

}  // namespace neonhold::recipe
