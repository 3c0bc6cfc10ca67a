#pragma once

#include "state.hpp"

namespace neonhold::grab {

/// Climbing, pulling up, flinging, pushing off and swimming: see System::move_body.
BodyMotion move_body(State& state, Rig& rig, const RigState& body, std::optional<float> water_level);

}  // namespace neonhold::grab
