#include "settings/palettes.hpp"

#include "content/content.hpp"

namespace neonhold {

Catalog<Material> palette_for(const Content& content, ColorVision vision) {
  const std::string prefix = std::string(kColorVisionNames.at(static_cast<std::size_t>(vision))) + '_';
  Catalog<Material> palette = content.palette;
  for (const MaterialId stand_in : content.palette.ids()) {
    if (!palette.name(stand_in).starts_with(prefix)) continue;
    const std::string family = palette.name(stand_in).substr(prefix.size()) + '_';
    for (const MaterialId id : palette.ids()) {
      if ((palette.name(id) + '_').starts_with(family)) palette[id].color = content.palette[stand_in].color;
    }
  }
  return palette;
}

}  // namespace neonhold
