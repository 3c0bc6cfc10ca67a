#pragma once

#include "content/model.hpp"

namespace neonhold::recipe {

/// Its mirror image across x = 0, with its parts, markers and animations.
Model mirrored(Model model);

}  // namespace neonhold::recipe
