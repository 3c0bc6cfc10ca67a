#pragma once

#include "physics/jolt.hpp"
// After jolt.hpp, which brings Jolt.h.
#include <Jolt/Physics/Collision/Shape/Shape.h>

#include "physics/scenery.hpp"

// Making Jolt's shapes, and asking them directly: a shape's own tree has a fixed order, and the broad phase has none.
namespace neonhold {

struct SceneryShape {
  struct Piece {
    JPH::RefConst<JPH::Shape> shape;
    JPH::Vec3 at;
  };
  std::vector<Piece> pieces;
  JPH::RefConst<JPH::Shape> whole;
  JPH::Vec3 centre;  // Jolt keeps a shape about its centre of mass.
};

/// Null if it has no volume.
JPH::RefConst<JPH::Shape> make_hull(const Solid& solid, float rounding);
/// All of them as one loose body's shape. Null if none has a volume.
JPH::RefConst<JPH::Shape> make_loose_shape(std::span<const Solid> solids);
JPH::RefConst<JPH::Shape> make_box(Vec3 size);
/// About its centre.
JPH::RefConst<JPH::Shape> make_capsule(float height, float radius);

/// `local` is the ray from `from` by `offset`, about the shape's centre of mass. The normal is in that space too.
std::optional<Hit> cast_ray_at(const JPH::Shape& shape, const JPH::RayCast& local, Vec3 from, Vec3 offset);
/// `place` is of the shape's centre of mass. Both keep the list in Scenery's order.
void add_sphere_hits(const JPH::Shape& shape, JPH::Mat44Arg place, Vec3 centre, float radius, Vec3 offset,
                     std::vector<Hit>& hits);
void add_overlaps(const JPH::Shape& shape, JPH::Mat44Arg place, const Capsule& capsule, std::vector<Overlap>& found);

}  // namespace neonhold
