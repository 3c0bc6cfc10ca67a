#include "physics/scenery.hpp"

#include "physics/jolt.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollideShape.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

#include <array>

namespace neonhold {

/// Queries go straight to the shape's own tree, whose order is fixed. Jolt's broad phase has no fixed order.
struct Scenery::Shape {
  JPH::RefConst<JPH::Shape> shape;
  JPH::Vec3 centre;  // Jolt keeps a shape about its centre of mass.

  [[nodiscard]] JPH::Mat44 transform() const { return JPH::Mat44::sTranslation(centre); }
};

namespace {

constexpr float kFloorDepth = 4;    // m
constexpr float kFloorTile = 50;    // m at most. Contacts with a larger box lose precision.
constexpr float kTileOverlap = 2;   // m, so that nothing ever touches a tile's edge alone.
constexpr float kTolerance = 1e-4F; // m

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

void add_floor(JPH::StaticCompoundShapeSettings& compound, float size) {
  const int tiles = static_cast<int>(std::ceil(size / kFloorTile));
  const float pitch = (size - kTileOverlap) / static_cast<float>(tiles);
  const float half = (pitch + kTileOverlap) / 2;
  const JPH::RefConst<JPH::Shape> tile = new JPH::BoxShape({half, kFloorDepth / 2, half}, 0);
  for (int i = 0; i < tiles * tiles; ++i) {
    const Vec2 at = Vec2(i % tiles, i / tiles) * pitch + (half - size / 2);
    compound.AddShape({at.x, -kFloorDepth / 2, at.y}, JPH::Quat::sIdentity(), tile);
  }
}

Vec3 outward(JPH::Vec3Arg penetration_axis) { return unit_or(-from_jolt(penetration_axis), kUp); }

}  // namespace

Scenery::Scenery(float floor_size, std::span<const Solid> solids) : floor_size_(floor_size) {
  start_jolt();
  JPH::StaticCompoundShapeSettings compound;
  add_floor(compound, floor_size);
  for (const Solid& solid : solids) {
    JPH::ConvexHullShapeSettings settings;
    settings.mMaxConvexRadius = 0;  // Rounded corners would differ from the picture.
    for (const Vec3 point : solid.points) settings.mPoints.push_back(to_jolt(point));
    JPH::ShapeSettings::ShapeResult result = settings.Create();
    for (int retry = 0; retry < 2 && result.HasError(); ++retry) {  // A very long solid with fine details.
      settings.mHullTolerance *= 10;
      settings.ClearCachedResult();
      result = settings.Create();
    }
    if (result.HasError()) continue;  // It has no volume.
    hulls_.push_back(describe(static_cast<const JPH::ConvexHullShape&>(*result.Get())));
    compound.AddShape(JPH::Vec3::sZero(), JPH::Quat::sIdentity(), result.Get());
  }
  const JPH::RefConst<JPH::Shape> shape = compound.Create().Get().GetPtr();
  shape_ = std::make_unique<Shape>(shape, shape->GetCenterOfMass());
}

Scenery::~Scenery() = default;

std::optional<Hit> Scenery::cast_ray(Vec3 from, Vec3 offset) const {
  const JPH::RayCast ray(to_jolt(from) - shape_->centre, to_jolt(offset));
  JPH::RayCastResult hit;
  if (!shape_->shape->CastRay(ray, {}, hit)) return std::nullopt;
  const JPH::Vec3 normal = shape_->shape->GetSurfaceNormal(hit.mSubShapeID2, ray.GetPointOnRay(hit.mFraction));
  return Hit{hit.mFraction, from + offset * hit.mFraction, from_jolt(normal)};
}

bool Scenery::blocks(Vec3 from, Vec3 to) const {
  JPH::AnyHitCollisionCollector<JPH::CastRayCollector> collector;
  shape_->shape->CastRay({to_jolt(from) - shape_->centre, to_jolt(to - from)}, {}, {}, collector);
  return collector.HadHit();
}

std::vector<Hit> Scenery::cast_sphere(Vec3 centre, float radius, Vec3 offset) const {
  const JPH::SphereShape sphere(radius);
  sphere.SetEmbedded();
  const JPH::ShapeCast cast(&sphere, JPH::Vec3::sOne(), JPH::Mat44::sTranslation(to_jolt(centre)), to_jolt(offset));
  JPH::ShapeCastSettings settings;
  settings.mUseShrunkenShapeAndConvexRadius = true;
  settings.mCollisionTolerance = kTolerance;
  JPH::AllHitCollisionCollector<JPH::CastShapeCollector> collector;
  JPH::CollisionDispatch::sCastShapeVsShapeWorldSpace(cast, settings, shape_->shape, JPH::Vec3::sOne(), {},
                                                      shape_->transform(), {}, {}, collector);
  std::vector<Hit> hits;
  hits.reserve(collector.mHits.size());
  for (const JPH::ShapeCastResult& hit : collector.mHits) {
    hits.push_back({hit.mFraction, from_jolt(hit.mContactPointOn2), outward(hit.mPenetrationAxis)});
  }
  std::ranges::stable_sort(hits, {}, &Hit::fraction);
  return hits;
}

std::vector<Overlap> Scenery::overlaps(const Capsule& capsule) const {
  const JPH::CapsuleShape shape(std::max(capsule.height / 2 - capsule.radius, kTolerance), capsule.radius);
  shape.SetEmbedded();
  JPH::AllHitCollisionCollector<JPH::CollideShapeCollector> collector;
  JPH::CollisionDispatch::sCollideShapeVsShape(&shape, shape_->shape, JPH::Vec3::sOne(), JPH::Vec3::sOne(),
                                               JPH::Mat44::sTranslation(to_jolt(capsule.centre())), shape_->transform(),
                                               {}, {}, {}, collector);
  std::vector<Overlap> found;
  found.reserve(collector.mHits.size());
  for (const JPH::CollideShapeResult& hit : collector.mHits) {
    found.push_back({hit.mPenetrationDepth, from_jolt(hit.mContactPointOn2), outward(hit.mPenetrationAxis)});
  }
  std::ranges::stable_sort(found, std::greater(), &Overlap::depth);
  return found;
}

}  // namespace neonhold
