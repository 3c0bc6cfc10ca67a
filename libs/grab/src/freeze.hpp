#pragma once

#include "state.hpp"

namespace neonhold::grab {

void freeze(State& state, Rig& rig, bool frozen);

}  // namespace neonhold::grab
