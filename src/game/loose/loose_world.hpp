#pragma once

#include "physics/dynamics.hpp"
// After dynamics.hpp, which brings Jolt.h.
#include <entt/entity/registry.hpp>
#include <neonhold/grab/system.hpp>

#include "game/world.hpp"
#include "physics/obstacles.hpp"

// What the files of this folder share.
namespace neonhold {

/// Every entity has one. Its body, if any, carries the entity as its user data.
struct Identity {
  EntityId id = kNoEntity;
};

/// An enemy that the present swing has hurt already.
struct Struck {
  EntityId enemy = kNoEntity;
  Tick touched_at = 0;
};

struct Prop {
  PropId def;
  JPH::Body* body = nullptr;
  float mass = 0;                  // kg
  JPH::Constraint* pin = nullptr;  // While it is idle.
  Pose previous;
  Tick moved_at = kLongAgo;
  bool credited = false;  // The player set it going, so the harm that it does is theirs.
  Vec3 swing;             // The heading of the present swing, or zero.
  std::vector<Struck> struck;
};

struct Socket {
  PropId def;
  grab::SocketId grabber{};
  Pose pose;
};

/// A rig, as the rigid bodies know it.
struct Presence {
  JPH::Body* trunk = nullptr;  // Above the knees, so that it does not kick what the feet step on.
  bool crouched = false;
  JPH::BodyID ground;
  std::optional<grab::RigId> hands;
  std::array<HandView, 2> shown;
};

struct LooseWorld {
  explicit LooseWorld(World& world);

  /// Makes an entity for this body, or with none.
  entt::entity create(World& world, JPH::Body* body);
  /// Null for the scenery.
  [[nodiscard]] entt::entity entity_of(JPH::BodyID body);
  [[nodiscard]] EntityId id_of(JPH::BodyID body);
  [[nodiscard]] Holder holder_of(const grab::Grabber& grabber) const;
  /// In the order of their making, until one is destroyed.
  [[nodiscard]] auto& props() { return registry.storage<Prop>(); }
  Presence& presence_of(const Rig& rig) { return presences[rig.id - kPlayerEntity]; }

  Dynamics dynamics;
  grab::System grabbers;
  entt::registry registry;
  std::vector<Presence> presences;                // One for each rig.
  std::vector<JPH::RefConst<JPH::Shape>> shapes;  // By prop index, made when first needed.
};

LooseWorld& loose_of(World& world);

inline PlacedShape placed(const JPH::Body& body) {
  return {body.GetShape(), {centre_of(body), pose_of(body).rotation}};
}
inline grab::Pose to_grab(const Pose& pose) { return {to_jolt(pose.position), to_jolt(pose.rotation)}; }
inline Pose from_grab(const grab::Pose& pose) { return {from_jolt(pose.position), from_jolt(pose.rotation)}; }

/// Turns the library's events into the game's, and frees what was idle until a hand took it.
void report_grabs(World& world);
void step_bodies(World& world);
/// Steers each rig's trunk to where its body now is, for the coming step.
void move_trunks(World& world);
void update_hands(World& world);
void float_props(World& world);
/// Notes which of them move, and destroys those in lava or the abyss.
void update_props(World& world);
void strike_enemies(World& world);

}  // namespace neonhold
