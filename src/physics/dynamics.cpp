#include "physics/dynamics.hpp"

#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/SimShapeFilter.h>
#include <Jolt/Physics/Constraints/FixedConstraint.h>
#include <Jolt/Physics/Constraints/SwingTwistConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include "core/tick.hpp"

namespace neonhold {
namespace {

constexpr JPH::uint kLayers = layer::kCorpse + 1;
constexpr JPH::uint kTrees = 2;  // Of the broad phase: what is fixed, and what moves.
constexpr JPH::uint kMaxPairs = 16384;
constexpr JPH::uint kMaxContacts = 8192;
constexpr JPH::uint kScratchBytes = 16 << 20;
constexpr float kSlop = 0.002F;  // m that resting things may sink in. Jolt's default is half a rod.
constexpr float kSceneryFriction = 0.6F;
constexpr float kWaterDensity = 1000;   // kg/m^3
constexpr float kMostBuoyancy = 25;     // Times a body's weight. More would shoot it out of the water within a tick.
constexpr float kWaterDrag = 0.5F;      // Its coefficient, on the square of the speed.
constexpr float kWaterDamping = 3;      // A second. It stills the slow bobbing that the drag hardly touches.
constexpr float kJointSwing = 65;       // Degrees.
constexpr float kJointTwist = 25;       // Degrees.
constexpr float kJointFriction = 0.4F;  // Nm for each kg of the limb.

struct LegsPassScenery final : JPH::SimShapeFilter {
  bool ShouldCollide(const JPH::Body& one, const JPH::Shape* its_shape, const JPH::SubShapeID& /*part*/,
                     const JPH::Body& other, const JPH::Shape* other_shape,
                     const JPH::SubShapeID& /*other_part*/) const override {
    const auto legs = [](const JPH::Shape* shape) {
      return static_cast<Anatomy>(shape->GetUserData()) == Anatomy::legs;
    };
    return !(other.IsStatic() && legs(its_shape)) && !(one.IsStatic() && legs(other_shape));
  }
};

struct KnockListener final : JPH::ContactListener {
  void OnContactAdded(const JPH::Body& one, const JPH::Body& other, const JPH::ContactManifold& contact,
                      JPH::ContactSettings& /*settings*/) override {
    note(one, other, contact.mSubShapeID2, contact.GetWorldSpaceContactPointOn2(0), -contact.mWorldSpaceNormal);
    note(other, one, contact.mSubShapeID1, contact.GetWorldSpaceContactPointOn1(0), contact.mWorldSpaceNormal);
  }

  void note(const JPH::Body& thing, const JPH::Body& foe, JPH::SubShapeID part, JPH::Vec3 point, JPH::Vec3 normal) {
    if (foe.GetObjectLayer() != layer::kFoe && foe.GetObjectLayer() != layer::kGuard) return;
    if (thing.GetObjectLayer() != layer::kLoose && thing.GetObjectLayer() != layer::kHeld) return;
    knocks.push_back({thing.GetID(), foe.GetID(), part, from_jolt(point), from_jolt(normal),
                      from_jolt(thing.GetPointVelocity(point))});
  }

  std::vector<Knock> knocks;
};

struct Filters {
  Filters() {
    using namespace layer;
    for (JPH::ObjectLayer index = 0; index < kLayers; ++index) {
      trees.MapObjectToBroadPhaseLayer(index, JPH::BroadPhaseLayer(index == kScenery || index == kGhost ? 0 : 1));
    }
    for (const JPH::ObjectLayer mover : {kLoose, kHand, kHeld}) {
      for (const JPH::ObjectLayer other : {kScenery, kLoose, kHeld, kFoe, kGuard, kCorpse})
        pairs.EnableCollision(mover, other);
    }
    pairs.EnableCollision(kPlayer, kLoose);
    for (const JPH::ObjectLayer other : {kScenery, kPlayer, kFoe}) pairs.EnableCollision(kFoe, other);
    pairs.EnableCollision(kCorpse, kScenery);
    trees_of_layers.emplace(trees, kTrees, pairs, kLayers);
  }

