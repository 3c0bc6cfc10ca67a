#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "ui/color.hpp"

struct ImDrawList;
struct ImFont;

namespace neonhold {

struct Rect {
  Vec2 low;
  Vec2 high;

  [[nodiscard]] Vec2 size() const { return high - low; }
  [[nodiscard]] Vec2 centre() const { return (low + high) / 2.0F; }
  [[nodiscard]] bool contains(Vec2 p) const { return p.x >= low.x && p.x < high.x && p.y >= low.y && p.y < high.y; }
};

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  float size = 24;  // Each size takes room in the font's texture, so never animate it.
  Color color;
  Align align = Align::left;
  float tracking = 0;  // Extra room between letters, as a share of the size.
  bool bold = true;
  bool glow = false;
};

struct Pen {
  Color color;
  float width = 2;
  float glow = 0;  // How far its halo reaches.
  bool closed = false;

  /// A glowing line is whiter than its halo.
  [[nodiscard]] Color core() const { return color.toward({Vec3(1), color.alpha}, glow > 0 ? 0.25F : 0); }
};

struct Fonts {
  ImFont* regular = nullptr;
  ImFont* bold = nullptr;
};

/// A picture's size in canvas units: 1080 high, or more where it would be under 1440 wide. A `zoom` over 1 makes
/// everything larger, as far as that width allows.
Vec2 canvas_size(Vec2 pixels, float zoom = 1);

/// Draws one frame of the interface, in units that scale with the picture. +Y is down.
class Canvas {
 public:
  Canvas(ImDrawList& list, Fonts fonts, Vec2 pixels);

  [[nodiscard]] Vec2 size() const { return size_; }
  [[nodiscard]] Vec2 centre() const { return size_ / 2.0F; }
  /// Draws on the same picture, with everything `times` as large. Its size is that much smaller.
  [[nodiscard]] Canvas zoomed(float times) const {
    Canvas canvas = *this;
    canvas.size_ /= times;
    canvas.scale_ *= times;
    return canvas;
  }

  void stroke(std::span<const Vec2> points, const Pen& pen);
  /// The same over a dark edge, for marks that must stand out from the fight behind them.
  void cut_out(std::span<const Vec2> points, const Pen& pen);
  void line(Vec2 from, Vec2 to, const Pen& pen);
  void arc(Vec2 centre, float radius, float from, float to, const Pen& pen);
  /// Convex, and clockwise.
  void fill(std::span<const Vec2> points, Color color);
  void disc(Vec2 centre, float radius, Color color);
  void gradient(Rect rect, Color left, Color right);
  /// An ellipse that fades to nothing at its rim.
  void haze(Vec2 centre, Vec2 radii, Color color);
  /// Tints the picture's edges, and leaves its middle clear.
  void vignette(Color color);

  /// `at.y` is the middle of the capitals. Returns the width.
  float text(Vec2 at, std::string_view words, const TextStyle& style);
  [[nodiscard]] float text_width(std::string_view words, const TextStyle& style) const;

 private:
  struct Band {
    float radius = 0;
    float alpha = 0;
  };

  void polyline(std::span<const Vec2> points, const Pen& pen, float fringe);
  void ellipse_bands(Vec2 centre, Vec2 radii, Color color, std::span<const Band> bands);
  /// In pixels. Draws nothing if `color` is clear. Returns the width.
  float letters(Vec2 corner, std::string_view words, const TextStyle& style, Color color) const;

  ImDrawList* list_;
  Fonts fonts_;
  Vec2 size_;
  float scale_;  // Pixels a unit.
};

/// Points along a circle. Degrees, clockwise from straight up.
std::vector<Vec2> arc_points(Vec2 centre, float radius, float from, float to);

/// The unit vector at `degrees` clockwise from straight up.
Vec2 heading(float degrees);

}  // namespace neonhold
