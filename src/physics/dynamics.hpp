#pragma once

#include "physics/shapes.hpp"
// After shapes.hpp, which brings Jolt.h.
#include <Jolt/Physics/Body/Body.h>
#include <Jolt/Physics/Body/BodyInterface.h>

namespace JPH {
class Constraint;
class PhysicsSystem;
}  // namespace JPH

namespace neonhold {

namespace layer {
inline constexpr JPH::ObjectLayer kScenery = 0;
inline constexpr JPH::ObjectLayer kLoose = 1;
inline constexpr JPH::ObjectLayer kPlayer = 2;  // Meets only loose things and foes.
inline constexpr JPH::ObjectLayer kHand = 3;
inline constexpr JPH::ObjectLayer kHeld = 4;
inline constexpr JPH::ObjectLayer kGhost = 5;  // Meets nothing.
inline constexpr JPH::ObjectLayer kFoe = 6;
inline constexpr JPH::ObjectLayer kGuard = 7;   // A foe's sword. Meets only what the player holds or throws.
inline constexpr JPH::ObjectLayer kCorpse = 8;  // Is in the way of nobody who walks.
}  // namespace layer

/// A shape's user data.
enum class Anatomy : std::uint8_t {
  body,
  head,
  shield,
  legs,  // They pass through the scenery, so that stairs do not trip them.
};

/// A loose thing runs into a foe or its sword.
struct Knock {
  JPH::BodyID thing;
  JPH::BodyID foe;
  JPH::SubShapeID part;  // Of the foe.
  Vec3 point;
  Vec3 normal;    // Out of the foe.
  Vec3 velocity;  // Of the thing, just before.
};

struct LooseBody {
  const JPH::Shape* shape = nullptr;
  Pose pose;
  Vec3 velocity;
  float mass = 1;  // kg
  float friction = 0;
  float bounce = 0;
  JPH::ObjectLayer in_layer = layer::kLoose;
  bool kinematic = false;
};

/// Rigid bodies among the scenery, whose shapes it shares. It works on the calling thread, and is deterministic.
class Dynamics {
 public:
  /// `room` is how many bodies may be added. The scenery must outlive it.
  Dynamics(const Scenery& scenery, std::size_t room);
  ~Dynamics();

  JPH::Body& add_loose(const LooseBody& body);
  JPH::Body& add_fixed(const JPH::Shape& shape, const Pose& pose, JPH::ObjectLayer in_layer);
  /// It goes where it is put, and shoves loose bodies aside.
  JPH::Body& add_player(const JPH::Shape& shape, Vec3 centre);
  void destroy(const JPH::Body& body);

  /// Holds a body where it is until `unpin`, which must come before it is destroyed.
  JPH::Constraint& pin(JPH::Body& body);
  /// A limp joint, likewise. The two places are about each body's centre of mass, and the limb runs along Y.
  JPH::Constraint& join(JPH::Body& parent, Vec3 on_parent, JPH::Body& limb, Vec3 on_limb);
  void unpin(JPH::Constraint& pin);

  /// One tick of buoyancy and drag in water with its surface at this height.
  void float_in_water(JPH::Body& body, float surface);
  /// Lifts a body that has got under the floor or terrain back onto it.
  void rescue(JPH::Body& body);
  void step();
  /// In the last step, in a fixed order.
  [[nodiscard]] const std::vector<Knock>& knocks() const;

  [[nodiscard]] JPH::PhysicsSystem& system();
  [[nodiscard]] JPH::BodyInterface& bodies();
  /// A body that stands for all of the scenery.
  [[nodiscard]] JPH::BodyID ground() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

inline Pose pose_of(const JPH::Body& body) { return {from_jolt(body.GetPosition()), from_jolt(body.GetRotation())}; }
inline Vec3 centre_of(const JPH::Body& body) { return from_jolt(body.GetCenterOfMassPosition()); }
inline Anatomy anatomy_of(const JPH::Body& body, JPH::SubShapeID part) {
  return static_cast<Anatomy>(body.GetShape()->GetSubShapeUserData(part));
}
inline Vec3 velocity_of(const JPH::Body& body) { return from_jolt(body.GetLinearVelocity()); }

}  // namespace neonhold
