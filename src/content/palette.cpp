#include "content/palette.hpp"

#include <charconv>
#include <glm/gtc/color_space.hpp>

#include "content/fields.hpp"

namespace neonhold {
namespace {

constexpr std::size_t kMaxMaterials = 256;

void read_color(Fields& fields, Vec3& color) {
  std::string text = "#ffffff";
  fields.read("color", text);
  unsigned rgb = 0;
  const char* end = text.data() + text.size();
  if (text.size() != 7 || text[0] != '#' || std::from_chars(text.data() + 1, end, rgb, 16).ptr != end) {
    fields.fail("color", "color must be written \"#rrggbb\"");
  }
  color = glm::convertSRGBToLinear(Vec3(rgb >> 16, (rgb >> 8) & 255, rgb & 255) / 255.0F);
}

void read_material(Fields& fields, Material& material) {
  fields.require("color");
  read_color(fields, material.color);
  fields.read("glow", material.glow, {0, 50, ""});
  fields.read("edge_width", material.edge_width, {0, 5, "m"});
  fields.read("fill", material.fill, kFraction);
  fields.choice("surface", material.surface, {"plain", "grid", "glow", "liquid", "lava", "crystal", "land", "masonry"});
}

}  // namespace

void read_palette(Fields& fields, Catalog<Material>& palette) {
  for (const std::string& name : fields.keys()) {
    if (palette.size() == kMaxMaterials) fields.fail(name, "over the limit of 256 materials");
    fields.table(name, [&](Fields& entry) { read_material(entry, palette[palette.add(name)]); });
  }
}

}  // namespace neonhold
