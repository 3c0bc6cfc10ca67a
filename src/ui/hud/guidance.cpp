#include <format>

#include "ui/hud/notices.hpp"
#include "ui/hud/signs.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr float kHintWidth = 470;
constexpr float kMargin = 26;
constexpr float kHeading = 48;
constexpr float kLine = 34;
constexpr float kFoot = 16;
constexpr float kSpace = 6.5F;

/// Returns its width. With a clear colour it only measures.
float draw_word(Canvas& canvas, const Hud& hud, const Word& word, Vec2 at, float opacity) {
  if (word.control) return draw_key(canvas, at, hud.key(*word.control), hud.theme.accent.faded(opacity));
  const TextStyle style{.size = 23, .color = kWhite.faded(opacity), .bold = false};
  return opacity > 0 ? canvas.text(at, word.text, style) : canvas.text_width(word.text, style);
}

/// Where each word starts, from the first. A line never breaks before a word that is joined to the last.
std::vector<Vec2> set_words(Canvas& canvas, const Hud& hud, float room) {
  const Sentence& sentence = hud.guidance->sentence;
  std::vector<Vec2> places;
  Vec2 pen;
  for (const Word& word : sentence) {
    const float width = draw_word(canvas, hud, word, {}, 0);
    const bool after_key = !places.empty() && sentence[places.size() - 1].control;
    if (!places.empty()) pen.x += (word.joined ? 0 : kSpace) + (after_key || word.control ? 3.0F : 0.0F);
    if (!word.joined && pen.x + width > room) pen = {0, pen.y + kLine};
    places.push_back(pen);
    pen.x += width;
  }
  return places;
}

float height_of(const std::vector<Vec2>& places) {
  return kHeading + (places.empty() ? 0 : places.back().y + kLine) + kFoot;
}

void draw_backing(Canvas& canvas, Rect card, Color color) {
  constexpr float kCut = 14;
  const std::array corners{card.low + Vec2(kCut, 0),  Vec2(card.high.x, card.low.y), card.high - Vec2(0, kCut),
                           card.high - Vec2(kCut, 0), Vec2(card.low.x, card.high.y), card.low + Vec2(0, kCut)};
  canvas.fill(corners, kShadow.faded(0.86F * color.alpha));
  canvas.stroke(corners, {color.faded(0.6F), 1.4F, 7, true});
}

void draw_step_count(Canvas& canvas, const Hud& hud, Vec2 right, Color color) {
  const Guidance& guidance = *hud.guidance;
  const TextStyle style{
      .size = 16, .color = hud.theme.quiet().faded(color.alpha), .align = Align::right, .tracking = 0.1F};
  if (guidance.step == 0 || guidance.step > guidance.steps) return;
  const std::string count = std::format("{} / {}", guidance.step, guidance.steps);
  canvas.text(
      right,
      guidance.progress >= 1 ? "DONE" : std::format("{} TO SKIP   ·   {}", in_capitals(hud.key(Verb::pause)), count),
      style);
}

void draw_card(Canvas& canvas, const Hud& hud, Vec2 corner, float width) {
  const Guidance& guidance = *hud.guidance;
  const std::vector<Vec2> places = set_words(canvas, hud, width - 2 * kMargin);
  const Rect card{corner, corner + Vec2(width, height_of(places))};
  const bool done = guidance.progress >= 1;
  const Color color = (done ? hud.theme.highlight : hud.theme.accent).faded(guidance.opacity);

  draw_backing(canvas, card, color);
  canvas.text(corner + Vec2(kMargin, 26), in_capitals(guidance.title),
              {.size = 24, .color = color, .tracking = 0.12F, .glow = true});
  draw_step_count(canvas, hud, corner + Vec2(width - kMargin, 26), color);
  for (std::size_t i = 0; i < places.size(); ++i) {
    draw_word(canvas, hud, guidance.sentence[i], corner + places[i] + Vec2(kMargin, kHeading + kLine / 2),
              guidance.opacity * (done && guidance.step <= guidance.steps ? 0.55F : 1));
  }
  if (guidance.step == 0) return;
  const Rect bar{{card.low.x + kMargin, card.high.y - 9}, card.high - Vec2(kMargin, 6)};
  draw_cells(canvas, bar, 1, 1, color.faded(0.18F));
  draw_cells(canvas, bar, 1, guidance.progress, color);
}

}  // namespace

void draw_wide_card(Canvas& canvas, const Hud& hud, Vec2 top) {
  constexpr float kZoom = 1.25F;
  Canvas zoomed = canvas.zoomed(kZoom);
  draw_card(zoomed, hud, (top - Vec2(kWideCard / 2, 0)) / kZoom, kWideCard / kZoom);
}

void draw_guidance(Canvas& canvas, const Hud& hud) {
  if (!hud.guidance) return;
  const Rect area = safe_area(canvas.size());
  if (!hud.in_tutorial()) return draw_card(canvas, hud, area.low + Vec2(0, 142), kHintWidth);  // Clear of the fight.
  draw_wide_card(canvas, hud, {canvas.centre().x, area.low.y});
  if (const auto& marker = hud.guidance->marker) {
    draw_sign(canvas, hud, {*marker, hud.theme.highlight, "", distance_text(hud, *marker), 15 + 2 * hud.pulse()});
  }
}

}  // namespace neonhold
