#pragma once

#include <string>

#include "ui/hud/hud.hpp"

// What the screen's HUD and the headset's panels both read from a View, and the shapes that show it.
namespace neonhold {

struct Gauge {
  float share = 0;
  Color color;
  int cells = 1;
  float trail = 0;  // The share that it had a moment ago.
};

struct Pool {
  Gauge gauge;
  std::string figure;    // Shots, or seconds of guard.
  bool heat = false;     // The gauge fills as it is used.
  bool spent = false;    // It cannot be used now.
  bool at_rest = false;  // Full, or cold.
};

[[nodiscard]] bool has_pool(const WeaponDef& def);
/// Its body shrugs off most of a blow.
[[nodiscard]] bool is_armoured(const EnemyDef& def);
Pool pool_of(const Hud& hud, const WeaponView& weapon);

/// What one of the player's hands holds, the right before the left. Null if neither holds a prop.
const PropView* prop_in_hand(const View& view);
/// Null while the hands are empty or hold something else.
const WeaponView* weapon_in_hand(const Hud& hud);

std::string wave_text(const Hud& hud);
std::string emp_status(const PlayerView& player);

// These are for Bastion.
/// 0 to 1: how loud the crystal's alarm is.
float alarm_of(const Hud& hud);
/// Its middle.
Vec3 crystal_position(const Hud& hud);
Gauge crystal_gauge(const Hud& hud);
Gauge other_rig_gauge(const Hud& hud);
std::string other_rig_status(const BastionView& bastion);

void draw_gauge(Canvas& canvas, Rect bar, const Gauge& gauge);
/// A card's dark, slanted backing.
void draw_plate(Canvas& canvas, Rect card, Color color, bool lit);

}  // namespace neonhold
