#include "ui/canvas.hpp"

#include <imgui.h>

#include <array>
#include <utility>

#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr Vec2 kLeastSize{1440, 1080};
constexpr float kCapitalsMiddle = 0.53F;  // From the top of a line of Play, as a share of its size.

ImVec2 to_imgui(Vec2 point) { return {point.x, point.y}; }

ImU32 to_imgui(Color color) {
  return ImGui::ColorConvertFloat4ToU32({color.rgb.x, color.rgb.y, color.rgb.z, color.alpha});
}

/// The bytes of the first letter of UTF-8 text.
std::size_t letter_length(std::string_view words) {
  std::size_t length = 1;
  while (length < words.size() && (words[length] & 0xc0) == 0x80) ++length;
  return length;
}

}  // namespace

Vec2 canvas_size(Vec2 pixels, float zoom) {
  return pixels * std::max(kLeastSize.x / pixels.x, kLeastSize.y / zoom / pixels.y);
}

Vec2 heading(float degrees) { return {sin_degrees(degrees), -cos_degrees(degrees)}; }

std::vector<Vec2> arc_points(Vec2 centre, float radius, float from, float to) {
  constexpr float kDegreesASegment = 6;
  const int segments = 1 + static_cast<int>(std::abs(to - from) / kDegreesASegment);
  std::vector<Vec2> points(segments + 1);
  for (int i = 0; i <= segments; ++i) points[i] = centre + radius * heading(from + (to - from) * i / segments);
  return points;
}

Canvas::Canvas(ImDrawList& list, Fonts fonts, Vec2 pixels)
    : list_(&list), fonts_(fonts), size_(canvas_size(pixels)), scale_(pixels.y / size_.y) {}

void Canvas::stroke(std::span<const Vec2> points, const Pen& pen) {
  if (pen.glow > 0) {  // A hairline with a wide antialiasing fringe is a halo.
    polyline(points, {pen.color.faded(0.16F), 0, 0, pen.closed}, (pen.width / 2 + pen.glow) * scale_);
    polyline(points, {pen.color.faded(0.4F), 0, 0, pen.closed}, (pen.width / 2 + pen.glow * 0.4F) * scale_);
  }
  polyline(points, {pen.core(), pen.width, 0, pen.closed}, 1);
}

void Canvas::polyline(std::span<const Vec2> points, const Pen& pen, float fringe) {
  const float usual = std::exchange(list_->_FringeScale, std::max(fringe, 1.0F));
  for (const Vec2 point : points) list_->PathLineTo(to_imgui(point * scale_));
  list_->PathStroke(to_imgui(pen.color), pen.width * scale_, pen.closed ? ImDrawFlags_Closed : ImDrawFlags_None);
  list_->_FringeScale = usual;
}

void Canvas::line(Vec2 from, Vec2 to, const Pen& pen) { stroke(std::array{from, to}, pen); }

void Canvas::arc(Vec2 centre, float radius, float from, float to, const Pen& pen) {
  stroke(arc_points(centre, radius, from, to), pen);
}

void Canvas::cut_out(std::span<const Vec2> points, const Pen& pen) {
  constexpr float kEdge = 2.5F;
  const Color dark = kShadow.faded(0.85F * pen.color.alpha);
  stroke(points, {dark, pen.width + 2 * kEdge, 0, pen.closed});
  for (const Vec2 end : {points.front(), points.back()}) disc(end, pen.width / 2 + kEdge, dark);
  stroke(points, pen);
}

void Canvas::fill(std::span<const Vec2> points, Color color) {
  for (const Vec2 point : points) list_->PathLineTo(to_imgui(point * scale_));
  list_->PathFillConvex(to_imgui(color));
}

void Canvas::disc(Vec2 centre, float radius, Color color) {
  list_->AddCircleFilled(to_imgui(centre * scale_), radius * scale_, to_imgui(color));
}

void Canvas::gradient(Rect rect, Color left, Color right) {
  list_->AddRectFilledMultiColor(to_imgui(rect.low * scale_), to_imgui(rect.high * scale_), to_imgui(left),
                                 to_imgui(right), to_imgui(right), to_imgui(left));
}

void Canvas::haze(Vec2 centre, Vec2 radii, Color color) {
  constexpr std::array<Band, 5> kBands{{{0, 1}, {0.4F, 0.9F}, {0.65F, 0.55F}, {0.85F, 0.14F}, {1, 0}}};
  ellipse_bands(centre, radii, color, kBands);
}

void Canvas::vignette(Color color) {
  constexpr std::array<Band, 4> kBands{{{0.7F, 0}, {0.9F, 0.12F}, {1.1F, 0.42F}, {1.43F, 1}}};
  ellipse_bands(centre(), centre(), color, kBands);
}

void Canvas::ellipse_bands(Vec2 centre, Vec2 radii, Color color, std::span<const Band> bands) {
  constexpr int kSpokes = 40;
  if (color.alpha <= 0) return;
  const int count = static_cast<int>(bands.size());
  list_->PrimReserve(6 * kSpokes * (count - 1), kSpokes * count);
  const unsigned first = list_->_VtxCurrentIdx;
  for (int spoke = 0; spoke < kSpokes; ++spoke) {
    const Vec2 out = radii * heading(360.0F * spoke / kSpokes);
    for (const Band band : bands) {
      list_->PrimWriteVtx(to_imgui((centre + out * band.radius) * scale_), ImGui::GetFontTexUvWhitePixel(),
                          to_imgui(color.faded(band.alpha)));
    }
    for (int band = 0; band + 1 < count; ++band) {
      const unsigned here = first + spoke * count + band;
      const unsigned next = first + (spoke + 1) % kSpokes * count + band;
      for (const unsigned index : {here, here + 1, next + 1, here, next + 1, next}) list_->PrimWriteIdx(index);
    }
  }
}

float Canvas::text(Vec2 at, std::string_view words, const TextStyle& style) {
  const float width = text_width(words, style);
  const Vec2 anchor(width * static_cast<float>(style.align) / 2, style.size * kCapitalsMiddle);
  const Vec2 corner = glm::round((at - anchor) * scale_);
  for (const Vec2 side : diamond({}, std::ceil(1.5F * scale_))) {  // A dark outline, against bright lines behind it.
    letters(corner + side, words, style, kShadow.faded(0.6F * style.color.alpha));
  }
  for (int i = 0; style.glow && i < 16; ++i) {
    const float reach = style.size * scale_ * (i % 2 == 0 ? 0.03F : 0.06F);
    letters(glm::round(corner + heading(22.5F * i) * reach), words, style, style.color.faded(0.055F));
  }
  letters(corner, words, style, style.color.toward({Vec3(1), style.color.alpha}, style.glow ? 0.3F : 0));
  return width;
}

float Canvas::text_width(std::string_view words, const TextStyle& style) const {
  return letters({}, words, style, kWhite.faded(0)) / scale_;
}

float Canvas::letters(Vec2 corner, std::string_view words, const TextStyle& style, Color color) const {
  ImFont* font = style.bold ? fonts_.bold : fonts_.regular;
  const float size = std::max(1.0F, std::round(style.size * scale_));
  const float gap = style.tracking * size;
  float width = 0;
  while (!words.empty()) {
    const std::string_view letter = words.substr(0, letter_length(words));
    list_->AddText(font, size, {std::round(corner.x + width), corner.y}, to_imgui(color), letter.begin(), letter.end());
    words.remove_prefix(letter.size());
    width += font->CalcTextSizeA(size, FLT_MAX, 0, letter.begin(), letter.end()).x + (words.empty() ? 0 : gap);
  }
  return width;
}

}  // namespace neonhold
