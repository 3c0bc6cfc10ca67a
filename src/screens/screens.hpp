#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string_view>

#include "input/bindings.hpp"
#include "screens/menu.hpp"
#include "screens/result.hpp"
#include "settings/settings.hpp"

namespace neonhold {

enum class Screen : std::uint8_t { title, playing, paused, over };

std::string_view name_of(Screen screen);

/// What the screens ask of the program.
struct ScreenRequests {
  std::function<void(ModeId)> start;  // A new run.
  std::function<void()> leave;        // The run, for the title screen.
  std::function<void()> quit;
};

/// Which screen is up, and its menu.
class Screens {
 public:
  /// Opens on the title screen. `content` and `settings` must outlive it.
  Screens(const Content& content, Settings& settings, ScreenRequests requests);

  [[nodiscard]] Screen current() const { return screen_; }
  /// Seconds since it came up.
  [[nodiscard]] float age() const { return age_; }

  void start(ModeId mode);
  /// Shows the score of the run that ended in `view`.
  void finish(const View& view);
  void advance(float seconds) { age_ += seconds; }
  /// Returns whether a menu answered, which is worth a click.
  bool handle(const MenuInput& input, Vec2 canvas_size);
  void draw(Canvas& canvas, const Bindings& bindings, bool gamepad);

 private:
  void show(Screen screen);
  void leave();
  bool handle_shortcut(MenuKey key);
  [[nodiscard]] Menu menu(Vec2 canvas_size, bool gamepad = false);
  [[nodiscard]] std::vector<MenuItem> title_items();
  [[nodiscard]] std::vector<MenuItem> pause_items();
  void draw_title(Canvas& canvas, Vec2 menu_corner) const;
  void draw_pause(Canvas& canvas, Vec2 menu_corner) const;

  const Content& content_;
  Settings& settings_;
  ScreenRequests requests_;
  Theme theme_;
  std::vector<ModeId> modes_;  // As the title screen lists them.
  Screen screen_ = Screen::title;
  float age_ = 0;
  std::size_t selected_ = 0;
  ModeId mode_;
  Result result_;
  std::map<ModeId, std::int64_t> best_;
};

}  // namespace neonhold
