#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "content/arena.hpp"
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
  bool overheated = false;
  EntityId prop = kNoEntity;  // Its body, if it is a held weapon.
};

/// Where a teleport would go, while it is aimed.
struct TeleportView {
  std::vector<Vec3> arc;
  bool allowed = false;  // It ends where the player can stand.
};

struct PlayerView {
  EntityId id = kPlayerEntity;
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

  std::vector<WeaponView> weapons;  // In order of slot, then any other that it holds.
  WeaponId weapon;                  // In hand, or else the last that was. One of `weapons`.
  bool guarding = false;
  float spread = 0;  // Degrees within which the next shot flies.

  int emp_charges = 0;
  float emp_progress = 0;  // 0 to 1, toward the next charge.
  float emp_cooldown = 0;  // s left.

  bool tracked = false;  // Its hands follow controllers. On a screen, Bastion's rigs have hands that the game moves.
  bool climbing = false;
  bool swimming = false;
  Vec3 walked;             // m in rig space: the sum of the strides that the body could follow.
  float head_in_wall = 0;  // 0 to 1.
  TeleportView teleport;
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
  chase,
  windup,  // These three are the parts of a foe's attack.
  strike,
  recover,
  stagger,
  dead,  // A ragdoll.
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

/// An enemy that is a rigid body. While it lives it has an EnemyView as well.
struct FoeView {
  EntityId id = kNoEntity;
  EnemyId def;
  std::optional<VariantId> variant;
  EnemyState state = EnemyState::advance;
  float progress = 0;  // 0 to 1 through a windup, strike, recovery, stagger, or the time for which it lies dead.
  Pose pose;           // Of its model. A ball spins with its shields.
  Pose previous;       // One tick earlier.
  Vec3 velocity;
  float travelled = 0;  // m
  float health = 0;     // 0 to 1.
  Tick hurt_at = kLongAgo;
  std::uint8_t shields = 0;
  bool sideways = false;      // The axis of its shields.
  bool sees = false;          // The player.
  std::optional<Pose> sword;  // In the world.
  Pose previous_sword;
  std::vector<Pose> limbs;  // Dead: for each part of its model, what takes it from rest to the world.
  std::vector<Pose> previous_limbs;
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
  Vec3 muzzle;          // From its start to the muzzle of a held gun that is aimed by the eye, or zero.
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

/// A socket on a rig's body.
struct HolsterView {
  EntityId id = kNoEntity;
  EntityId rig = kNoEntity;
  WeaponId weapon;
  Pose pose;  // In rig space.
};

struct GrabView {
  EntityId id = kNoEntity;  // A prop, a foe or a climbable box.
  Holder by;
};

/// The rig that this player does not control.
struct OtherRigView {
  PlayerView player;
  std::vector<HandView> hands;
  bool frozen = true;               // Else a second player has it.
  std::optional<float> returns_in;  // s, while it is down.
};

/// A wave of a round that has begun and is not over.
struct WaveView {
  int number = 0;  // From 1.
  EnemyId enemy;
  std::optional<VariantId> variant;
  std::uint8_t gate = 0;  // Among the arena's.
  int to_spawn = 0;
  int alive = 0;
  std::optional<float> next_in;  // s until its next spawn, or else its end. None while it waits for kills.
};

struct BastionView {
  float crystal = 0;  // Health.
  Tick crystal_hurt_at = kLongAgo;
  OtherRigView other;
  float swap_in = 0;                // s of the cooldown left.
  std::optional<float> returns_in;  // s, while this player's own rig is down and the other is not theirs to take.
  bool at_console = false;          // A grip, or the grab key, would press it.

  std::optional<RoundId> round;  // None if it has no round, or one from a file of its own.
  bool running = false;
  int wave_count = 0;
  int music = 0;  // 0 to 3.
  std::vector<WaveView> waves;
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
  Tick ticks_alive = 0;  // In Bastion, since the round started.
  float crystal = 0;     // Its health.
};

/// The score's parts. Their sum, rounded down and never below 0, is `total`.
struct Score {
  double waves = 0;
  double kills = 0;
  double damage_dealt = 0;
  double time = 0;
  double damage_taken = 0;
  double crystal = 0;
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
  std::vector<FoeView> foes;
  std::vector<ShotView> shots;
  std::vector<EmpView> emps;
  std::vector<HandView> hands;  // Left and right, if the rig has hands. Its weapons are then among `props`.
  std::vector<PropView> props;
  std::vector<GrabView> grabs;
  std::vector<HolsterView> holsters;
  std::optional<BastionView> bastion;

  int wave = 0;                       // 0 when no waves run.
  int enemies_left = 0;               // Alive, or still to arrive in this wave.
  bool enemies_marked = false;        // So few are left that the HUD points them out.
  std::optional<float> next_wave_in;  // s, between waves.
  Stats stats;
  Score score;
  bool directed = false;  // An Order has changed the run, so it is unranked.

  std::vector<Event> events;  // Since the last View, in order.
};

}  // namespace neonhold
