#pragma once

#include "content/content.hpp"
#include "view/view.hpp"

// The scenery that no recipe describes.
namespace neonhold::render {

Model model_of_boxes(const std::vector<Box>& boxes, const Catalog<Material>& palette);

/// A ring of mountains, well outside the arena's floor.
Model model_of_horizon(const ArenaDef& arena, const Catalog<Material>& palette);

}  // namespace neonhold::render
