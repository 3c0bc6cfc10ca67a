#pragma once

#include <cstdint>

#include "content/catalog.hpp"
#include "core/math.hpp"
#include "core/tick.hpp"

namespace neonhold {

/// Names one thing for its whole life, and is never used again in that run.
using EntityId = std::uint32_t;
inline constexpr EntityId kNoEntity = 0;
inline constexpr EntityId kPlayerEntity = 1;  // The first rig; any others follow it.
inline constexpr EntityId kCrystalEntity = ~EntityId{0};

enum class CauseKind : std::uint8_t { weapon, enemy, deflect, emp, lava, fall, stranded, prop };

/// What did the harm.
struct Cause {
  CauseKind kind = CauseKind::weapon;
  bool by_player = false;  // The player gets the credit, also for a chain that they set off.
  std::uint16_t def = 0;   // The weapon's index, also for a deflection, or the enemy's or prop's.
};

/// A rig's hand, or a socket.
struct Holder {
  enum class Kind : std::uint8_t { left, right, socket };
  EntityId id = kNoEntity;  // The rig or the socket.
  Kind kind = Kind::left;
  bool operator==(const Holder&) const = default;
};

/// Each comment lists the fields of Event that the kind fills in.
enum class EventKind : std::uint8_t {
  wave_start,  // amount: the wave
  wave_end,    // amount: the wave
  spawn,       // id, enemy, at
  fire,        // id: the rig, weapon, at: the eye or muzzle, direction, by: the hand, if it is held
  dry_fire,    // id: the rig, weapon
  draw,        // id: the rig, weapon
  recharge,    // id: the rig, weapon: its pool starts to refill
  impact,      // A shot, grenade or held thing meets scenery: at, direction: the normal, cause
  damage,      // To an enemy: id, enemy, at, direction: of the blow, amount, cause, head
  hurt,        // To a rig: id, at: the source, direction: of the blow, amount, cause
  kill,        // id, enemy, at, direction: its velocity, cause
  warn,        // An enemy shrieks, lights its fuse or takes aim: id, enemy, at, amount: seconds until it strikes
  attack,      // An enemy fires or rams: id, enemy, at, direction
  explode,     // at, amount: the radius, cause
  deflect,     // at, direction: where the shot now flies
  emp,         // at
  emp_charge,  // amount: whole charges now held
  jump,        // id: the rig, at
  land,        // id: the rig, at, amount: m/s of the fall
  death,       // id: the rig, at, cause
  grab,        // id: a prop or a climbable box, by
  release,     // id, by
  block,     // A shield or sword stops a blow or shot, or the player parries: id: the foe, enemy, at, direction, cause
  stagger,   // id, enemy, at
  swing,     // A held thing is swung hard: id: the prop, at, amount: m/s, cause
  pulse,     // For a controller: by, amount: 0 to 1, seconds
  swap,      // id: the rig that the player now has
  respawn,   // id: the rig, at
  teleport,  // id: the rig, at
  round_start,
  round_stop,    // Also on victory and defeat.
  gate_warning,  // at: the gate, enemy, seconds until the first comes
  crystal_hurt,  // at: the source, direction, amount, cause
};

struct Event {
  EventKind kind = EventKind::spawn;
  Tick tick = 0;
  EntityId id = kNoEntity;
  EnemyId enemy;
  WeaponId weapon;
  Vec3 at;
  Vec3 direction;
  float amount = 0;
  Cause cause;
  Holder by;
  bool head = false;
  float seconds = 0;
};

}  // namespace neonhold