  JPH::BroadPhaseLayerInterfaceTable trees{kLayers, kTrees};
  JPH::ObjectLayerPairFilterTable pairs{kLayers};
  std::optional<JPH::ObjectVsBroadPhaseLayerFilterTable> trees_of_layers;
};

JPH::BodyCreationSettings settings_for(const JPH::Shape* shape, const Pose& pose, JPH::EMotionType motion,
                                       JPH::ObjectLayer in_layer) {
  return {shape, to_jolt(pose.position), to_jolt(pose.rotation).Normalized(), motion, in_layer};
}

JPH::Body& add(JPH::BodyInterface& bodies, const JPH::BodyCreationSettings& settings) {
  JPH::Body* body = bodies.CreateBody(settings);
  if (body == nullptr) throw std::length_error("there is no room for another rigid body");
  bodies.AddBody(body->GetID(), JPH::EActivation::Activate);
  return *body;
}

}  // namespace

struct Dynamics::Parts {
  const Scenery& scenery;
  Filters filters;
  LegsPassScenery legs;
  KnockListener listener;
  JPH::PhysicsSystem system;
  JPH::TempAllocatorImplWithMallocFallback scratch{kScratchBytes};
  JPH::JobSystemSingleThreaded jobs{JPH::cMaxPhysicsJobs};
  JPH::BodyID ground;
};

Dynamics::Dynamics(const Scenery& scenery, std::size_t room) : parts_(std::make_unique<Parts>(scenery)) {
  const std::vector<SceneryShape::Piece>& pieces = scenery.shape().pieces;
  const Filters& filters = parts_->filters;
  system().Init(pieces.size() + room, 0, kMaxPairs, kMaxContacts, filters.trees, *filters.trees_of_layers,
                filters.pairs);
  JPH::PhysicsSettings tuning;
  tuning.mPenetrationSlop = kSlop;
  system().SetPhysicsSettings(tuning);
  system().SetSimShapeFilter(&parts_->legs);
  system().SetContactListener(&parts_->listener);

  // A body for each piece, so that what rests against one is still told when it strikes the next.
  std::vector<JPH::BodyID> ids;
  for (const auto& [shape, at] : pieces) {
    auto settings = settings_for(shape, {from_jolt(at), {}}, JPH::EMotionType::Static, layer::kScenery);
    settings.mFriction = kSceneryFriction;
    ids.push_back(bodies().CreateBody(settings)->GetID());
  }
  parts_->ground = ids.front();
  const auto count = static_cast<int>(ids.size());
  bodies().AddBodiesFinalize(ids.data(), count, bodies().AddBodiesPrepare(ids.data(), count),
                             JPH::EActivation::DontActivate);
}

Dynamics::~Dynamics() = default;

JPH::Body& Dynamics::add_loose(const LooseBody& body) {
  const JPH::EMotionType motion = body.kinematic ? JPH::EMotionType::Kinematic : JPH::EMotionType::Dynamic;
  auto settings = settings_for(body.shape, body.pose, motion, body.in_layer);
  settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
  settings.mMassPropertiesOverride.mMass = body.mass;
  settings.mLinearVelocity = to_jolt(limit_length(body.velocity, settings.mMaxLinearVelocity));
  settings.mLinearDamping = 0;
  settings.mFriction = body.friction;
  settings.mRestitution = body.bounce;
  settings.mMotionQuality = JPH::EMotionQuality::LinearCast;
  return add(bodies(), settings);
}

JPH::Body& Dynamics::add_fixed(const JPH::Shape& shape, const Pose& pose, JPH::ObjectLayer in_layer) {
  return add(bodies(), settings_for(&shape, pose, JPH::EMotionType::Static, in_layer));
}

JPH::Body& Dynamics::add_player(const JPH::Shape& shape, Vec3 centre) {
  auto settings = settings_for(&shape, {centre, {}}, JPH::EMotionType::Kinematic, layer::kPlayer);
  settings.mFriction = 0;
  return add(bodies(), settings);
}

void Dynamics::destroy(const JPH::Body& body) {
  const JPH::BodyID id = body.GetID();
  if (body.IsInBroadPhase()) bodies().RemoveBody(id);
  bodies().DestroyBody(id);
}

JPH::Constraint& Dynamics::pin(JPH::Body& body) {
  JPH::FixedConstraintSettings settings;
  settings.mPoint1 = settings.mPoint2 = body.GetCenterOfMassPosition();
  JPH::Constraint* constraint = settings.Create(JPH::Body::sFixedToWorld, body);
  system().AddConstraint(constraint);
  return *constraint;
}

JPH::Constraint& Dynamics::join(JPH::Body& parent, Vec3 on_parent, JPH::Body& limb, Vec3 on_limb) {
  JPH::SwingTwistConstraintSettings settings;
  settings.mSpace = JPH::EConstraintSpace::LocalToBodyCOM;
  settings.mPosition1 = to_jolt(on_parent);
  settings.mPosition2 = to_jolt(on_limb);
  settings.mTwistAxis1 = settings.mTwistAxis2 = JPH::Vec3::sAxisY();
  settings.mPlaneAxis1 = settings.mPlaneAxis2 = JPH::Vec3::sAxisX();
  settings.mNormalHalfConeAngle = settings.mPlaneHalfConeAngle = kJointSwing * kRadiansPerDegree;
  settings.mTwistMaxAngle = kJointTwist * kRadiansPerDegree;
  settings.mTwistMinAngle = -settings.mTwistMaxAngle;
  settings.mMaxFrictionTorque = kJointFriction / limb.GetMotionProperties()->GetInverseMass();
  JPH::Constraint* constraint = settings.Create(parent, limb);
  system().AddConstraint(constraint);
  return *constraint;
}

void Dynamics::unpin(JPH::Constraint& pin) { system().RemoveConstraint(&pin); }

void Dynamics::float_in_water(JPH::Body& body, float surface) {
  const float buoyancy = kWaterDensity * body.GetShape()->GetVolume() * body.GetMotionProperties()->GetInverseMass();
  const bool wet = body.ApplyBuoyancyImpulse({0, surface, 0}, JPH::Vec3::sAxisY(), std::min(buoyancy, kMostBuoyancy),
                                             kWaterDrag, 0, JPH::Vec3::sZero(), system().GetGravity(), kTickSeconds);
  if (!wet) return;
  constexpr float kKept = 1 - kWaterDamping * kTickSeconds;
  const bool afloat = body.GetWorldSpaceBounds().mMax.GetY() > surface;
  if (afloat) body.SetLinearVelocityClamped(body.GetLinearVelocity() * kKept);
  body.SetAngularVelocityClamped(body.GetAngularVelocity() * kKept);
}

void Dynamics::rescue(JPH::Body& body) {
  if (!body.IsActive() || !body.IsDynamic()) return;
  const Vec3 centre = centre_of(body);
  const std::optional<float> floor = parts_->scenery.floor_height(centre);
  if (!floor || centre.y >= *floor) return;
  const JPH::Vec3 lift(0, *floor - body.GetWorldSpaceBounds().mMin.GetY(), 0);
  bodies().SetPositionRotationAndVelocity(body.GetID(), body.GetPosition() + lift, body.GetRotation(),
                                          JPH::Vec3::sZero(), body.GetAngularVelocity());
}

void Dynamics::step() {
  std::vector<Knock>& knocks = parts_->listener.knocks;
  knocks.clear();
  system().Update(kTickSeconds, 1, &parts_->scratch, &parts_->jobs);
  std::ranges::stable_sort(
      knocks, {}, [](const Knock& knock) { return std::tuple(knock.thing, knock.foe, knock.part.GetValue()); });
}

const std::vector<Knock>& Dynamics::knocks() const { return parts_->listener.knocks; }

JPH::PhysicsSystem& Dynamics::system() { return parts_->system; }

JPH::BodyInterface& Dynamics::bodies() { return system().GetBodyInterfaceNoLock(); }

JPH::BodyID Dynamics::ground() const { return parts_->ground; }

}  // namespace neonhold
