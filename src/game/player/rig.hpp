#pragma once

#include <vector>

#include "content/rig.hpp"
#include "game/player/mover.hpp"
#include "game/player/roaming.hpp"
#include "game/player/screen_hands.hpp"
#include "view/command.hpp"
#include "view/event.hpp"

namespace neonhold {

struct World;
struct GameSetup;

struct Weapon {
  WeaponId def;
  float pool = 0;
  float extra_spread = 0;  // Degrees.
  Tick used_at = kLongAgo;
  double ready_at = 0;  // A tick, with its fraction, so that any rate holds exactly.
  bool overheated = false;
};

struct Emp {
  double charge = 0;  // Damage dealt and not yet spent.
  Tick ready_at = 0;
};

/// A body that a player controls.
struct Rig {
  EntityId id = kNoEntity;
  RigId def_id;
  const RigDef* def = nullptr;
  Mover mover;
  Roaming roaming;
  Vec3 previous_eye;
  Command command;
  Command previous_command;
  bool has_hands = false;             // Tracked ones.
  std::optional<ScreenHands> screen;  // Or those that the mouse moves.
  bool frozen = false;                // Nobody controls it, or it is down.
  bool swimming = false;
  std::optional<Tick> returns_at;  // While it is down.

  float health = 0;
  bool invulnerable = false;
  Tick hurt_at = kLongAgo;
  Tick rammed_at = kLongAgo;

  std::vector<Weapon> weapons;  // In order of slot. A rig with hands has none here: its weapons are props.
  WeaponId last_held;
  std::size_t in_hand = 0;
  Tick drawn_at = 0;  // When the weapon in hand can first fire.
  bool guarding = false;
  Emp emp;

  [[nodiscard]] bool holds_props() const { return has_hands || screen; }
  [[nodiscard]] Capsule capsule() const { return mover.capsule(def->body); }
  /// What tracked poses are relative to.
  [[nodiscard]] Pose space() const { return {mover.feet, rotation_about(kUp, command.yaw())}; }
  [[nodiscard]] bool head_tracked() const {
    constexpr float kFurthest = 5;  // m from the feet. Beyond it the tracking is at fault.
    return has_hands && command.head.tracked && glm::length(command.head.pose.unpack().position) <= kFurthest;
  }
  [[nodiscard]] Vec3 eye_position() const {
    return head_tracked() ? space() * command.head.pose.unpack().position : mover.eye(def->body);
  }
  [[nodiscard]] Pose eye() const {
    if (head_tracked()) return space() * command.head.pose.unpack();
    return {eye_position(), rotation_from_turn({command.pitch(), command.yaw(), 0})};
  }
  [[nodiscard]] bool pressed(Button button) const { return command.held(button) && !previous_command.held(button); }
};

/// Adds the mode's rigs, and seats each player in one.
void add_rigs(World& world, const GameSetup& setup);
/// Stands it at its marker, facing as that does.
void place_at_marker(const World& world, Rig& rig);

/// Moves it by its command, and applies regeneration and the lava.
void move_rig(World& world, Rig& rig, const Command& command);

}  // namespace neonhold
