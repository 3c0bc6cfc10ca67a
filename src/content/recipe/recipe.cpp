#include "content/recipe/recipe.hpp"

#include "content/sources.hpp"

namespace neonhold {

void load_models(const ContentSources& sources, const Catalog<Material>& /*palette*/, Catalog<Model>& models) {
  sources.list("models", models);
}

}  // namespace neonhold
