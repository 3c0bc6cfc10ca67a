#pragma once

#include <array>
#include <optional>
#include <vector>

#include "content/round.hpp"
#include "core/hash.hpp"
#include "core/sweep.hpp"
#include "game/enemies/horde.hpp"
#include "nav/flow_field.hpp"
#include "view/command.hpp"
#include "view/view.hpp"

namespace neonhold {

struct Blow;
struct Rig;
struct World;

/// A wave that has begun and is not over.
struct RunningWave {
  std::size_t index = 0;
  double began = 0;  // s into the round. Not a tick, so that no rounding adds up from wave to wave.
  int spawned = 0;
  bool warned = false;
  std::vector<EnemyRef> enemies;
};

/// All that a running round has. Stopping it destroys this.
struct RoundRun {
  Tick started_at = 0;
  std::size_t begun = 0;  // Waves.
  int music = 0;
  std::vector<RunningWave> waves;
};

struct Bastion {
  Capsule crystal;
  Tick crystal_hurt_at = kLongAgo;
  std::optional<FlowField> way_to_crystal;  // Swept once, when first needed.
  Tick swapped_at = kLongAgo;
  std::array<Command, 2> last_commands;  // By seat: a button held across a swap is not pressed again.
  std::optional<RoundDef> round;
  std::optional<RoundRun> run;
};

// bastion.cpp
/// Before the rigs are added. Throws UserError if the arena has no stronghold or lacks a gate of the round.
void set_up_bastion(World& world, const GameSetup& setup);
/// After they are: the crystal, the console, the arena's props, and the round unless it waits.
void open_bastion(World& world, const GameSetup& setup);
/// Swaps, works the console, and moves each rig that is in play.
void command_bastion(World& world, const std::array<Command, 2>& commands);
/// At the end of a tick: deaths and returns, the round's timers, victory and defeat.
void settle_bastion(World& world);
void hurt_crystal(World& world, const Blow& blow);
void show_bastion(const World& world, std::size_t seat, View& view);
void hash_bastion(const World& world, Hasher& hasher);

// shifts.cpp
/// Hands the first seat the other rig, if the cooldown is over and that rig is free.
bool try_swap(World& world);
/// Freezes the rigs that nobody controls, takes the dead out of play, and brings them back in time.
void change_shifts(World& world);

// console.cpp
bool is_at_console(const World& world, const Rig& rig);
bool presses_console(const World& world, const Rig& rig);

// round.cpp. Whoever asks, a round starts and stops by these two, and each is one event.
void start_round(World& world);
void stop_round(World& world);
/// Makes the spawns that are due, and ends and begins waves.
void advance_round(World& world);
/// Ends the waves that run, and takes their enemies away.
void skip_waves(World& world);
bool round_is_cleared(const World& world);
void show_round(const World& world, View& view);

}  // namespace neonhold
