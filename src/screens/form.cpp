// How a Form answers input. form_widgets.cpp has how its widgets look.
#include "screens/form.hpp"

#include <utility>

namespace neonhold {
namespace {

constexpr int kRowsANotch = 2;
constexpr float kSidestep = 3;  // How much worse it is to lie off to the side than further along.

/// How far apart two rectangles are along an axis. Below 0, they overlap there.
float gap(const Rect& a, const Rect& b, int axis) {
  return std::max(a.low[axis] - b.high[axis], b.low[axis] - a.high[axis]);
}

/// Lower is a better next stop. Empty if `to` does not lie that way.
std::optional<float> remoteness(const Rect& from, const Rect& to, Vec2 direction) {
  const int along = direction.x != 0 ? 0 : 1;
  const int across = 1 - along;
  if (glm::dot(to.centre() - from.centre(), direction) <= 0 || gap(from, to, along) < -1) return std::nullopt;
  if (along == 0 && gap(from, to, across) >= 0) return std::nullopt;
  const float edges = std::abs(to.low[across] - from.low[across]);
  return gap(from, to, along) + kSidestep * std::max(0.0F, gap(from, to, across)) + 0.01F * edges;
}

}  // namespace

Rect menu_row(Vec2 top_left, std::size_t index, float width) {
  const Vec2 low = top_left + Vec2(0, kRowHeight * index);
  return {low, low + Vec2(width, kRowHeight)};
}

Rect column_of(Rect whole, std::size_t index, std::size_t count, float gap) {
  const float pitch = (whole.size().x + gap) / count;
  const float left = whole.low.x + pitch * index;
  return {{left, whole.low.y}, {left + pitch - gap, whole.high.y}};
}

Rect take_top(Rect& room, float height) {
  room.low.y += height;
  return {room.low - Vec2(0, height), {room.high.x, room.low.y}};
}

Rect take_bottom(Rect& room, float height) {
  room.high.y -= height;
  return {{room.low.x, room.high.y}, room.high + Vec2(0, height)};
}

void Form::paint(Painting painting) { paintings_.push_back(std::move(painting)); }

void Form::text(Vec2 at, std::string words, const TextStyle& style) {
  paint([at, words = std::move(words), style](Canvas& canvas) { canvas.text(at, words, style); });
}

Widget& Form::add(Widget widget) { return widgets_.emplace_back(std::move(widget)); }

void Form::list(Rect rect, std::size_t count, const std::function<void(std::size_t, Rect)>& add_row, float row_height) {
  constexpr float kBarRoom = 34;
  rows_ = count;
  rows_in_sight_ = std::max(1, static_cast<int>(rect.size().y / row_height + 0.01F));
  state_.first_row = std::min(state_.first_row, rows_ - std::min(rows_, rows_in_sight_));
  const bool scrolls = rows_ > rows_in_sight_;
  for (std::size_t index = 0; index < count; ++index) {
    const float top = rect.low.y + row_height * (static_cast<float>(index) - state_.first_row);
    const std::size_t first_widget = widgets_.size();
    const std::size_t paintings = paintings_.size();
    add_row(index, {{rect.low.x, top}, {rect.high.x - (scrolls ? kBarRoom : 0), top + row_height}});
    for (std::size_t added = first_widget; added < widgets_.size(); ++added) widgets_[added].row = index;
    if (!in_sight({.row = index})) paintings_.resize(paintings);
  }
  if (scrolls)
    add_scroll_bar({{rect.high.x - 24, rect.low.y}, {rect.high.x, rect.low.y + row_height * rows_in_sight_}});
}

Form::Answer Form::handle(const MenuInput& input) {
  settle_focus();
  switch (input.key) {
    case MenuKey::point: return point(input.pointer * size());
    case MenuKey::click: return click(input.pointer * size());
    case MenuKey::release: state_.dragging = false; return Answer::nothing;
    case MenuKey::scroll_up: return scroll(-kRowsANotch);
    case MenuKey::scroll_down: return scroll(kRowsANotch);
    case MenuKey::previous_tab: return step_tabs(-1);
    case MenuKey::next_tab: return step_tabs(1);
    case MenuKey::back:
    case MenuKey::pause: return Answer::back;
    default: return focused() != nullptr ? work(input.key) : Answer::nothing;
  }
}

void Form::draw(Canvas& canvas) {
  settle_focus();
  for (const Painting& painting : paintings_) painting(canvas);
  for (const Widget& widget : widgets_) {
    if (in_sight(widget) && widget.draw) widget.draw(canvas, &widget == focused());
  }
  if (focused() != nullptr && focused()->aside) focused()->aside(canvas);
  draw_help(canvas);
}

void Form::settle_focus() {
  if (state_.focus && *state_.focus < widgets_.size()) {
    state_.label = focused()->label;
    return;
  }
  state_.focus.reset();
  auto first = std::ranges::find(widgets_, true, &Widget::preferred);
  if (first == widgets_.end()) first = std::ranges::find(widgets_, false, &Widget::pointer_only);
  if (first != widgets_.end()) focus(first - widgets_.begin());
}

Widget* Form::focused() { return state_.focus ? &widgets_[*state_.focus] : nullptr; }

bool Form::in_sight(const Widget& widget) const {
  return !widget.row || (*widget.row >= state_.first_row && *widget.row < state_.first_row + rows_in_sight_);
}

std::optional<std::size_t> Form::widget_at(Vec2 point) const {
  for (std::size_t index = 0; index < widgets_.size(); ++index) {
    if (in_sight(widgets_[index]) && widgets_[index].rect.contains(point)) return index;
  }
  return std::nullopt;
}

std::optional<std::size_t> Form::neighbour(Vec2 direction) const {
  constexpr float kFar = 1e5F;
  const Widget& from = widgets_[*state_.focus];
  // Going round from one end to the other is like coming from far beyond that other end.
  const Rect beyond{from.rect.low - direction * kFar, from.rect.high - direction * kFar};
  std::optional<std::size_t> best;
  float least = kInfinity;
  for (std::size_t index = 0; index < widgets_.size(); ++index) {
    const Widget& to = widgets_[index];
    if (to.pointer_only) continue;
    const bool same_list = from.row && to.row;
    auto cost = same_list || in_sight(to) ? remoteness(from.rect, to.rect, direction) : std::nullopt;
    if (cost && same_list) *cost -= kFar;
    if (!cost && direction.y != 0) cost = remoteness(beyond, to.rect, direction);
    if (cost && *cost < least) std::tie(best, least) = std::pair(index, *cost);
  }
  return best;
}

Form::Answer Form::focus(std::optional<std::size_t> index) {
  if (!index) return Answer::nothing;
  const Widget& widget = widgets_[*index];
  if (widget.row) {
    const std::size_t earliest = *widget.row + 1 - std::min(*widget.row + 1, rows_in_sight_);
    state_.first_row = std::clamp(state_.first_row, earliest, *widget.row);
  }
  state_.label = widget.label;
  return std::exchange(state_.focus, index) != index ? Answer::worked : Answer::nothing;
}

Form::Answer Form::point(Vec2 at) {
  if (!state_.dragging || focused() == nullptr || !focused()->grip) return focus(widget_at(at));
  focused()->click(at);
  return Answer::quiet;
}

Form::Answer Form::click(Vec2 at) {
  const auto index = widget_at(at);
  if (!index) return Answer::nothing;
  if (index == way_back_) return Answer::back;
  focus(index);
  const Widget& widget = widgets_[*index];
  if (widget.grip && !widget.grip->contains(at)) return Answer::quiet;
  state_.dragging = widget.grip.has_value();
  if (widget.click) {
    widget.click(at);
  } else if (widget.press) {
    widget.press();
  }
  return Answer::worked;
}

Form::Answer Form::work(MenuKey key) {
  const Widget& widget = *focused();
  const auto call = [&](const auto& function, auto... arguments) {
    if (!function) return Answer::nothing;
    focus(state_.focus);  // The wheel may have taken it out of sight.
    function(arguments...);
    return Answer::worked;
  };
  switch (key) {
    case MenuKey::up: return focus(neighbour({0, -1}));
    case MenuKey::down: return focus(neighbour({0, 1}));
    case MenuKey::left: return widget.step ? call(widget.step, -1) : focus(neighbour({-1, 0}));
    case MenuKey::right: return widget.step ? call(widget.step, 1) : focus(neighbour({1, 0}));
    case MenuKey::accept: return state_.focus == way_back_ ? Answer::back : call(widget.press);
    case MenuKey::erase: return call(widget.erase);
    default: return Answer::nothing;
  }
}

Form::Answer Form::step_tabs(int direction) {
  if (!tabs_) return Answer::nothing;
  focus(tabs_);
  widgets_[*tabs_].step(direction);
  return Answer::worked;
}

Form::Answer Form::scroll(int rows) {
  state_.first_row = std::max(0, static_cast<int>(state_.first_row) + rows);  // The list holds it back at its end.
  return Answer::quiet;
}

}  // namespace neonhold
