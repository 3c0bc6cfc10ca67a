#pragma once

#include <optional>

#include "content/catalog.hpp"
#include "content/foe.hpp"
#include "content/weapon.hpp"
#include "core/math.hpp"

namespace neonhold {

/// Flies in a flock with its own kind. The six weights are accelerations in m/s^2.
struct FlyDef {
  float min_speed = 5;       // m/s
  float max_speed = 8;       // m/s
  float sight = 2.5F;        // m within which it aligns and coheres.
  float personal_space = 1;  // m within which it separates.
  float crowded = 6;         // Neighbours in sight above which cohesion turns into pressure outward.
  float separation = 30;
  float alignment = 14;
  float cohesion = 5;
  float seeking = 7;
  float avoidance = 45;
  float thermals = 6;
  float altitude = 4;  // m above its target at which it cruises.
};

/// Walks the navigation surface.
struct WalkDef {
  float speed = 5;          // m/s
  float acceleration = 40;  // m/s^2. Lower lets knockback carry it further.
  float leap = 0;           // m/s at most, to reach a target that it has no path to. 0: never.
};

/// A flier that warns, breaks off from the flock and rams.
struct ChargeDef {
  float range = 15;       // m
  float warning = 0.4F;   // s
  float speed = 12;       // m/s at least.
  float overtake = 3;     // m/s faster than the target.
  float turn = 45;        // m/s^2. Lower is easier to dodge.
  float duration = 2.5F;  // s before it gives up.
  float veer = 1.5F;      // s for which it flees afterwards.
  float damage = 5;       // On contact, charging or not.
};

/// Lit near its target or by its death.
struct FuseDef {
  float range = 3;       // m
  float seconds = 1.5F;  // From lit to blast.
  BlastDef blast;
};

/// A walker that strafes and shoots once it sees its target.
struct GunDef {
  float range = 25;        // m
  float keep_away = 10;    // m at which it backs off.
  float strafe_speed = 3;  // m/s
  float warning = 0.4F;    // s before each burst.
  int burst = 2;           // Shots, from the two barrels in turn.
  float interval = 0.25F;  // s between them.
  float rest = 1.2F;       // s between bursts.
  float damage = 8;
  float shot_speed = 22;             // m/s
  float shot_radius = 0.15F;         // m
  Vec3 barrel{0.25F, 0.45F, -0.6F};  // m from its centre, in the turret's space. The other is its mirror image.
};

struct EnemySounds {
  std::optional<SoundId> voice, warn, attack, hurt, death;
};

/// An enemy has exactly one of `fly`, `walk` and `foe`.
struct EnemyDef {
  float health = 20;
  float radius = 0.5F;  // m, of its hurt volume. A walker's centre is this far above the ground.
  int score = 0;        // For a kill.
  float flankers = 0;   // The share that heads for where the target will be.
  float lead = 2;       // s ahead that flankers look.
  std::optional<FlyDef> fly;
  std::optional<WalkDef> walk;
  std::optional<FoeDef> foe;
  std::optional<ChargeDef> charge;
  std::optional<FuseDef> fuse;
  std::optional<GunDef> gun;

  ModelId model;        // Centred on the origin, facing -Z.
  MaterialId material;  // Colours its shots, blast and HUD marks.
  EnemySounds sounds;
};

/// Whose shots a scenario spawns as "enemy_shot".
std::optional<EnemyId> first_gunner(const Content& content);

void read_enemy(Fields& fields, EnemyDef& enemy, const Content& content);

}  // namespace neonhold
