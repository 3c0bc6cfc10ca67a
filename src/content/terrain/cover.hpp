#pragma once

#include "content/terrain/relief.hpp"

namespace neonhold::terrain {

/// Builds the terrain's model: its facets in their materials, the edges between them, and what grows on them.
void read_cover(Fields& fields, Terrain& terrain, const Relief& relief, MaterialId usual, const Content& content);

}  // namespace neonhold::terrain
