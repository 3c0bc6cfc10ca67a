#pragma once

#include "content/palette.hpp"
#include "settings/settings.hpp"

namespace neonhold {

struct Content;

/// The content's palette, with its enemies and warnings in colours that stay apart for such eyes.
Catalog<Material> palette_for(const Content& content, ColorVision vision);

}  // namespace neonhold
