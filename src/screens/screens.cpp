#include "screens/screens.hpp"

#include <format>

#include "content/content.hpp"
#include "screens/legend.hpp"
#include "screens/setting_items.hpp"
#include "ui/logo.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr float kMourning = 1;  // s in which the fight's last clicks and jumps cannot dismiss the score.
constexpr float kDoubleClick =
    0.4F;  // s in which a second click cannot land on the title screen that the first opened.

/// Swarm first, since one key starts the first.
std::vector<ModeId> listed_modes(const Content& content) {
  std::vector<ModeId> modes = content.modes.ids();
  std::ranges::stable_partition(modes, [swarm = content.modes.get("swarm")](ModeId mode) { return mode == swarm; });
  return modes;
}

std::string describe(const ModeDef& mode) {
  if (mode.multiplier == 1) return "Endless waves. Five weapons. One life.";
  return std::format("{} times the horde{}.", mode.multiplier, mode.enemy_health < 1 ? ", and it breaks easily" : "");
}

Rect title_area(Vec2 canvas_size) {
  const Rect area = safe_area(canvas_size);
  return {{area.low.x + 60, canvas_size.y / 2 - 400}, {area.high.x - 60, canvas_size.y / 2 + 440}};
}

void dim(Canvas& canvas, float share) {
  canvas.gradient({{}, canvas.size()}, kShadow.faded(share), kShadow.faded(share));
}

}  // namespace

std::string_view name_of(Screen screen) {
  constexpr std::array<std::string_view, 4> kNames{"title", "playing", "paused", "over"};
  return kNames[static_cast<std::size_t>(screen)];
}

Screens::Screens(const Content& content, Settings& settings, ScreenRequests requests)
    : content_(content),
      settings_(settings),
      requests_(std::move(requests)),
      theme_(content),
      modes_(listed_modes(content)) {}

void Screens::start(ModeId mode) {
  mode_ = mode;
  requests_.start(mode);
  show(Screen::playing);
}

void Screens::finish(const View& view) {
  result_ = result_of(content_, view, best_[view.mode]);
  best_[view.mode] = std::max(result_.earlier_best, result_.total);
  show(Screen::over);
}

void Screens::leave() {
  requests_.leave();
  show(Screen::title);
}

void Screens::show(Screen screen) {
  screen_ = screen;
  age_ = 0;
  selected_ = 0;
}

bool Screens::handle(const MenuInput& input, Vec2 canvas_size) {
  if (handle_shortcut(input.key)) return true;
  if (screen_ == Screen::playing || (screen_ == Screen::over && age_ < kMourning)) return false;
  if (screen_ == Screen::title && input.key == MenuKey::click && age_ < kDoubleClick) return false;
  if (menu(canvas_size).handle(input.key, input.pointer * canvas_size, selected_)) return true;
  const bool starts = screen_ == Screen::title && input.key == MenuKey::click;
  if (starts) start(modes_[selected_ < modes_.size() ? selected_ : 0]);
  return starts;
}

bool Screens::handle_shortcut(MenuKey key) {
  if (key == MenuKey::timings) {
    settings_.timings = !settings_.timings;
  } else if (key == MenuKey::fullscreen) {
    settings_.fullscreen = !settings_.fullscreen;
  } else if (screen_ == Screen::playing && (key == MenuKey::pause || key == MenuKey::interrupt)) {
    show(Screen::paused);
  } else if (screen_ == Screen::paused && (key == MenuKey::pause || key == MenuKey::back)) {
    show(Screen::playing);
  } else if (screen_ == Screen::over && key == MenuKey::restart) {
    start(mode_);
  } else if (screen_ == Screen::over && age_ >= kMourning && (key == MenuKey::pause || key == MenuKey::back)) {
    leave();
  } else {
    return false;
  }
  return true;
}

Menu Screens::menu(Vec2 canvas_size, bool gamepad) {
  const Vec2 centre = canvas_size / 2.0F;
  switch (screen_) {
    case Screen::title: return {{title_area(canvas_size).low.x, centre.y + 110}, title_items()};
    case Screen::paused: return {centre + Vec2(-kMenuWidth - 50, -290), pause_items()};
    case Screen::over:
      return {centre + Vec2(-kMenuWidth / 2, 240),
              {{"PLAY AGAIN", [this] { start(mode_); }, gamepad ? "" : "R"},
               {"TITLE SCREEN", [this] { leave(); }, gamepad ? "" : "Esc"},
               {"QUIT", requests_.quit}}};
    default: return {};
  }
}

std::vector<MenuItem> Screens::title_items() {
  std::vector<MenuItem> items;
  items.reserve(modes_.size() + 1);
  for (const ModeId mode : modes_)
    items.push_back({in_capitals(content_.modes[mode].title), [this, mode] { start(mode); }});
  items.push_back({"QUIT", requests_.quit});
  return items;
}

std::vector<MenuItem> Screens::pause_items() {
  std::vector<MenuItem> items{{"RESUME", [this] { show(Screen::playing); }}, {"RESTART", [this] { start(mode_); }}};
  items.append_range(setting_items(settings_));
  items.push_back({"TITLE SCREEN", [this] { leave(); }});
  items.push_back({"QUIT", requests_.quit});
  return items;
}

void Screens::draw(Canvas& canvas, const Bindings& bindings, bool gamepad) {
  Menu shown = menu(canvas.size(), gamepad);
  switch (screen_) {
    case Screen::playing: return;
    case Screen::title:
      draw_title(canvas, shown.top_left);
      draw_legend(canvas, theme_, title_area(canvas.size()).high - kLegendSize, bindings, gamepad);
      shown.items[selected_].key = gamepad ? "A" : "Enter";
      break;
    case Screen::paused:
      draw_pause(canvas, shown.top_left);
      draw_legend(canvas, theme_, canvas.centre() + Vec2(70, -290), bindings, gamepad);
      break;
    case Screen::over:
      dim(canvas, 0.8F * ease(age_, -0.2F, 0.6F));
      draw_result(canvas, theme_, result_, {canvas.centre().x, shown.top_left.y - 10}, age_);
      break;
  }
  shown.draw(canvas, theme_, selected_);
}

void Screens::draw_title(Canvas& canvas, Vec2 menu_corner) const {
  const Vec2 corner = title_area(canvas.size()).low;
  canvas.gradient({{}, {corner.x + 1150, canvas.size().y}}, kShadow.faded(0.85F), kShadow.faded(0));
  canvas.haze(corner + Vec2(500, 80), {800, 240}, kShadow.faded(0.55F));
  canvas.haze(menu_corner + Vec2(240, 70), {520, 280}, kShadow.faded(0.55F));
  draw_logo(canvas, theme_, corner, 132, age_);
  if (selected_ >= modes_.size()) return;
  canvas.text(menu_corner + Vec2(30, -40), describe(content_.modes[modes_[selected_]]),
              {.size = 30, .color = theme_.accent.toward(kWhite, 0.4F), .tracking = 0.03F, .bold = false});
}

void Screens::draw_pause(Canvas& canvas, Vec2 menu_corner) const {
  dim(canvas, 0.8F);
  canvas.text(menu_corner + Vec2(26, -80), "PAUSED",
              {.size = 96, .color = theme_.highlight, .tracking = 0.16F, .glow = true});
}

}  // namespace neonhold
