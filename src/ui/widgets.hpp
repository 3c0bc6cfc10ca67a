#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/digits.hpp"
#include "ui/canvas.hpp"

// The shapes and wording that the HUD and the screens share.
namespace neonhold {

/// The picture, less a margin. On a very wide one it is only the middle, so that gauges stay in sight.
Rect safe_area(Vec2 canvas_size);

/// The corners of a rectangle that leans to the right, clockwise.
std::array<Vec2, 4> slanted(Rect rect);
std::array<Vec2, 4> diamond(Vec2 centre, float radius);
/// An arrowhead with its tip at `tip`, pointing along the unit vector `direction`.
std::array<Vec2, 3> chevron(Vec2 tip, Vec2 direction, float size);
/// A notched arrowhead, long enough that its direction is plain.
std::array<Vec2, 4> dart(Vec2 tip, Vec2 direction, float size);

/// A row of slanted cells, lit from the left up to `share`.
void draw_cells(Canvas& canvas, Rect rect, int cells, float share, Color color);
/// A key's name in a frame. Returns its width.
float draw_key(Canvas& canvas, Vec2 at, std::string_view name, Color color, Align align = Align::left);
/// A line that glows in the middle and fades at its ends.
void draw_rule(Canvas& canvas, Vec2 centre, float width, Color color);

/// A dark plate with two cut corners and a glowing rim.
void draw_panel(Canvas& canvas, Rect rect, Color rim, float opacity = 0.88F);
/// Breaks its lines between words. `at` is that of the first line. Returns the height.
float draw_paragraph(Canvas& canvas, Vec2 at, float width, std::string_view words, const TextStyle& style);
/// The text, with an ellipsis in place of its end if it is wider than `width`.
std::string cut_to_fit(const Canvas& canvas, std::string words, const TextStyle& style, float width);
/// Of UTF-8 text.
void drop_last_letter(std::string& text);

/// Small spaced capitals.
TextStyle label_style(Color color, Align align = Align::left);

/// "rail_gun" as "RAIL GUN".
std::string in_capitals(std::string_view name);

/// 0 before `from`, 1 after `to`, and eased between them.
float ease(float value, float from, float to);

}  // namespace neonhold
