#pragma once

#include "state.hpp"

namespace neonhold::grab {

/// The hand's pose in the body's space, with the point's extra rotation and the player's pitch offset.
Pose grip_at(const Rig& rig, const Grabbable& grabbable, std::size_t point, float along);
Pose grip_of(State& state, const Link& link);

/// The point of the body, in its own space, that is midway between the hands.
Vec3 pivot_of(State& state, Holders holders);
/// Where the tracked hands put the body, in the world, without recoil.
Pose aim_of(State& state, Holders holders);
/// Sets the slack so that the hands now on the body aim it at `pose`.
void slacken(State& state, Holders holders, const Pose& pose, float seconds);
/// One tick of sliding along handles, taking up slack, and recoil.
void advance_aim(State& state, Holders holders);

void add_recoil(State& state, BodyID gun, const Recoil& recoil);
/// The recoil's displacement, in the body's space.
Pose kick_pose(const Kick& kick, Vec3 pivot);

}  // namespace neonhold::grab
