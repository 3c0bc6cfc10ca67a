#pragma once

#include <optional>
#include <vector>

#include "content/mode.hpp"
#include "core/math.hpp"
#include "core/tick.hpp"
#include "nav/graph.hpp"

namespace neonhold {

struct World;

struct Waves {
  int number = 0;  // 0: no waves run.
  Tick started_at = 0;
  std::optional<Tick> next_at;  // Set between waves.
  std::vector<int> spawned;     // In this wave, by the mode's shares.
};

int wave_count(const ModeDef& mode, const WaveShare& share, int wave);
int still_to_spawn(const World& world);
/// Times every enemy's speed. It grows once a wave has dragged on.
float wave_haste(const World& world);

void start_wave(World& world, int number);
/// Starts the next wave when it is due, and spawns this tick's part of the running one.
void spawn_wave(World& world);
void end_wave_if_cleared(World& world);

/// The centre of a free place in the play area, far from every rig. None if the arena has no such place.
std::optional<Vec3> find_spawn_point(World& world, EnemyId kind);
/// Spawns on or above this node of the ground, if that is such a place.
bool spawn_at(World& world, EnemyId kind, Node node);

}  // namespace neonhold
