#pragma once

#include "input/bindings.hpp"
#include "ui/canvas.hpp"

namespace neonhold {

inline constexpr Vec2 kLegendSize{540, 540};

/// The controls of the device in use, as they are bound.
void draw_legend(Canvas& canvas, const Theme& theme, Vec2 top_left, const Bindings& bindings, bool gamepad);

}  // namespace neonhold
