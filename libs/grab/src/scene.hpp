#pragma once

#include "motion.hpp"
#include "neonhold/grab/settings.hpp"

#include <Jolt/Physics/Body/Body.h>
#include <Jolt/Physics/Body/BodyInterface.h>
#include <optional>
#include <vector>

namespace JPH {
class PhysicsSystem;
}

namespace neonhold::grab {

using JPH::Body;
using JPH::BodyID;

inline Pose pose_of(const Body& body) { return {body.GetPosition(), body.GetRotation()}; }
inline Pose centre_of(const Body& body) { return {body.GetCenterOfMassPosition(), body.GetRotation()}; }
inline Twist twist_of(const Body& body) { return {body.GetLinearVelocity(), body.GetAngularVelocity()}; }
inline float mass_of(const Body& body) { return 1 / body.GetMotionProperties()->GetInverseMass(); }

/// The nearest place on a body.
struct Surface {
  Vec3 point;
  Vec3 normal;  ///< Out of the body.
  float gap;    ///< m; negative for an overlap.
  JPH::SubShapeID part;
};

/// Where `other` is nearest to `shape`, or deepest in it, if that is within `margin`. Poses are of centres of mass.
std::optional<Surface> nearest(const JPH::Shape& shape, const Pose& centre, const JPH::Shape& other,
                               const Pose& other_centre, float margin);

/// The caller's world. No answer depends on the order in which Jolt's broad phase finds things.
class Scene {
 public:
  Scene(JPH::PhysicsSystem& physics, Layers layers) : physics_(&physics), layers_(layers) {}

  [[nodiscard]] JPH::PhysicsSystem& physics() const { return *physics_; }
  [[nodiscard]] Layers layers() const { return layers_; }
  [[nodiscard]] JPH::BodyInterface& bodies() const;
  [[nodiscard]] Vec3 gravity() const;
  /// Null once destroyed.
  [[nodiscard]] Body* find(BodyID id) const;
  /// Null also while it is out of the simulation.
  [[nodiscard]] Body* find_present(BodyID id) const;

  /// The rigid bodies in the box that `body` can collide with, by id.
  [[nodiscard]] std::vector<Body*> neighbours(const Body& body, const JPH::AABox& box) const;
  /// The first static or kinematic surface on the way. Its `gap` is its distance.
  [[nodiscard]] std::optional<Surface> cast(Vec3 from, Vec3 to, BodyID except = {}) const;
  [[nodiscard]] bool in_sight(Vec3 from, Vec3 to, BodyID except = {}) const { return !cast(from, to, except); }
  /// Whether a shape with its origin at `pose` is clear of everything static or kinematic.
  [[nodiscard]] bool fits(const JPH::Shape& shape, const Pose& pose) const;

  /// Moves a body with no sweep.
  void put(const Body& body, const Pose& pose) const;
  void set_twist(const Body& body, const Twist& twist) const;

 private:
  [[nodiscard]] std::vector<Body*> within(const JPH::AABox& box, JPH::ObjectLayer layer) const;

  JPH::PhysicsSystem* physics_;
  Layers layers_;
};

}  // namespace neonhold::grab
