#pragma once

#include "state.hpp"

namespace neonhold::grab {

/// Takes and lets go as the hand's grip says.
void follow_grip(State& state, Hand& hand);
bool give(State& state, const Grabber& grabber, BodyID body);
bool fetch(State& state, Hand& hand, BodyID id);
/// Returns a body to the simulation, if a frozen hand took it out.
void put_back(const State& state, BodyID id);
/// Ends a grabber's grab, if it has one. What nobody else holds is left at rest within the rig.
void release(State& state, Grabber grabber);
void release_all(State& state, BodyID body);
/// Ends the grabs of bodies that were removed, made fixed, or stood on.
void release_invalid(State& state);
/// Makes a body an ordinary one again.
void forget(State& state, BodyID body);
/// Forgets destroyed bodies, and gives dropped ones their layer back once they are clear of every player.
void update_loose_things(State& state);
/// One tick of the sockets: they carry what they hold, and fetch what has lain too long.
void update_sockets(State& state);

}  // namespace neonhold::grab
