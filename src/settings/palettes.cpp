#include "settings/palettes.hpp"

#include "content/content.hpp"

namespace neonhold {

Catalog<Material> palette_for(const Content& content, ColorVision /*vision*/) { return content.palette; }

}  // namespace neonhold
