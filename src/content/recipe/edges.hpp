#pragma once

#include <optional>
#include <vector>

#include "content/recipe/shell.hpp"

namespace neonhold::recipe {

/// Which edges of a shape glow.
struct EdgeRule {
  float crease = 20;          // Degrees by which two facets must differ.
  std::optional<bool> ribs;   // Overrides it for the edges that run along the shape.
  std::optional<bool> hoops;  // Overrides it for those that run round it, apart from its ends.
};

void add_edges(std::vector<MeshEdge>& edges, const Shell& shell, const EdgeRule& rule, MaterialId material);

/// Of edges in one part whose ends are the same to half a millimetre, keeps the last.
void remove_duplicate_edges(std::vector<MeshEdge>& edges);

}  // namespace neonhold::recipe
