#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "content/catalog.hpp"
#include "content/prop.hpp"
#include "core/math.hpp"
#include "core/tick.hpp"
#include "view/event.hpp"

namespace neonhold {

struct WeaponView {
  WeaponId def;
  float pool = 0;  // Shots, or seconds of guard.
  bool refilling = false;
};

struct PlayerView {
  RigId def;
  Vec3 feet;
  Vec3 eye;           // Smoothed over steps and crouching.
  Vec3 previous_eye;  // One tick earlier.
  Vec3 velocity;
  float yaw = 0;
  float pitch = 0;
  std::optional<Quat> head;  // In rig space, while it is tracked. It takes the place of the pitch.
  bool grounded = false;
  float health = 0;

  std::vector<WeaponView> weapons;  // In order of slot.
  WeaponId weapon;                  // In hand.
  bool guarding = false;
  float spread = 0;  // Degrees within which the next shot flies.

  int emp_charges = 0;
  float emp_progress = 0;  // 0 to 1, toward the next charge.
  float emp_cooldown = 0;  // s left.
};

enum class EnemyState : std::uint8_t {
  idle,     // Stays where it was put.
  advance,  // Flocks or walks toward its target.
  warn,     // About to charge or shoot.
  charge,
  veer,    // Flees after a charge.
  strafe,  // Sees its target and circles it.
  shoot,
  lit,    // Its fuse burns and it still chases.
  dying,  // Killed, with its fuse burning.
};

struct EnemyView {
  EntityId id = kNoEntity;
  EnemyId def;
  EnemyState state = EnemyState::advance;
  std::uint8_t alarm = 0;  // 0 to 255: how far its warning or fuse has run.
  Vec3 position;           // The centre.
  Vec3 velocity;
  /// A flier's smoothed acceleration, to bank by. A gunner's unit direction of aim. Otherwise zero.
  Vec3 lean;
  float travelled = 0;  // m, wrapping at 1024: drives legs and rolling.
  Tick hurt_at = kLongAgo;
  float health = 0;
};

enum class ShotKind : std::uint8_t { bullet, grenade, enemy, deflected };

struct ShotView {
  EntityId id = kNoEntity;
  ShotKind kind = ShotKind::bullet;
  MaterialId material;
  Vec3 position;
  Vec3 velocity;
  Tick fired_at = 0;
  float travelled = 0;  // m
  float reach = 0;      // m from its start to what lay in its way when it was fired.
};

struct EmpView {
  Vec3 centre;
  float radius = 0;
  float progress = 0;  // 0 to 1.
};

struct HandView {
  Pose pose;
  Pose previous;  // One tick earlier.
  Fingers fingers{};
  float wrist = 0;                 // Degrees by which to draw it pitched up.
  EntityId candidate = kNoEntity;  // The prop or climbable box that a grip would take.
};

enum class PropState : std::uint8_t { loose, held, idle, fixed };

struct PropView {
  EntityId id = kNoEntity;
  PropId def;
  PropState state = PropState::loose;
  Pose pose;      // Of its model.
  Pose previous;  // One tick earlier.
  Vec3 velocity;  // Of its centre of mass.
};

struct GrabView {
  EntityId id = kNoEntity;  // A prop or a climbable box.
  Holder by;
};

enum class BoxKind : std::uint8_t { solid, climbable, water };

/// Scenery that a scenario adds to the arena.
struct Box {
  Pose pose;
  Vec3 size{1};
  BoxKind kind = BoxKind::solid;
};

/// What stays the same for a whole run.
struct Layout {
  ArenaId arena;
  std::vector<Box> boxes;
};

struct Stats {
  int waves = 0;           // Cleared.
  std::vector<int> kills;  // The player's, by enemy index.
  double damage_dealt = 0;
  double damage_taken = 0;
  Tick ticks_alive = 0;
};

/// The score's parts. Their sum, rounded down and never below 0, is `total`.
struct Score {
  double waves = 0;
  double kills = 0;
  double damage_dealt = 0;
  double time = 0;
  double damage_taken = 0;
  std::int64_t total = 0;
};

enum class Outcome : std::uint8_t { playing, lost, won };

/// The world at the end of a tick: all that pictures, sounds, the trace and the bot may know.
/// To draw a moment `s` seconds before it, place each thing at position - velocity * s.
struct View {
  Tick tick = 0;
  ModeId mode;
  Outcome outcome = Outcome::playing;
  PlayerView player;
  std::vector<EnemyView> enemies;  // Grouped by `def`.
  std::vector<ShotView> shots;
  std::vector<EmpView> emps;
  std::vector<HandView> hands;  // Left and right, if the player has tracked hands.
  std::vector<PropView> props;
  std::vector<GrabView> grabs;

  int wave = 0;                       // 0 when no waves run.
  int enemies_left = 0;               // Alive, or still to arrive in this wave.
  bool enemies_marked = false;        // So few are left that the HUD points them out.
  std::optional<float> next_wave_in;  // s, between waves.
  Stats stats;
  Score score;

  std::vector<Event> events;  // Since the last View, in order.
};

}  // namespace neonhold
