#pragma once

#include <optional>

#include "content/catalog.hpp"
#include "content/prop.hpp"

namespace neonhold {

class Fields;
struct Content;

/// Damage and knockback scale by min(1, (core / d)^2) out to the radius.
struct BlastDef {
  float damage = 100;
  float radius = 5;         // m
  float core = 1.5F;        // m
  float knockback = 14;     // m/s at full strength.
  float own_damage = 0.1F;  // The share that a player takes from their own weapon.
};

/// Hits every enemy in an arc at once.
struct SwingDef {
  float reach = 2.5F;     // m, from the eye to the enemy's surface.
  float half_angle = 60;  // Degrees from the view direction.
};

/// Held with secondary fire. It drains the pool by 1 a second and sends enemy shots back.
struct GuardDef {
  float half_angle = 60;  // Degrees from the view direction.
  float damage = 50;      // Of a returned shot.
  float speed = 120;      // m/s, of a returned shot.
};

struct BulletDef {
  int pellets = 1;
  float speed = 120;           // m/s
  float range = 200;           // m
  float radius = 0.05F;        // m, against enemies only. Larger forgives the aim.
  float spread = 0;            // Degrees from the aim, of the first shot.
  float spread_growth = 0;     // Degrees added by each shot.
  float spread_limit = 0;      // Degrees of growth at most.
  float spread_recovery = 10;  // Degrees a second while not firing.
};

/// Bounces, and bursts on an enemy, on secondary fire or when its fuse ends.
struct GrenadeDef {
  float speed = 30;      // m/s, added to the player's velocity.
  float radius = 0.12F;  // m
  float gravity = 12;    // m/s^2
  float bounce = 0.45F;  // The share of its speed into a surface that it keeps.
  float hop = 4;         // m/s upward at most, after a bounce. Low keeps it under a grenade jumper.
  float grip = 0.25F;    // The share of its speed along a surface that a bounce takes.
  float fuse = 2;        // s
  BlastDef blast;
};

struct WeaponSounds {
  std::optional<SoundId> fire, draw, recharge, empty;
};

/// A weapon has one of `swing`, `bullet` and `grenade`, unless it has no slot and hurts only as a held thing.
struct WeaponDef {
  int slot = 0;            // Its number key in Swarm. With 0, Swarm's player does not carry it.
  float damage = 10;       // Of a swing or of each pellet.
  float rate = 1;          // Uses a second.
  float pool = 10;         // Shots, or seconds of guard.
  float refill = 1;        // A second.
  float refill_delay = 3;  // s after the last use.
  float draw = 0.15F;      // s from switching to the first shot.
  bool overheats = false;  // Once empty, it fires again only when its pool is full.
  std::optional<SwingDef> swing;
  std::optional<GuardDef> guard;
  std::optional<BulletDef> bullet;
  std::optional<GrenadeDef> grenade;

  std::optional<PropDef> held;  // As a rigid body, for hands.
  std::optional<PropId> prop;   // That body's place among the props.

  ModelId model;        // With the arms, in the eye's space. Only a weapon with a slot has one.
  MaterialId material;  // Colours its shots and its place on the HUD.
  WeaponSounds sounds;
};

void read_blast(Fields& fields, BlastDef& blast);
void read_weapon(Fields& fields, WeaponDef& weapon, const Content& content);

}  // namespace neonhold
