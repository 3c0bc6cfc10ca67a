#pragma once

#include "content/content.hpp"
#include "view/view.hpp"

// The scenery that no recipe describes.
namespace neonhold::render {

/// The arena's terrain and boxes, and a scenario's.
Model model_of_land(const ArenaDef& arena, const std::vector<Box>& more_boxes, const Catalog<Material>& palette);

/// A ring of mountains, well outside the arena's floor.
Model model_of_horizon(const ArenaDef& arena, const Catalog<Material>& palette);

}  // namespace neonhold::render
