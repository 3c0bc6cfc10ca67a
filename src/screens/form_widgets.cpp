// How a Form's widgets look.
#include "screens/form.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr float kInset = 26;        // From a row's end to its text.
constexpr float kValueWidth = 330;  // Of the right part of a setting's row.
constexpr float kWidestFrame = 1560;

Color ink(const Theme& theme, bool focused) { return focused ? kWhite : theme.text.faded(0.8F); }

TextStyle value_style(Color color, Align align) {
  return {.size = 24, .color = color, .align = align, .tracking = 0.06F};
}

Rect value_part(Rect row) { return {{row.high.x - kValueWidth - kInset, row.low.y}, row.high - Vec2(kInset, 0)}; }

/// What every row of a setting starts with.
void draw_label(Canvas& canvas, const Theme& theme, Rect rect, const std::string& label, bool focused) {
  draw_plate(canvas, theme, rect, focused);
  canvas.text({rect.low.x + kInset, rect.centre().y}, label,
              {.size = 26, .color = ink(theme, focused), .tracking = 0.04F, .bold = false});
}

void draw_cells(Canvas& canvas, Rect rect, const std::vector<Cell>& cells, TextStyle style) {
  const float width = rect.size().x - 2 * kInset;
  const Color usual = style.color;
  for (const Cell& cell : cells) {
    style.align = cell.align;
    style.color = cell.color.value_or(usual);
    canvas.text({rect.low.x + kInset + cell.at * width, rect.centre().y},
                cut_to_fit(canvas, cell.text, style, cell.room * width), style);
  }
}

void draw_switch(Canvas& canvas, const Theme& theme, Rect part, bool on, bool focused) {
  const Rect slot{{part.high.x - 76, part.centre().y - 12}, {part.high.x, part.centre().y + 12}};
  const Color color = on ? theme.accent : theme.text.faded(0.4F);
  const Vec2 knob = slot.low + Vec2(on ? 39 : 5, 4);
  canvas.stroke(slanted(slot), {color, 1.5F, on ? 6.0F : 0, true});
  canvas.fill(slanted({knob, knob + Vec2(32, 16)}), color);
  canvas.text({slot.low.x - 20, slot.centre().y}, on ? "ON" : "OFF",
              value_style(ink(theme, focused).faded(on ? 1 : 0.6F), Align::right));
}

/// Each is as wide as its name asks.
std::vector<Rect> tab_rects(Rect strip, const std::vector<std::string>& names) {
  constexpr float kPadding = 4;  // Letters.
  constexpr float kWidestLetter = 22;
  float letters = 0;
  for (const std::string& name : names) letters += name.size() + kPadding;
  const float letter = std::min(kWidestLetter, strip.size().x / letters);
  std::vector<Rect> rects;
  float left = strip.low.x;
  for (const std::string& name : names) {
    rects.push_back({{left, strip.low.y}, {left + letter * (name.size() + kPadding), strip.high.y}});
    left = rects.back().high.x;
  }
  return rects;
}

void draw_tab(Canvas& canvas, const Theme& theme, Rect rect, const std::string& name, bool current, bool focused) {
  if (current && focused) draw_plate(canvas, theme, rect, true);
  if (current && !focused) {
    canvas.line({rect.low.x + 14, rect.high.y - 4}, rect.high - Vec2(14, 4), {theme.accent, 3, 10});
  }
  const TextStyle style{24, current ? kWhite : theme.text.faded(0.6F), Align::centre, 0.1F};
  canvas.text(rect.centre(), cut_to_fit(canvas, name, style, rect.size().x - 8), style);
}

}  // namespace

void draw_plate(Canvas& canvas, const Theme& theme, Rect rect, bool focused) {
  const auto plate = slanted({rect.low + Vec2(0, 3), rect.high - Vec2(0, 3)});
  canvas.fill(plate, kShadow.toward(theme.accent, focused ? 0.22F : 0.08F).faded(focused ? 0.9F : 0.8F));
  if (focused) canvas.stroke(plate, {theme.accent, 2, 12, true});
}

void dim_scene(Canvas& canvas, float share) {
  canvas.gradient({{}, canvas.size()}, kShadow.faded(share), kShadow.faded(share));
}

Rect page_area(Vec2 canvas_size) {
  const Vec2 size(std::min(canvas_size.x - 112, kWidestFrame), std::min(canvas_size.y - 70, 940.0F));
  return {(canvas_size - size) / 2.0F, (canvas_size + size) / 2.0F};
}

