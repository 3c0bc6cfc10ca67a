#pragma once

#include <optional>
#include <vector>

#include "content/catalog.hpp"
#include "core/math.hpp"

// Foes are Bastion's enemies: rigid bodies on one state machine. The horde's are not.
namespace neonhold {

class Fields;
struct Content;

/// A ball at the top of a foe that stands.
struct HeadDef {
  float radius = 0.2F;  // m
  float multiplier = 2;
};

/// Plates on a ring round the foe. A shield is a run of them, and the shields are evenly spaced.
struct ShieldsDef {
  static constexpr int kPlaces = 18;  // For plates, round the ring.
  static constexpr int kPlates = 12;

  int least = 1;
  int most = 3;
  float radius = 0.56F;  // m, of the ring.
  float width = 0.44F;   // m along its axis. Wider than the foe's ball leaves no cut that always lands.
  float spin = 110;      // Degrees a second.
  ModelId plate;         // At the origin, facing -Z, with the ring's axis along Y.
};

/// A sword that it holds square across the player's blade.
struct FencingDef {
  float length = 1.2F;  // m, from the hilt along -Z.
  float lag = 0.25F;    // s by which it sees the blade late. More makes a feint easier.
  float speed = 5;      // m/s at which it moves the sword.
  ModelId sword;
};

struct AttackDef {
  float damage = 10;
  float reach = 1.2F;     // m between its side and its target's.
  float windup = 0.6F;    // s of warning.
  float strike = 0.2F;    // s in which the blow falls and can be parried. It lands at the end.
  float recovery = 0.8F;  // s
  float lunge = 0;        // m/s at which it rams during the strike.
};

struct FoeDef {
  float speed = 3;       // m/s
  float mass = 80;       // kg
  float height = 0;      // m, with the head. With 0 it is a ball, which floats.
  float hover = 1.3F;    // m from the ground to a ball's centre.
  float multiplier = 1;  // Of damage to its body.
  float sight = 20;      // m
  float view = 100;      // Degrees to either side within which it sees. It notices what is close or hurts it.
  float patience = 3;    // s for which it chases what it cannot get nearer to.
  float poise = 25;      // Damage from one blow that staggers it.
  float stagger = 0.6F;  // s
  bool grabbable = false;
  AttackDef attack;
  std::optional<HeadDef> head;
  std::optional<ShieldsDef> shields;
  std::optional<FencingDef> fencing;

  /// m from the ground to its centre.
  [[nodiscard]] float ride() const { return height > 0 ? height / 2 : hover; }
};

/// Changes any foe.
struct VariantDef {
  float health = 1;  // Times its own.
  float speed = 1;   // Likewise.
  bool blind = false;
  MaterialId material;  // Takes the place of its colours.
};

/// Where an orb's plates are, in its own space: about Y, or about X if `sideways`.
std::vector<Pose> shield_plates(const ShieldsDef& def, int shields, bool sideways);

void read_foe(Fields& fields, FoeDef& foe, float radius, const Content& content);
void read_variant(Fields& fields, VariantDef& variant, const Content& content);

}  // namespace neonhold
