#pragma once

#include <optional>
#include <string>
#include <vector>

#include "content/catalog.hpp"
#include "core/math.hpp"

namespace neonhold {

class Fields;
struct Content;

/// Wave w brings per_wave * (w - first_wave + 1) of this enemy, at most `cap`, all times the mode's multiplier.
struct WaveShare {
  EnemyId enemy;
  int per_wave = 1;
  int first_wave = 1;
  int cap = 64;
};

struct ScoreDef {
  int wave = 10000;
  float damage_dealt = 10;
  float second = 10;
  float damage_taken = -5;
  std::optional<int> kill;  // In place of each enemy's own score.
  float crystal = 0;        // For each point of its health that is left.
};

/// Makes a mode one of rounds, two rigs and a crystal.
struct BastionDef {
  RigId second_rig;
  float swap_cooldown = 1;  // s
  float respawn = 5;        // s
  float gate_warning = 2;   // s before a wave's first spawn.
  float crystal_health = 1000;
  float crystal_radius = 0.9F;  // m
  float crystal_height = 3.2F;  // m
  ModelId crystal;              // Both stand on the origin.
  ModelId console;
  Vec3 button{0, 1.05F, 0};  // On the console.
};

/// Endless waves by `shares`, or else `bastion`.
struct ModeDef {
  std::string title;
  ArenaId arena;
  RigId rig;
  std::vector<WaveShare> shares;
  int multiplier = 1;
  float enemy_health = 1;       // Times each enemy's own.
  float enemy_damage = 1;       // Times what each enemy deals to a player.
  float spawn_seconds = 2.5F;   // Over which a wave arrives.
  float spawn_distance = 35;    // m from every player at least.
  float rest = 5;               // s between waves.
  float patience = 60;          // s after which a wave speeds up.
  float haste = 0.02F;          // The share of their speed that its enemies then gain each second.
  float stranded_seconds = 10;  // Cut off from the play area for this long, an enemy dissolves.
  float chargers = 4;           // At once, plus `chargers_per_wave` for each wave.
  float chargers_per_wave = 0.5F;
  float contact_interval = 0.15F;  // s between hurts by contact.
  int marked = 5;                  // The HUD marks the enemies when this few are left.
  ScoreDef score;
  std::optional<BastionDef> bastion;
};

void read_mode(Fields& fields, ModeDef& mode, const Content& content);

}  // namespace neonhold