Rect Form::frame(std::string title) {
  Rect room = page_area(size());
  const Rect head = take_top(room, 96);
  const Rect foot = take_bottom(room, kRowHeight);
  take_bottom(room, 14);
  paint([&theme = theme(), head, title = std::move(title), shown = ease(age(), -0.1F, 0.25F)](Canvas& canvas) {
    dim_scene(canvas, 0.84F);
    const Vec2 rule(head.low.x, head.high.y - 18);
    canvas.text(head.low + Vec2(8, 34), title,
                {.size = 60, .color = theme.highlight.faded(shown), .tracking = 0.16F, .glow = true});
    canvas.gradient({rule, rule + Vec2(head.size().x * shown, 2)}, theme.highlight, theme.accent.faded(0));
  });
  way_back_ = widgets_.size();
  button(menu_row(foot.low, 0, 230), "BACK", {}, look_.key_name(MenuKey::back)).pointer_only = true;
  help_ = Rect{foot.low + Vec2(260, 0), foot.high};
  return room;
}

void Form::draw_help(Canvas& canvas) {
  if (!help_ || focused() == nullptr) return;
  const TextStyle style{.size = 24, .color = theme().quiet(), .align = Align::right, .bold = false};
  canvas.text({help_->high.x, help_->centre().y}, cut_to_fit(canvas, focused()->help, style, help_->size().x), style);
}

Widget& Form::button(Rect rect, std::string label, Press press, std::string key) {
  const auto draw = [&theme = theme(), rect, label, key = std::move(key)](Canvas& canvas, bool focused) {
    if (focused) draw_plate(canvas, theme, rect, true);
    const Vec2 end(rect.high.x - 20, rect.centre().y);
    const float taken = key.empty() ? 0 : draw_key(canvas, end, key, ink(theme, focused), Align::right);
    const TextStyle style{.size = 30, .color = ink(theme, focused), .tracking = 0.12F};
    canvas.text({rect.low.x + kInset, end.y}, cut_to_fit(canvas, label, style, rect.size().x - kInset - taken - 10),
                style);
  };
  return add({.rect = rect, .label = std::move(label), .draw = draw, .press = std::move(press)});
}

Widget& Form::toggle(Rect rect, std::string label, bool& on) {
  const auto draw = [&theme = theme(), rect, label, on](Canvas& canvas, bool focused) {
    draw_label(canvas, theme, rect, label, focused);
    draw_switch(canvas, theme, value_part(rect), on, focused);
  };
  const auto flip = [&on] { on = !on; };
  return add({.rect = rect, .label = std::move(label), .draw = draw, .press = flip, .step = [flip](int) { flip(); }});
}

Widget& Form::choice(Rect rect, std::string label, std::string value, Step step) {
  const Rect part = value_part(rect);
  const auto draw = [&theme = theme(), rect, part, label, value = std::move(value)](Canvas& canvas, bool focused) {
    draw_label(canvas, theme, rect, label, focused);
    const TextStyle style = value_style(ink(theme, focused), Align::centre);
    canvas.text(part.centre(), cut_to_fit(canvas, value, style, kValueWidth - 50), style);
    for (const Vec2 side : {Vec2(-1, 0), Vec2(1, 0)}) {
      canvas.stroke(chevron(part.centre() + side * (kValueWidth / 2 - 4), side, 9),
                    {theme.accent.faded(focused ? 1 : 0.5F), 2.5F});
    }
  };
  const auto click = [part, step](Vec2 at) { step(std::abs(at.x - part.low.x - 10) < 60 ? -1 : 1); };
  const auto press = [step] { step(1); };
  return add({rect, std::move(label), draw, press, std::move(step), click});
}

Widget& Form::slider(Rect rect, std::string label, std::string value, float share, std::function<void(float)> set,
                     Step step) {
  const Rect part = value_part(rect);
  const Rect track{{part.low.x, part.centre().y - 7}, {part.high.x - 96, part.centre().y + 7}};
  const auto draw = [=, &theme = theme(), value = std::move(value)](Canvas& canvas, bool focused) {
    constexpr int kCells = 20;
    draw_label(canvas, theme, rect, label, focused);
    draw_cells(canvas, track, kCells, 1, theme.text.faded(0.16F));
    draw_cells(canvas, track, kCells, share, theme.accent.faded(focused ? 1 : 0.7F));
    const Vec2 knob(std::lerp(track.low.x, track.high.x, share), track.centre().y);
    canvas.line(knob + Vec2(2, -13), knob + Vec2(-2, 13), {ink(theme, focused), 3.5F, focused ? 8.0F : 0});
    canvas.text({part.high.x, knob.y}, value, value_style(ink(theme, focused), Align::right));
  };
  const auto drag = [track, set = std::move(set)](Vec2 at) {
    set(std::clamp((at.x - track.low.x) / track.size().x, 0.0F, 1.0F));
  };
  const Rect grip{{track.low.x - 24, rect.low.y}, {track.high.x + 24, rect.high.y}};
  return add({rect, std::move(label), draw, {}, std::move(step), drag, grip});
}

