#pragma once

#include "content/catalog.hpp"
#include "content/model.hpp"
#include "content/palette.hpp"

namespace neonhold {

class ContentSources;

/// Builds every recipe in the "models" folder.
void load_models(const ContentSources& sources, const Catalog<Material>& palette, Catalog<Model>& models);

}  // namespace neonhold
