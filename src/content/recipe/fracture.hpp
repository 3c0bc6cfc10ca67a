#pragma once

#include <vector>

#include "content/fields.hpp"
#include "content/recipe/shell.hpp"

namespace neonhold::recipe {

/// Reads a `fracture` table and breaks the shell into Voronoi cells, of which the highest are missing.
std::vector<Shell> read_fracture(Fields& fields, const Shell& whole);

}  // namespace neonhold::recipe
