#pragma once

#include "ui/canvas.hpp"

namespace neonhold {

/// The game's name as neon tubes, which light up letter by letter over the first second of `age`.
void draw_logo(Canvas& canvas, const Theme& theme, Vec2 top_left, float height, float age);

}  // namespace neonhold
