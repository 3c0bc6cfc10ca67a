#include "ui/widgets.hpp"

#include <cctype>
#include <ranges>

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

void draw_panel(Canvas& canvas, Rect rect, Color rim, float opacity) {
  constexpr float kCut = 22;
  const auto [low, high] = rect;
  const std::array<Vec2, 6> frame{low + Vec2(kCut, 0),  Vec2(high.x, low.y), high - Vec2(0, kCut),
                                  high - Vec2(kCut, 0), Vec2(low.x, high.y), low + Vec2(0, kCut)};
  canvas.fill(frame, kShadow.faded(opacity));
  canvas.stroke(frame, {rim, 1.5F, 4 + 10 * rim.alpha, true});
}

float draw_paragraph(Canvas& canvas, Vec2 at, float width, std::string_view words, const TextStyle& style) {
  std::vector<std::string> lines;
  for (const auto piece : std::views::split(words, ' ')) {
    const std::string word(piece.begin(), piece.end());
    if (lines.empty() || canvas.text_width(lines.back() + ' ' + word, style) > width) {
      lines.push_back(cut_to_fit(canvas, word, style, width));
    } else {
      lines.back() += ' ' + word;
    }
  }
  float height = 0;
  for (const std::string& line : lines) {
    canvas.text(at + Vec2(0, height), line, style);
    height += 1.3F * style.size;
  }
  return height;
}

std::string cut_to_fit(const Canvas& canvas, std::string words, const TextStyle& style, float width) {
  const float whole = canvas.text_width(words, style);
  if (whole <= width) return words;
  const auto surely_too_long = static_cast<std::size_t>(2 * words.size() * std::max(0.0F, width) / whole);
  while (words.size() > surely_too_long) drop_last_letter(words);
  while (!words.empty() && canvas.text_width(words + "…", style) > width) drop_last_letter(words);
  return words + "…";
}

void drop_last_letter(std::string& text) {
  while (!text.empty() && (text.back() & 0xc0) == 0x80) text.pop_back();
  if (!text.empty()) text.pop_back();
}

TextStyle label_style(Color color, Align align) {
  return {.size = 20, .color = color, .align = align, .tracking = 0.14F};
}

std::string in_capitals(std::string_view name) {
  std::string text(name);
  for (char& c : text) c = c == '_' ? ' ' : static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  return text;
}

float ease(float value, float from, float to) { return glm::smoothstep(from, to, value); }

}  // namespace neonhold
