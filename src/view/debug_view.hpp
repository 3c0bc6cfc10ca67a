#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "view/view.hpp"

// What the director panel may know beyond a View. It is built only on demand, and only of what is near the eye.
namespace neonhold {

inline constexpr std::size_t kMostDebugLines = 4000;  // In each layer.
inline constexpr std::size_t kMostDebugEnemies = 48;

struct DebugLayers {
  bool enemies = false;
  bool collision = false;
  bool navmesh = false;
  bool joints = false;
  bool poses = false;

  [[nodiscard]] bool any() const { return enemies || collision || navmesh || joints || poses; }
};

/// What a line stands for, which decides its colour.
enum class Ink : std::uint8_t {
  scenery,
  body,
  ground,
  ground_rim,
  island,
  joint,
  sight,
  blind,
  x_axis,
  y_axis,
  z_axis
};

struct DebugLine {
  Vec3 from;
  Vec3 to;
  Ink ink = Ink::scenery;
};

struct DebugEnemy {
  EnemyView view;
  float distance = 0;  // m
  bool sees = false;   // The player.
};

struct DebugView {
  std::optional<Vec3> aim;  // Where the player looks at the scenery.
  Vec3 aim_normal;
  std::vector<DebugEnemy> enemies;  // The nearest first.
  std::vector<DebugLine> lines;

  // Of Swarm's running wave.
  float wave_seconds = 0;
  int to_spawn = 0;
  float haste = 1;
};

}  // namespace neonhold
