#pragma once

#include <array>
#include <optional>
#include <vector>

#include "content/catalog.hpp"
#include "core/math.hpp"

namespace neonhold {

class Fields;
struct Content;

enum class Side : std::uint8_t { left, right };

/// Curls from 0 (straight) to 1 (a fist): thumb, index, middle, ring, little.
using Fingers = std::array<float, 5>;

struct GrabPointDef {
  Pose pose;                 // Of the hand, in the model's space.
  std::optional<Side> side;  // The only hand that may use it.
  Quat extra_rotation;       // Turns the thing about the hand.
  Vec3 handle;               // From the point to the far end of a long handle.
  Fingers fingers{0.7F, 0.8F, 0.8F, 0.8F, 0.8F};
  float wrist = 0;  // Degrees by which the hand is drawn pitched up, to close round the grip.
};

/// How a thing hurts when it is swung or thrown.
struct StrikeDef {
  float per_momentum = 4;    // Damage for each kg m/s of the point that strikes.
  float most = 80;           // Damage.
  float least_speed = 2;     // m/s. Slower is a touch.
  float full_travel = 0.4F;  // m that the hand must move for full damage.
  float waggle = 0.15F;      // The share of it that a hand which has not moved deals.
  float knockback = 0.15F;   // m/s given to the enemy for each point of damage.
  bool parries = false;      // Held in the way of an enemy's blow, it stops it.
};

/// Picks the player's pitch offset, and how it is used on a screen.
enum class PropKind : std::uint8_t { plain, gun, blade };

struct PropSounds {
  std::optional<SoundId> grab, swing, hit;
  std::optional<SoundId> hum;  // A loop, while a hand holds it.
};

/// A loose thing that hands can take, or a fixed socket that holds one. Its collision is its model's.
struct PropDef {
  ModelId model;
  PropKind kind = PropKind::plain;
  float mass = 1;  // kg. With the model's volume, it decides whether it floats.
  float friction = 0.6F;
  float bounce = 0.1F;
  std::vector<GrabPointDef> points;  // With none, it is held where it is touched.
  StrikeDef strike;
  std::optional<float> socket_reach;  // m. With this it is a socket, and has no body.
  Bounds bounds;                      // Of its solids.
  PropSounds sounds;

  std::optional<WeaponId> weapon;  // Whose held form it is.
  Vec3 muzzle;                     // Its model's marker of that name. Shots leave it along -Z.
  float recoil = 7;                // Degrees that a shot kicks it up.

  /// The point that a spawn places, in the model's space.
  [[nodiscard]] Vec3 anchor() const { return points.empty() ? Vec3(0) : points.front().pose.position; }
};

void read_prop(Fields& fields, PropDef& prop, const Content& content);

}  // namespace neonhold
