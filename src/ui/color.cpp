#include "ui/color.hpp"

#include <glm/gtc/color_space.hpp>

#include "content/content.hpp"

namespace neonhold {
namespace {

Color named(const Content& content, std::string_view name) {
  return color_of(content.palette[content.palette.get(name)]);
}

}  // namespace

Color color_of(const Material& material) { return {glm::convertLinearToSRGB(material.color)}; }

Theme::Theme(const Content& content)
    : text(named(content, "hud")),
      accent(named(content, "hud_accent")),
      highlight(named(content, "hud_highlight")),
      danger(named(content, "danger")),
      emp(named(content, "emp")) {}

}  // namespace neonhold
