#pragma once

#include "ui/hud/hud.hpp"

// The HUD for a headset: paintings for panels in the world. Each fills `area`, which should have the panel's shape, and
// scales with it. Of the Hud's Sight they need only the eye, which turns their arrows.
namespace neonhold {

/// Width over height.
inline constexpr float kWristShape = 1.5F;
inline constexpr float kReadoutShape = 2;
inline constexpr float kNoticeShape = 3.2F;

/// Health, pools, wave and score; the EMP in Swarm; the crystal and the other rig in Bastion. Reads well 15 cm wide.
void draw_wrist(Canvas& canvas, const Hud& hud, Rect area);
/// The pool or heat of one of the player's weapons. Reads well 7 cm wide. Draws nothing for one that has no pool.
void draw_readout(Canvas& canvas, const Hud& hud, const WeaponView& weapon, Rect area);
/// The tutorial's step, or else an alarm, a hint or the wave's banner. Often nothing. Reads well 40 degrees wide.
void draw_notice(Canvas& canvas, const Hud& hud, Rect area);

}  // namespace neonhold
