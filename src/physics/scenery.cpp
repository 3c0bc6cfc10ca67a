#include "physics/scenery.hpp"

#include "physics/shapes.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>

#include <array>

#include "content/terrain/height_field.hpp"

namespace neonhold {

namespace {

constexpr float kFloorDepth = 4;   // m
constexpr float kFloorTile = 50;   // m at most. Contacts with a larger box lose precision.
constexpr float kTileOverlap = 2;  // m, so that nothing ever touches a tile's edge alone.
constexpr float kFenceDepth = 2;   // m
constexpr float kFenceTop = 150;   // m

Hull describe(const JPH::ConvexHullShape& shape) {
  Hull hull;
  const Vec3 centre = from_jolt(shape.GetCenterOfMass());
  for (const JPH::Plane& plane : shape.GetPlanes()) {
    const Vec3 normal = from_jolt(plane.GetNormal());
    hull.planes.push_back({normal, plane.GetConstant() - glm::dot(normal, centre)});
  }
  std::array<JPH::uint, JPH::ConvexHullShape::cMaxPointsInHull> corners{};
  for (JPH::uint face = 0; face < shape.GetNumFaces(); ++face) {
    const JPH::uint count = shape.GetFaceVertices(face, corners.size(), corners.data());
    for (JPH::uint i = 2; i < count; ++i) {
      for (const JPH::uint corner : {corners[0], corners[i - 1], corners[i]}) {
        hull.bounds.include(hull.triangles.emplace_back(from_jolt(shape.GetPoint(corner)) + centre));
      }
    }
  }
  return hull;
}

void add_floor(std::vector<SceneryShape::Piece>& pieces, float size) {
  const int tiles = static_cast<int>(std::ceil(size / kFloorTile));
  const float pitch = (size - kTileOverlap) / static_cast<float>(tiles);
  const float half = (pitch + kTileOverlap) / 2;
  const JPH::RefConst<JPH::Shape> tile = new JPH::BoxShape({half, kFloorDepth / 2, half}, 0);
  for (int i = 0; i < tiles * tiles; ++i) {
    const Vec2 at = Vec2(i % tiles, i / tiles) * pitch + (half - size / 2);
    pieces.push_back({tile, {at.x, -kFloorDepth / 2, at.y}});
  }
}

JPH::RefConst<JPH::Shape> make_height_field(const Terrain& terrain) {
  JPH::HeightFieldShapeSettings settings;
  terrain::describe_to_jolt(terrain, settings);
  return settings.Create().Get().GetPtr();
}

/// One of the four unseen walls along a terrain's edges.
Solid fence(float size, int side) {
  const Vec3 out = std::array{kRight, kForward, -kRight, -kForward}[side];
  Solid wall;
  for (const float depth : {0.0F, kFenceDepth}) {
    for (const float height : {-kFloorDepth, kFenceTop}) {
      const Vec3 middle = out * (size / 2 + depth) + kUp * height;
      const Vec3 along = glm::cross(out, kUp) * (size / 2 + kFenceDepth);
      wall.points.append_range(std::array{middle - along, middle + along});
    }
  }
  return wall;
}

}  // namespace

Scenery::Scenery(float floor_size, std::span<const Solid> solids, std::shared_ptr<const Terrain> terrain,
                 std::shared_ptr<const Lava> lava)
    : floor_size_(floor_size),
      terrain_(std::move(terrain)),
      lava_(std::move(lava)),
      shape_(std::make_unique<SceneryShape>()) {
  start_jolt();
  if (terrain_) {
    shape_->pieces.push_back({make_height_field(*terrain_), JPH::Vec3::sZero()});
    for (int side = 0; side < 4; ++side) add(fence(floor_size, side));
    for (const Solid& solid : terrain_->model.solids) add(solid);
  } else {
    add_floor(shape_->pieces, floor_size);
  }
  for (const Solid& solid : solids) add(solid);
  JPH::StaticCompoundShapeSettings compound;
  for (const auto& [shape, at] : shape_->pieces) compound.AddShape(at, JPH::Quat::sIdentity(), shape);
  shape_->whole = compound.Create().Get();
  shape_->centre = shape_->whole->GetCenterOfMass();
}

Scenery::~Scenery() = default;

void Scenery::add(const Solid& solid) {
  const JPH::RefConst<JPH::Shape> hull = make_hull(solid, 0);  // Rounded corners would differ from the picture.
  if (hull == nullptr) return;
  hulls_.push_back(describe(static_cast<const JPH::ConvexHullShape&>(*hull)));
  shape_->pieces.push_back({hull, JPH::Vec3::sZero()});
}

std::optional<float> Scenery::floor_height(Vec3 point) const {
  const bool over_it = std::abs(point.x) < floor_size_ / 2 && std::abs(point.z) < floor_size_ / 2;
  if (!over_it) return std::nullopt;
  return terrain_ ? terrain_->height_at(point) : 0;
}

std::optional<Hit> Scenery::cast_ray(Vec3 from, Vec3 offset) const {
  const JPH::RayCast ray(to_jolt(from) - shape_->centre, to_jolt(offset));
  return cast_ray_at(*shape_->whole, ray, from, offset);
}

bool Scenery::blocks(Vec3 from, Vec3 to) const {
  JPH::AnyHitCollisionCollector<JPH::CastRayCollector> collector;
  shape_->whole->CastRay({to_jolt(from) - shape_->centre, to_jolt(to - from)}, {}, {}, collector);
  return collector.HadHit();
}

std::vector<Hit> Scenery::cast_sphere(Vec3 centre, float radius, Vec3 offset) const {
  std::vector<Hit> hits;
  add_sphere_hits(*shape_->whole, JPH::Mat44::sTranslation(shape_->centre), centre, radius, offset, hits);
  return hits;
}

std::vector<Overlap> Scenery::overlaps(const Capsule& capsule) const {
  std::vector<Overlap> found;
  add_overlaps(*shape_->whole, JPH::Mat44::sTranslation(shape_->centre), capsule, found);
  return found;
}

}  // namespace neonhold
