#pragma once

#include "physics/dynamics.hpp"
// After dynamics.hpp, which brings Jolt.h.
#include <entt/entity/registry.hpp>
#include <neonhold/grab/system.hpp>

#include "core/segment.hpp"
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
  std::optional<grab::SocketId> home;
  EntityId owner = kNoEntity;    // The rig whose holster is its home.
  std::optional<Weapon> weapon;  // If it is a weapon's held form.
};

/// The crystal or the console: fixed and solid, though no part of the scenery.
struct Fixture {
  JPH::Body* body = nullptr;
};

struct Holster {
  grab::SocketId grabber{};
  HolsterView shown;
  const HolsterDef* def = nullptr;
};

/// Something that hands climb.
struct Handhold {
  Box box;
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
  float belt_yaw = 0;  // Degrees in rig space. The holsters turn after the head.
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
  /// Null if the body is no prop.
  [[nodiscard]] Prop* prop_of(JPH::BodyID body) { return registry.try_get<Prop>(entity_of(body)); }
  [[nodiscard]] grab::HandId hand_of(const Rig& rig, std::size_t side) {
    return {*presence_of(rig).hands, static_cast<grab::Side>(side)};
  }
  /// Null if it holds none.
  [[nodiscard]] Prop* prop_in(grab::HandId hand) { return prop_of(grabbers.hand(hand).held); }
  Presence& presence_of(const Rig& rig) { return presences[rig.id - kPlayerEntity]; }

  Dynamics dynamics;
  grab::System grabbers;
  entt::registry registry;
  std::vector<Presence> presences;                // One for each rig.
  std::vector<JPH::RefConst<JPH::Shape>> shapes;  // By prop index, made when first needed.
  std::uint32_t homes = 0;                        // Sockets that take only their own thing.
};

LooseWorld& loose_of(World& world);

inline PlacedShape placed(const JPH::Body& body) {
  return {body.GetShape(), {centre_of(body), pose_of(body).rotation}};
}
inline grab::Pose to_grab(const Pose& pose) { return {to_jolt(pose.position), to_jolt(pose.rotation)}; }
inline Pose from_grab(const grab::Pose& pose) { return {from_jolt(pose.position), from_jolt(pose.rotation)}; }

/// The capsule that stands for a prop: along its longest side, and thick enough to hold the other two.
struct Edge {
  Vec3 base;
  Vec3 tip;
  float radius = 0;

  [[nodiscard]] Segment at(const Pose& pose) const { return {pose * base, pose * tip}; }
};
Edge edge_of(const Bounds& bounds);

// loose_world.cpp
/// Turns the library's events into the game's, and frees what was idle until a hand took it.
void report_grabs(World& world);
void step_bodies(World& world);

// presence.cpp
/// Steers each rig's trunk to where its body now is, for the coming step.
void move_trunks(World& world);
void update_hands(World& world);

// props.cpp
/// Makes a socket, and in it a prop that returns there and that it alone takes.
Prop& add_homed_prop(World& world, PropId id, grab::Socket socket);
void float_props(World& world);
/// Notes which of them move, keeps them above the terrain, and destroys those in lava or the abyss.
void update_props(World& world);

// armoury.cpp
void add_holsters(World& world, const Rig& rig);
void move_holsters(World& world, const Rig& rig);
void rest_weapons(World& world);

// screen_grabs.cpp
/// Takes and drops as the buttons say, and returns the poses for the hands.
grab::Tracking work_screen_hands(World& world, Rig& rig);
/// Sends its own weapon to the holster, and drops anything else.
void put_away(World& world, Rig& rig);

// screen_climb.cpp
/// The wall that the grab key would start to climb.
std::optional<ScreenHands::Hold> hold_ahead(const World& world, const Rig& rig);
void set_hold(World& world, Rig& rig, std::optional<ScreenHands::Hold> hold);
/// The velocity of a rig that climbs on a screen, if it still does.
std::optional<Vec3> climb_on_screen(World& world, Rig& rig);

// strikes.cpp
/// Of a prop's point at this speed. `travel` is how far the hand has moved, if one holds it.
float strike_damage(const Prop& prop, const StrikeDef& def, float speed, std::optional<float> travel);
Cause cause_of(const Content& content, const Prop& prop);
void strike_enemies(World& world);

}  // namespace neonhold
