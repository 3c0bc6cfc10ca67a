#pragma once

#include "content/palette.hpp"
#include "settings/settings.hpp"

namespace neonhold {

struct Content;

inline constexpr std::array<std::string_view, 4> kColorVisionNames{"standard", "protanopia", "deuteranopia",
                                                                   "tritanopia"};

/// The content's palette, with its enemies and warnings in colours that stay apart for such eyes. An entry such as
/// "tritanopia_tick" gives its colour to "tick" and to each "tick_...".
Catalog<Material> palette_for(const Content& content, ColorVision vision);

}  // namespace neonhold
