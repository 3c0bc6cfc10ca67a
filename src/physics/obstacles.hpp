#pragma once

#include "physics/scenery.hpp"

namespace JPH {
class Shape;
}

namespace neonhold {

/// A loose body as it stands at one moment.
struct PlacedShape {
  const JPH::Shape* shape = nullptr;
  Pose centre;  // Of mass.

  [[nodiscard]] std::optional<Hit> cast_ray(Vec3 from, Vec3 offset) const;
  [[nodiscard]] std::vector<Overlap> overlaps(const Capsule& capsule) const;
};

/// The scenery, and some loose bodies that count as part of it. It answers as Scenery does.
struct Obstacles {
  const Scenery& scenery;
  std::span<const PlacedShape> loose;

  [[nodiscard]] std::optional<Hit> cast_ray(Vec3 from, Vec3 offset) const;
  [[nodiscard]] std::vector<Hit> cast_sphere(Vec3 centre, float radius, Vec3 offset) const;
  [[nodiscard]] std::vector<Overlap> overlaps(const Capsule& capsule) const;
};

}  // namespace neonhold
