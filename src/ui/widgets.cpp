#include "ui/widgets.hpp"

#include <cctype>

namespace neonhold {

Rect safe_area(Vec2 canvas_size) {
  constexpr float kWidest = 2240;
  constexpr Vec2 kMargin{56, 40};
  const Vec2 inset = kMargin + Vec2(std::max(0.0F, canvas_size.x - kWidest) / 2, 0);
  return {inset, canvas_size - inset};
}

std::array<Vec2, 4> slanted(Rect rect) {
  const float lean = rect.size().y * 0.14F;
  return {{{rect.low.x + lean, rect.low.y},
           {rect.high.x + lean, rect.low.y},
           {rect.high.x - lean, rect.high.y},
           {rect.low.x - lean, rect.high.y}}};
}

std::array<Vec2, 4> diamond(Vec2 centre, float radius) {
  return {centre - Vec2(0, radius), centre + Vec2(radius, 0), centre + Vec2(0, radius), centre - Vec2(radius, 0)};
}

std::array<Vec2, 3> chevron(Vec2 tip, Vec2 direction, float size) {
  const Vec2 across(-direction.y, direction.x);
  return {tip - (direction * 0.8F + across) * size, tip, tip - (direction * 0.8F - across) * size};
}

std::array<Vec2, 4> dart(Vec2 tip, Vec2 direction, float size) {
  const auto wings = chevron(tip - direction * size * 1.2F, direction, size * 0.8F);
  return {wings[0], tip, wings[2], tip - direction * size * 1.35F};
}

void draw_cells(Canvas& canvas, Rect rect, int cells, float share, Color color) {
  const float gap = std::min(4.0F, rect.size().x / cells / 3);
  const float pitch = (rect.size().x + gap) / cells;
  for (int cell = 0; cell < cells; ++cell) {
    const float lit = std::min(1.0F, share * cells - cell);
    const float left = rect.low.x + pitch * cell;
    if (lit > 0) canvas.fill(slanted({{left, rect.low.y}, {left + (pitch - gap) * lit, rect.high.y}}), color);
  }
}

float draw_key(Canvas& canvas, Vec2 at, std::string_view name, Color color, Align align) {
  const TextStyle style{.size = 20, .color = color, .align = Align::centre, .tracking = 0.04F};
  const float width = std::max(28.0F, canvas.text_width(name, style) + 18);
  const float left = at.x - width * static_cast<float>(align) / 2;
  const auto frame = slanted({{left, at.y - 14}, {left + width, at.y + 14}});
  canvas.fill(frame, kShadow.faded(0.55F * color.alpha));
  canvas.stroke(frame, {.color = color.faded(0.6F), .width = 1.5F, .closed = true});
  canvas.text({left + width / 2, at.y}, name, style);
  return width;
}

void draw_rule(Canvas& canvas, Vec2 centre, float width, Color color) {
  canvas.haze(centre, {width / 2, 9}, color.faded(0.2F));
  canvas.gradient({centre - Vec2(width / 2, 1), centre + Vec2(0, 1)}, color.faded(0), color);
  canvas.gradient({centre - Vec2(0, 1), centre + Vec2(width / 2, 1)}, color, color.faded(0));
}

TextStyle label_style(Color color, Align align) {
  return {.size = 20, .color = color, .align = align, .tracking = 0.14F};
}

std::string with_commas(std::int64_t number) {
  std::string text = std::to_string(number);
  for (auto at = std::ssize(text) - 3; at > (number < 0 ? 1 : 0); at -= 3) text.insert(at, ",");
  return text;
}

std::string in_capitals(std::string_view name) {
  std::string text(name);
  for (char& c : text) c = c == '_' ? ' ' : static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  return text;
}

float ease(float value, float from, float to) { return glm::smoothstep(from, to, value); }

}  // namespace neonhold
