#pragma once

#include <vector>

#include "content/animation.hpp"

namespace neonhold {

struct FoeView;

/// How a living foe holds each part of its model, `seconds` into the run. Its picture shows this, and its ragdoll
/// starts from it.
std::vector<PartMotion> foe_motions(const Model& model, const FoeView& foe, float seconds);

}  // namespace neonhold
