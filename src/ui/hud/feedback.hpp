#pragma once

#include <vector>

#include "view/view.hpp"

namespace neonhold {

/// What the HUD remembers from one View to the next. Its clock is the game's, so it stops while that is paused.
struct Feedback {
  struct Blow {
    Vec3 from;
    float amount = 0;
    Tick at = 0;
  };

  /// An enemy's warning sound, or a gate's.
  struct Warning {
    EntityId id = kNoEntity;
    EnemyId enemy;
    Vec3 from;
    Tick at = 0;
    Tick strikes_at = 0;
  };

  Tick now = 0;
  Tick hit_at = kLongAgo;
  Tick kill_at = kLongAgo;
  Tick deflect_at = kLongAgo;
  Tick fired_at = kLongAgo;
  Tick dry_at = kLongAgo;
  Tick drawn_at = kLongAgo;
  Tick charged_at = kLongAgo;
  Tick wave_began_at = kLongAgo;
  Tick wave_ended_at = kLongAgo;
  Tick round_began_at = kLongAgo;
  Tick headshot_at = kLongAgo;
  Tick block_at = kLongAgo;
  Tick parry_at = kLongAgo;
  Tick swapped_at = kLongAgo;
  Tick alarm_at = kLongAgo;  // When the present attack on the crystal began.
  Tick crystal_hurt_at = kLongAgo;
  EnemyId last_hit;

  std::vector<Warning> warnings;  // The latest few.
  std::vector<Warning> gates;     // The latest at each.
  float crystal_trail = 0;        // As `health_trail`.

  std::vector<Blow> blows;  // The latest few.
  int streak = 0;           // Kills, each soon after the one before.
  int wave_size = 0;        // The most enemies that this wave has had.
  float pain = 0;           // 0 to 1. It ebbs slowly, so that a hail of blows is one steady glow and no strobe.
  float health_trail = 0;   // Follows the health down, to show what was just lost.
  double shown_score = 0;   // Rolls toward the score.

  /// Call it once for every View, in order.
  void observe(const View& view);

  /// Seconds since `tick`.
  [[nodiscard]] float since(Tick tick) const { return static_cast<float>(to_seconds(now - tick)); }
  /// 1 at `tick`, falling to 0 over `seconds`.
  [[nodiscard]] float fade(Tick tick, float seconds) const { return std::max(0.0F, 1 - since(tick) / seconds); }
};

inline constexpr float kStreakSeconds = 1.6F;
inline constexpr float kAlarmSeconds = 3;  // After the last blow to the crystal.

}  // namespace neonhold
