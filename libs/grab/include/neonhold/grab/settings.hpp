#pragma once

#include "neonhold/grab/pose.hpp"

#include <Jolt/Physics/Collision/ObjectLayer.h>

namespace neonhold::grab {

/// The caller's object layers. Both should collide with scenery and loose things, and not with the player's own body.
struct Layers {
  JPH::ObjectLayer hand = 0;  ///< Empty hands. Whatever is fixed and meets this layer also blocks a line of sight.
  /// A thing moves here while a hand or socket has it, and back once it is dropped and clear of the player's capsule.
  JPH::ObjectLayer held = 0;
};

/// One hand. Two hands on one thing add their strength, and also turn it as a lever.
struct HandSettings {
  float radius = 0.04F;  ///< m. Smaller slips into cracks and costs more to sweep; larger hovers over surfaces.
  float mass = 0.6F;     ///< kg. Lighter sinks into heavy things; heavier bats light ones away.
  float force = 900;     ///< N. Less trails a fast thrust and lifts less; more crushes things into walls.
  float torque = 250;    ///< Nm. Less trails a fast cut and lets long things droop; more levers crates about.
  /// N and Nm, spent on a surface at first touch. More is spent as the tracked pose sinks in.
  /// Less lets a load sag; more makes a light touch shove.
  float touch_force = 120;
  float touch_torque = 15;
  float easy_mass = 2.5F;     ///< kg that follow exactly. Less makes a sword trail; more makes a hammer weightless.
  float lag_per_kg = 0.007F;  ///< s of lag for each further kg. 0 leaves only strength to show weight; more is rubbery.
  float max_lag = 0.08F;      ///< s. Less makes all heavy things feel alike; more leaves them behind.
  float return_speed = 6;     ///< m/s at which a freed hand catches up. Less dawdles; more punches what is in the way.
  float lost_distance = 1;    ///< m from its tracked pose at which a hand gives up. Less drops things at every snag.
  float lost_seconds = 0.1F;  ///< s for which it must be so far. Less drops heavy things in a fast swing.
  float finger_speed = 14;    ///< Full curls a second. Less trails the grip; more snaps.
};

/// What counts as a fault of tracking, or as a jump of the rig, rather than as movement.
struct TrackingSettings {
  float max_reach = 5;        ///< m from the rig. A pose further off counts as untracked. Less freezes honest hands.
  float jump_speed = 48;      ///< m/s of a hand. Less mistakes a swing for a fault; more lets a fault fling things.
  float jump_spin = 7200;     ///< Degrees a second of a hand. Likewise.
  float teleport_speed = 90;  ///< m/s of the rig. Less mistakes a stair for a teleport; more drags things after it.
  float snap_spin = 2640;  ///< Degrees a second of the rig. Less skips a fast turn's hits; more swings at a snap turn.
};

struct GrabSettings {
  float close_above = 0.7F;  ///< Grip, 0 to 1. Too near `open_below`, and a trembling finger drops things.
  float open_below = 0.5F;   ///< Grip, 0 to 1. Less makes throws leave late.
  float grace = 0.15F;       ///< s for which a closed hand still takes something. Less misses catches; more is sticky.
  float reach = 0.3F;        ///< m. Less needs fiddly aim; more takes the wrong thing.
  float far_reach = 8;       ///< m; 0 turns distant grabs off. More pulls things that are too small to see.
  float far_cone = 8;        ///< Degrees off the hand's -Z. Less needs a steady hand; more takes the wrong thing.
  float far_mass = 25;       ///< kg. Heavier things are grabbed only from near. More makes a pull a battering ram.
  float glide = 0.15F;       ///< s for a thing to reach a hand or socket. Less snaps; more feels slack.
  float far_glide = 0.4F;    ///< s, from afar. Likewise.
  float angle_cost = 0.1F;   ///< m that a half turn adds to a point's distance. 0 ignores which way the hand faces.
  float fixed_mass = 150;    ///< kg from which a thing moves the body instead. Less makes enemies climbable.
  float return_after = 3;    ///< s before a thing left lying goes home. Less snatches it from a juggler.
  float throw_window = 0.075F;   ///< s before release searched for the peak. Less throws short; more throws by mistake.
  float throw_impulse = 70;      ///< Ns, the most a throw gives. Less makes light things fall short; more hurls anvils.
  float recoil_seconds = 0.25F;  ///< s for a kick to die away. Less is too quick to see; more spoils the next shot.
};

/// The body that the hands move.
struct BodySettings {
  float radius = 0.4F;       ///< m, of the caller's capsule. Less pulls up onto ledges with no room; more refuses some.
  float height = 1.8F;       ///< m. Likewise.
  float max_speed = 7;       ///< m/s that hands can give it. Less trails a hard pull; more lets a flick clear a house.
  float push_depth = 0.02F;  ///< m that a hand must press in to push. Less moves the body at a touch; more feels soft.
  float ledge_height =
      1.1F;               ///< m above the feet at which pushing down pulls up. Less needs long arms; 0 turns it off.
  float ledge_speed = 3;  ///< m/s of a pull-up. Less is tedious; more is sickening.
  float stroke = 1.5F;    ///< 1/m: a flat hand at speed u accelerates by this times u squared. More is twitchy.
};

struct Settings {
  /// s that each PhysicsSystem::Update covers. Longer ticks make contact coarser and throws less exact.
  float tick = 1.0F / 120;
  HandSettings hand;
  TrackingSettings tracking;
  GrabSettings grab;
  BodySettings body;
};

}  // namespace neonhold::grab
