#include "physics/shapes.hpp"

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

#include "physics/obstacles.hpp"

namespace neonhold {
namespace {

constexpr float kTolerance = 1e-4F;       // m
constexpr float kLooseRounding = 0.005F;  // m. Contacts within it are much cheaper to find.

Vec3 outward(JPH::Vec3Arg penetration_axis) { return unit_or(-from_jolt(penetration_axis), kUp); }

float half_axis(float height, float radius) { return std::max(height / 2 - radius, kTolerance); }

JPH::Mat44 place_of(const PlacedShape& placed) {
  return JPH::Mat44::sRotationTranslation(to_jolt(placed.centre.rotation), to_jolt(placed.centre.position));
}

}  // namespace

JPH::RefConst<JPH::Shape> make_hull(const Solid& solid, float rounding) {
  JPH::ConvexHullShapeSettings settings;
  settings.mMaxConvexRadius = rounding;
  for (const Vec3 point : solid.points) settings.mPoints.push_back(to_jolt(point));
  JPH::ShapeSettings::ShapeResult result = settings.Create();
  for (int retry = 0; retry < 2 && result.HasError(); ++retry) {  // A very long solid with fine details.
    settings.mHullTolerance *= 10;
    settings.ClearCachedResult();
    result = settings.Create();
  }
  return result.HasError() ? nullptr : result.Get().GetPtr();
}

JPH::RefConst<JPH::Shape> make_loose_shape(std::span<const Solid> solids) {
  JPH::StaticCompoundShapeSettings compound;
  for (const Solid& solid : solids) {
    const JPH::RefConst<JPH::Shape> hull = make_hull(solid, kLooseRounding);
    if (hull != nullptr) compound.AddShape(JPH::Vec3::sZero(), JPH::Quat::sIdentity(), hull);
  }
  const JPH::ShapeSettings::ShapeResult result = compound.Create();
  return result.HasError() ? nullptr : result.Get().GetPtr();
}

JPH::RefConst<JPH::Shape> make_box(Vec3 size) { return new JPH::BoxShape(to_jolt(size / 2.0F), 0); }

JPH::RefConst<JPH::Shape> make_capsule(float height, float radius) {
  return new JPH::CapsuleShape(half_axis(height, radius), radius);
}

std::optional<Hit> cast_ray_at(const JPH::Shape& shape, const JPH::RayCast& local, Vec3 from, Vec3 offset) {
  JPH::RayCastResult hit;
  if (!shape.CastRay(local, {}, hit)) return std::nullopt;
  const JPH::Vec3 normal = shape.GetSurfaceNormal(hit.mSubShapeID2, local.GetPointOnRay(hit.mFraction));
  return Hit{hit.mFraction, from + offset * hit.mFraction, from_jolt(normal)};
}

void add_sphere_hits(const JPH::Shape& shape, JPH::Mat44Arg place, Vec3 centre, float radius, Vec3 offset,
                     std::vector<Hit>& hits) {
  const JPH::SphereShape sphere(radius);
  sphere.SetEmbedded();
  const JPH::ShapeCast cast(&sphere, JPH::Vec3::sOne(), JPH::Mat44::sTranslation(to_jolt(centre)), to_jolt(offset));
  JPH::ShapeCastSettings settings;
  settings.mUseShrunkenShapeAndConvexRadius = true;
  settings.mCollisionTolerance = kTolerance;
  JPH::AllHitCollisionCollector<JPH::CastShapeCollector> collector;
  JPH::CollisionDispatch::sCastShapeVsShapeWorldSpace(cast, settings, &shape, JPH::Vec3::sOne(), {}, place, {}, {},
                                                      collector);
  hits.reserve(hits.size() + collector.mHits.size());
  for (const JPH::ShapeCastResult& hit : collector.mHits) {
    hits.push_back({hit.mFraction, from_jolt(hit.mContactPointOn2), outward(hit.mPenetrationAxis)});
  }
  std::ranges::stable_sort(hits, {}, &Hit::fraction);
}

void add_overlaps(const JPH::Shape& shape, JPH::Mat44Arg place, const Capsule& capsule, std::vector<Overlap>& found) {
  const JPH::CapsuleShape body(half_axis(capsule.height, capsule.radius), capsule.radius);
  body.SetEmbedded();
  JPH::AllHitCollisionCollector<JPH::CollideShapeCollector> collector;
  JPH::CollisionDispatch::sCollideShapeVsShape(&body, &shape, JPH::Vec3::sOne(), JPH::Vec3::sOne(),
                                               JPH::Mat44::sTranslation(to_jolt(capsule.centre())), place, {}, {}, {},
                                               collector);
  found.reserve(found.size() + collector.mHits.size());
  for (const JPH::CollideShapeResult& hit : collector.mHits) {
    found.push_back({hit.mPenetrationDepth, from_jolt(hit.mContactPointOn2), outward(hit.mPenetrationAxis)});
  }
  std::ranges::stable_sort(found, std::greater(), &Overlap::depth);
}

std::optional<Hit> PlacedShape::cast_ray(Vec3 from, Vec3 offset) const {
  const Quat inward = glm::conjugate(centre.rotation);
  auto hit = cast_ray_at(*shape, {to_jolt(inward * (from - centre.position)), to_jolt(inward * offset)}, from, offset);
  if (hit) hit->normal = centre.rotation * hit->normal;
  return hit;
}

std::vector<Overlap> PlacedShape::overlaps(const Capsule& capsule) const {
  std::vector<Overlap> found;
  add_overlaps(*shape, place_of(*this), capsule, found);
  return found;
}

std::optional<Hit> Obstacles::cast_ray(Vec3 from, Vec3 offset) const {
  std::optional<Hit> first = scenery.cast_ray(from, offset);
  for (const PlacedShape& placed : loose) {
    const auto hit = placed.cast_ray(from, offset);
    if (hit && (!first || hit->fraction < first->fraction)) first = hit;
  }
  return first;
}

std::vector<Hit> Obstacles::cast_sphere(Vec3 centre, float radius, Vec3 offset) const {
  std::vector<Hit> hits = scenery.cast_sphere(centre, radius, offset);
  for (const PlacedShape& placed : loose)
    add_sphere_hits(*placed.shape, place_of(placed), centre, radius, offset, hits);
  return hits;
}

std::vector<Overlap> Obstacles::overlaps(const Capsule& capsule) const {
  std::vector<Overlap> found = scenery.overlaps(capsule);
  for (const PlacedShape& placed : loose) add_overlaps(*placed.shape, place_of(placed), capsule, found);
  return found;
}

}  // namespace neonhold
