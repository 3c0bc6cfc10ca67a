#pragma once

#include <vector>

#include "content/terrain.hpp"

namespace JPH {  // NOLINT(readability-identifier-naming): Jolt's name.
class HeightFieldShapeSettings;
}

namespace neonhold::terrain {

/// Sets up the Jolt shape of a terrain's `samples`.
void describe_to_jolt(const Terrain& terrain, JPH::HeightFieldShapeSettings& settings);

/// That shape's own heights. Jolt keeps 8 bits of each, which on a cliff moves it by centimetres.
std::vector<float> rounded_heights(const Terrain& terrain);

}  // namespace neonhold::terrain