Widget& Form::field(Rect rect, std::string label, std::string value, Press press) {
  const auto draw = [&theme = theme(), rect, label, value = std::move(value)](Canvas& canvas, bool focused) {
    draw_label(canvas, theme, rect, label, focused);
    const TextStyle style = value_style(theme.accent.toward(kWhite, focused ? 0.6F : 0), Align::right);
    canvas.text({rect.high.x - kInset, rect.centre().y}, cut_to_fit(canvas, value, style, rect.size().x * 0.55F),
                style);
  };
  return add({.rect = rect, .label = std::move(label), .draw = draw, .press = std::move(press)});
}

Widget& Form::row(Rect rect, std::vector<Cell> cells, Press press) {
  std::string label = cells.empty() ? "" : cells.front().text;
  const auto draw = [&theme = theme(), rect, cells = std::move(cells)](Canvas& canvas, bool focused) {
    draw_plate(canvas, theme, rect, focused);
    draw_cells(canvas, rect, cells, {.size = 26, .color = ink(theme, focused), .tracking = 0.03F});
  };
  return add({.rect = rect, .label = std::move(label), .draw = draw, .press = std::move(press)});
}

void Form::headings(Rect rect, std::vector<Cell> cells) {
  paint([rect, cells = std::move(cells), style = label_style(theme().accent)](Canvas& canvas) {
    draw_cells(canvas, rect, cells, style);
  });
}

void Form::tabs(Rect rect, const std::vector<std::string>& names, std::size_t current,
                std::function<void(std::size_t)> choose) {
  const Vec2 key_room(look_.device == Device::headset ? 0 : 64, 0);
  const std::vector<Rect> rects = tab_rects({rect.low + key_room, rect.high - key_room}, names);
  const auto draw = [&look = look_, rect, rects, names, current](Canvas& canvas, bool focused) {
    for (std::size_t i = 0; i < names.size(); ++i)
      draw_tab(canvas, look.theme, rects[i], names[i], i == current, focused);
    if (look.device == Device::headset) return;
    const float y = rect.centre().y;
    draw_key(canvas, {rect.low.x + 6, y}, look.key_name(MenuKey::previous_tab), look.theme.quiet());
    draw_key(canvas, {rects.back().high.x + 20, y}, look.key_name(MenuKey::next_tab), look.theme.quiet());
  };
  const auto open = [&state = state_, choose = std::move(choose)](std::size_t index) {
    state.first_row = 0;
    choose(index);
  };
  const auto step = [open, current, count = names.size()](int by) { open((current + count + by) % count); };
  const auto click = [open, rects](Vec2 at) {
    const auto hit = std::ranges::find_if(rects, [&](const Rect& tab) { return tab.contains(at); });
    if (hit != rects.end()) open(hit - rects.begin());
  };
  tabs_ = widgets_.size();
  add({rect, names.at(current), draw, {}, step, click});
}

void Form::add_scroll_bar(Rect rect) {
  const auto rows = static_cast<float>(rows_);
  const auto draw = [&theme = theme(), rect, from = state_.first_row / rows, share = rows_in_sight_ / rows](
                        Canvas& canvas, bool focused) {
    const auto at = [&](float along) {
      return Vec2(rect.centre().x, std::lerp(rect.low.y + 4, rect.high.y - 4, along));
    };
    canvas.line(at(0), at(1), {theme.text.faded(0.2F), 2});
    canvas.line(at(from), at(from + share), {theme.accent, focused ? 8.0F : 5, 8});
  };
  const auto drag = [&state = state_, rect, rows, half = rows_in_sight_ / 2.0F](Vec2 at) {
    state.first_row = std::max(0L, std::lround((at.y - rect.low.y) / rect.size().y * rows - half));
  };
  add({.rect = rect, .label = "scroll", .draw = draw, .click = drag, .grip = rect, .pointer_only = true});
}

}  // namespace neonhold
