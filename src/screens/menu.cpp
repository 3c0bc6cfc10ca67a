#include "screens/menu.hpp"

#include <utility>

#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr float kRowHeight = 60;
constexpr float kValueInset = 112;  // From a row's right end to the middle of its value.
constexpr float kArrowReach = 86;

bool work(const MenuItem& item, int direction) {
  if (item.step) item.step(direction);
  if (item.press) item.press();
  return true;
}

bool on_left_arrow(Rect row, Vec2 pointer) {
  const float left_of_value = row.high.x - kValueInset - pointer.x;
  return left_of_value > 30 && left_of_value < kArrowReach + 40;
}

void draw_value(Canvas& canvas, const MenuItem& item, Rect row, Color text, Color arrows) {
  const Vec2 centre(row.high.x - kValueInset, row.centre().y);
  canvas.text(centre, item.value, {.size = 24, .color = text, .align = Align::centre, .tracking = 0.1F});
  for (const Vec2 side : {Vec2(-1, 0), Vec2(1, 0)}) {
    canvas.stroke(chevron(centre + side * kArrowReach, side, 9), {arrows, 2.5F});
  }
}

void draw_item(Canvas& canvas, const Theme& theme, const MenuItem& item, Rect row, bool selected) {
  const Color text = selected ? kWhite : theme.text.faded(0.75F);
  if (selected) {
    const auto frame = slanted({row.low + Vec2(0, 4), row.high - Vec2(0, 4)});
    canvas.fill(frame, kShadow.toward(theme.accent, 0.18F).faded(0.8F));
    canvas.stroke(frame, {theme.accent, 2, 12, true});
  }
  canvas.text({row.low.x + 30, row.centre().y}, item.label, {.size = 30, .color = text, .tracking = 0.14F});
  if (item.step) draw_value(canvas, item, row, text, theme.accent.faded(selected ? 1 : 0.5F));
  if (!item.key.empty()) draw_key(canvas, {row.high.x - 24, row.centre().y}, item.key, text, Align::right);
}

}  // namespace

Rect Menu::row(std::size_t index) const {
  const Vec2 low = top_left + Vec2(0, kRowHeight * index);
  return {low, low + Vec2(kMenuWidth, kRowHeight)};
}

std::optional<std::size_t> Menu::row_at(Vec2 point) const {
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (row(index).contains(point)) return index;
  }
  return std::nullopt;
}

bool Menu::handle(MenuKey key, Vec2 pointer, std::size_t& selected) const {
  const auto select = [&](std::size_t index) { return std::exchange(selected, index) != index; };
  const auto pointed = row_at(pointer);
  switch (key) {
    case MenuKey::up: return select((selected + items.size() - 1) % items.size());
    case MenuKey::down: return select((selected + 1) % items.size());
    case MenuKey::left: return items[selected].step && work(items[selected], -1);
    case MenuKey::right: return items[selected].step && work(items[selected], 1);
    case MenuKey::accept: return work(items[selected], 1);
    case MenuKey::point: return pointed && select(*pointed);
    case MenuKey::click:
      if (!pointed) return false;
      select(*pointed);
      return work(items[*pointed], on_left_arrow(row(*pointed), pointer) ? -1 : 1);
    default: return false;
  }
}

void Menu::draw(Canvas& canvas, const Theme& theme, std::size_t selected) const {
  for (std::size_t index = 0; index < items.size(); ++index) {
    draw_item(canvas, theme, items[index], row(index), index == selected);
  }
}

}  // namespace neonhold
