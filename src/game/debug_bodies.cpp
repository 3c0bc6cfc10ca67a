#include "game/loose/loose_world.hpp"
// After loose_world.hpp, which brings Jolt.h.
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/CompoundShape.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>
#include <Jolt/Physics/Collision/Shape/OffsetCenterOfMassShape.h>
#include <Jolt/Physics/Collision/Shape/RotatedTranslatedShape.h>
#include <Jolt/Physics/Constraints/TwoBodyConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include "game/debug_sketch.hpp"

namespace neonhold {
namespace {

constexpr float kBodyRange = 30;   // m
constexpr float kAnchor = 0.035F;  // m, the radius of a joint's mark.

void sketch_faces(Sketch& sketch, const JPH::ConvexHullShape& hull, const Pose& centre) {
  std::array<JPH::uint, JPH::ConvexHullShape::cMaxPointsInHull> corners{};
  for (JPH::uint face = 0; face < hull.GetNumFaces(); ++face) {
    const JPH::uint count = hull.GetFaceVertices(face, corners.size(), corners.data());
    for (JPH::uint i = 0; i < count; ++i) {
      const JPH::uint from = corners[i];
      const JPH::uint to = corners[(i + 1) % count];
      if (from < to)
        sketch.line(centre * from_jolt(hull.GetPoint(from)), centre * from_jolt(hull.GetPoint(to)), Ink::body);
    }
  }
}

/// `centre` is its centre of mass. A kind of shape that is not known here shows as its bounds.
void sketch_shape(Sketch& sketch, const JPH::Shape& shape, const Pose& centre) {
  using Kind = JPH::EShapeSubType;
  const Kind kind = shape.GetSubType();
  if (shape.GetType() == JPH::EShapeType::Compound) {
    for (const auto& part : static_cast<const JPH::CompoundShape&>(shape).GetSubShapes()) {
      sketch_shape(sketch, *part.mShape,
                   centre * Pose{from_jolt(part.GetPositionCOM()), from_jolt(part.GetRotation())});
    }
  } else if (kind == Kind::RotatedTranslated) {
    const auto& outer = static_cast<const JPH::RotatedTranslatedShape&>(shape);
    sketch_shape(sketch, *outer.GetInnerShape(), centre * Pose{{}, from_jolt(outer.GetRotation())});
  } else if (kind == Kind::OffsetCenterOfMass) {
    const auto& outer = static_cast<const JPH::OffsetCenterOfMassShape&>(shape);
    sketch_shape(sketch, *outer.GetInnerShape(), centre * Pose{-from_jolt(outer.GetOffset())});
  } else if (kind == Kind::ConvexHull) {
    sketch_faces(sketch, static_cast<const JPH::ConvexHullShape&>(shape), centre);
  } else if (const JPH::AABox bounds = shape.GetLocalBounds(); kind == Kind::Sphere || kind == Kind::Capsule) {
    sketch.capsule(centre, bounds.mMax.GetY() - bounds.mMax.GetX(), bounds.mMax.GetX(), Ink::body);
  } else {
    sketch.box(centre, {from_jolt(bounds.mMin), from_jolt(bounds.mMax)}, Ink::body);
  }
}

const JPH::Body* body_of(const World& world, JPH::BodyID id) {
  return world.loose->dynamics.system().GetBodyLockInterfaceNoLock().TryGetBody(id);
}

void sketch_joint(Sketch& sketch, Vec3 anchor, std::initializer_list<const JPH::Body*> bodies) {
  if (!sketch.near(anchor, kBodyRange)) return;
  sketch.capsule({anchor}, 0, kAnchor, Ink::joint);
  for (const JPH::Body* body : bodies) {
    if (body != nullptr && !body->IsStatic()) sketch.line(anchor, centre_of(*body), Ink::joint);
  }
}

}  // namespace

void sketch_bodies(Sketch& sketch, const World& world) {
  JPH::BodyIDVector ids;
  world.loose->dynamics.system().GetBodies(ids);
  for (const JPH::BodyID id : ids) {
    const JPH::Body& body = *body_of(world, id);
    const JPH::ObjectLayer layer = body.GetObjectLayer();
    const bool own_trunk = layer == layer::kPlayer && sketch.near(centre_of(body), 1);
    if (layer == layer::kScenery || layer == layer::kGhost || own_trunk || !sketch.near(centre_of(body), kBodyRange))
      continue;
    sketch_shape(sketch, *body.GetShape(), placed(body).centre);
  }
}

void sketch_joints(Sketch& sketch, const World& world) {
  for (const JPH::Ref<JPH::Constraint>& constraint : world.loose->dynamics.system().GetConstraints()) {
    if (constraint->GetType() != JPH::EConstraintType::TwoBodyConstraint) continue;
    const auto& joint = static_cast<const JPH::TwoBodyConstraint&>(*constraint);
    const JPH::Vec3 anchor =
        joint.GetBody2()->GetCenterOfMassTransform() * joint.GetConstraintToBody2Matrix().GetTranslation();
    sketch_joint(sketch, from_jolt(anchor), {joint.GetBody1(), joint.GetBody2()});
  }
  // A hand's joint exists only during a step.
  for (const grab::Grab& held : world.loose->grabbers.grabs()) {
    if (const auto* hand = std::get_if<grab::HandId>(&held.by)) {
      sketch_joint(sketch, from_jolt(world.loose->grabbers.hand(*hand).pose.position), {body_of(world, held.body)});
    }
  }
}

}  // namespace neonhold
