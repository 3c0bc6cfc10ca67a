#pragma once

#include "content/catalog.hpp"
#include "content/model.hpp"
#include "content/palette.hpp"

namespace neonhold {

class ContentSources;

/// Builds every recipe and glTF file in the "models" folder. The latter may add colours to the palette.
void load_models(const ContentSources& sources, Catalog<Material>& palette, Catalog<Model>& models);

}  // namespace neonhold
