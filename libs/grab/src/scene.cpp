#include "scene.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/CollisionDispatch.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/PhysicsSystem.h>

namespace neonhold::grab {
namespace {

bool is_scenery(const Body& body) { return !body.IsDynamic() && !body.IsSensor(); }

}  // namespace

std::optional<Surface> nearest(const JPH::Shape& shape, const Pose& centre, const JPH::Shape& other,
                               const Pose& other_centre, float margin) {
  JPH::CollideShapeSettings settings;
  settings.mMaxSeparationDistance = margin;
  // Jolt skips a triangle that the centre of mass is behind, as it is when a blade is levered round an edge.
  settings.mBackFaceMode = JPH::EBackFaceMode::CollideWithBackFaces;
  settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
  JPH::ClosestHitCollisionCollector<JPH::CollideShapeCollector> deepest;
  JPH::CollisionDispatch::sCollideShapeVsShape(
      &shape, &other, Vec3::sOne(), Vec3::sOne(), JPH::Mat44::sRotation(centre.rotation),
      JPH::Mat44::sRotationTranslation(other_centre.rotation, other_centre.position - centre.position), {}, {},
      settings, deepest);
  if (!deepest.HadHit()) return std::nullopt;
  const JPH::CollideShapeResult& hit = deepest.mHit;
  return Surface{centre.position + hit.mContactPointOn2, -hit.mPenetrationAxis.NormalizedOr(-Vec3::sAxisY()),
                 -hit.mPenetrationDepth, hit.mSubShapeID2};
}

JPH::BodyInterface& Scene::bodies() const { return physics_->GetBodyInterfaceNoLock(); }
Vec3 Scene::gravity() const { return physics_->GetGravity(); }

Body* Scene::find(BodyID id) const {
  return id.IsInvalid() ? nullptr : physics_->GetBodyLockInterfaceNoLock().TryGetBody(id);
}

Body* Scene::find_present(BodyID id) const {
  Body* body = find(id);
  return body != nullptr && body->IsInBroadPhase() ? body : nullptr;
}

std::vector<Body*> Scene::within(const JPH::AABox& box, JPH::ObjectLayer layer) const {
  JPH::AllHitCollisionCollector<JPH::CollideShapeBodyCollector> found;
  physics_->GetBroadPhaseQuery().CollideAABox(box, found, physics_->GetDefaultBroadPhaseLayerFilter(layer),
                                              physics_->GetDefaultLayerFilter(layer));
  std::sort(found.mHits.begin(), found.mHits.end());
  std::vector<Body*> result;
  for (const BodyID id : found.mHits) {
    // The broad phase's boxes are loose by an amount that differs from run to run.
    Body* body = find(id);
    if (body->IsRigidBody() && body->GetWorldSpaceBounds().Overlaps(box)) result.push_back(body);
  }
  return result;
}

std::vector<Body*> Scene::neighbours(const Body& body, const JPH::AABox& box) const {
  std::vector<Body*> result = within(box, body.GetObjectLayer());
  std::erase_if(result, [&](const Body* other) {
    return other == &body || !body.GetCollisionGroup().CanCollide(other->GetCollisionGroup());
  });
  return result;
}

std::optional<Surface> Scene::cast(Vec3 from, Vec3 to, BodyID except) const {
  const JPH::RRayCast ray{from, to - from};
  std::optional<Surface> first;
  JPH::RayCastResult hit;
  for (const Body* body : within(JPH::AABox::sFromTwoPoints(from, to), layers_.hand)) {
    if (!is_scenery(*body) || body->GetID() == except || !body->GetTransformedShape().CastRay(ray, hit)) continue;
    const Vec3 point = ray.GetPointOnRay(hit.mFraction);
    first = {point, body->GetWorldSpaceSurfaceNormal(hit.mSubShapeID2, point), distance(from, point), hit.mSubShapeID2};
  }
  return first;
}

bool Scene::fits(const JPH::Shape& shape, const Pose& pose) const {
  constexpr float allowed_overlap = 0.005F;
  const Pose centre = pose * Pose{shape.GetCenterOfMass()};
  const JPH::AABox box =
      shape.GetWorldSpaceBounds(JPH::Mat44::sRotationTranslation(centre.rotation, centre.position), Vec3::sOne());
  return std::ranges::none_of(within(box, layers_.hand), [&](const Body* body) {
    if (!is_scenery(*body)) return false;
    const std::optional<Surface> surface = nearest(shape, centre, *body->GetShape(), centre_of(*body), 0);
    return surface && surface->gap < -allowed_overlap;
  });
}

void Scene::put(const Body& body, const Pose& pose) const {
  bodies().SetPositionAndRotation(body.GetID(), pose.position, pose.rotation, JPH::EActivation::Activate);
}

void Scene::set_twist(const Body& body, const Twist& twist) const {
  if (body.IsInBroadPhase()) bodies().SetLinearAndAngularVelocity(body.GetID(), twist.linear, twist.angular);
}

}  // namespace neonhold::grab
