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
inline constexpr JPH::ObjectLayer kPlayer = 2;  // Meets only loose things.
inline constexpr JPH::ObjectLayer kHand = 3;
inline constexpr JPH::ObjectLayer kHeld = 4;
inline constexpr JPH::ObjectLayer kGhost = 5;  // Meets nothing.
}  // namespace layer

struct LooseBody {
  const JPH::Shape* shape = nullptr;
  Pose pose;
  Vec3 velocity;
  float mass = 1;  // kg
  float friction = 0;
  float bounce = 0;
};

/// Rigid bodies among the scenery, whose shapes it shares. It works on the calling thread, and is deterministic.
class Dynamics {
 public:
  /// `room` is how many bodies may be added. The scenery must outlive it.
  Dynamics(const Scenery& scenery, std::size_t room);
  ~Dynamics();

  JPH::Body& add_loose(const LooseBody& body);
  /// A fixed shape that nothing collides with.
  JPH::Body& add_ghost(const JPH::Shape& shape, const Pose& pose);
  /// It goes where it is put, and shoves loose bodies aside.
  JPH::Body& add_player(const JPH::Shape& shape, Vec3 centre);
  void destroy(const JPH::Body& body);

  /// Holds a body where it is until `unpin`, which must come before it is destroyed.
  JPH::Constraint& pin(JPH::Body& body);
  void unpin(JPH::Constraint& pin);

  /// One tick of buoyancy and drag in water with its surface at this height.
  void float_in_water(JPH::Body& body, float surface);
  void step();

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
inline Vec3 velocity_of(const JPH::Body& body) { return from_jolt(body.GetLinearVelocity()); }

}  // namespace neonhold
