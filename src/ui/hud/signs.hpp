#pragma once

#include <optional>
#include <string>

#include "ui/hud/hud.hpp"

namespace neonhold {

/// Points at a place in the world: from above while it is in sight, and else from the rim of the picture.
struct Sign {
  Vec3 at;
  Color color;
  std::string name;
  std::string detail;
  float size = 11;
};

void draw_sign(Canvas& canvas, const Hud& hud, const Sign& sign);

/// m from its centre to its top.
inline float top_of(const EnemyDef& def) { return std::max(def.radius, def.foe ? def.foe->height / 2 : 0); }
/// Empty unless it is well inside the picture.
std::optional<Vec2> on_screen(const Hud& hud, Vec3 point, Vec2 canvas_size);
/// From the eye, such as "12 m".
std::string distance_text(const Hud& hud, Vec3 point);

}  // namespace neonhold
