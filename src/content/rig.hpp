#pragma once

#include <array>
#include <optional>
#include <vector>

#include "content/catalog.hpp"
#include "core/math.hpp"

namespace neonhold {

class Fields;
struct Content;

struct BodyDef {
  float height = 1.8F;           // m
  float crouched_height = 1.2F;  // m
  float radius = 0.4F;           // m
  float eye = 1.65F;             // m above the feet when standing. Crouching lowers it with the head.
  float step = 0.5F;             // m that it walks up.
  float slope = 45;              // Degrees that it walks up.
};

struct MovementDef {
  float run = 7;             // m/s
  float sprint = 8.5F;       // m/s
  float crouch = 4.2F;       // m/s
  float friction = 3.5F;     // A second.
  float stop_speed = 7;      // m/s. Friction is never weaker than at this speed.
  float acceleration = 11;   // A second, times the wished or the running speed.
  float air_limit = 0.6F;    // m/s along the wish direction that air control can reach.
  float gravity = 12;        // m/s^2
  float jump = 6;            // m/s
  float jump_buffer = 0.1F;  // s that an early press is remembered.
  float coyote = 0.1F;       // s after leaving a ledge in which a jump still works.
  bool air_gain = true;      // Turning while strafing in the air gains speed.
  float climb = 2;           // m/s up a climbable wall, on a screen.
  float teleport = 8;        // m that a teleport reaches.
};

struct SwimmingDef {
  float speed = 3.5F;       // m/s, also when wading waist deep.
  float acceleration = 12;  // m/s^2
  float drag = 1.5F;        // A second, on level movement.
  float upright_drag = 4;   // A second. Less bobs for longer.
  float draught = 1.45F;    // m of the body that are under water when it floats.
  float lift = 3;           // m/s^2 at which it rises from the deep.
};

struct EmpDef {
  float damage_per_charge = 2000;
  int charges = 3;
  float radius = 30;  // m
  float growth = 1;   // s to reach it.
  float damage = 150;
  float cooldown = 10;  // s
};

/// A socket on the body. The left-handed wear its mirror image.
struct HolsterDef {
  Pose pose;  // Of the weapon's first grab point, from the feet of one who stands upright and faces -Z.
  std::optional<WeaponId> weapon;  // With none, it is for the weapon in `slot`.
  int slot = 0;
};

/// A body that a player controls, and what it carries.
struct RigDef {
  float health = 100;
  float regeneration = 10;       // Health a second.
  float regeneration_delay = 3;  // s after the last damage.
  BodyDef body;
  MovementDef movement;
  SwimmingDef swimming;
  EmpDef emp;
  std::array<ModelId, 2> hand_models;  // Tracked hands: left, right.
  WeaponId first_weapon;
  std::vector<HolsterDef> holsters;
  std::optional<ModelId> model;  // As the other rig sees it, with its feet at the origin.
  MaterialId material;           // Its outline and its place on the HUD.
};

void read_rig(Fields& fields, RigDef& rig, const Content& content);

}  // namespace neonhold
