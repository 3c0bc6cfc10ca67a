#pragma once

#include "state.hpp"

namespace neonhold::grab {

/// Adds the joints that drive the empty hands and the held things through the next step.
void start_joints(State& state);
void stop_joints(State& state);
/// Sweeps what the joints moved and reports its contacts, then poses the hands and finds their candidates.
void finish_step(State& state);

}  // namespace neonhold::grab
