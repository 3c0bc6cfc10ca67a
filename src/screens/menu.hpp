#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "input/menu_input.hpp"
#include "ui/canvas.hpp"

namespace neonhold {

/// A button, which has `press`, or a setting, which has `value` and `step`.
struct MenuItem {
  std::string label;
  std::function<void()> press;
  std::string key;  // A shortcut to show beside it.
  std::string value;
  std::function<void(int direction)> step;
};

/// A column of items. It is built afresh for each use, so its labels are never stale.
struct Menu {
  Vec2 top_left;
  std::vector<MenuItem> items;

  [[nodiscard]] Rect row(std::size_t index) const;
  [[nodiscard]] std::optional<std::size_t> row_at(Vec2 point) const;
  /// Moves `selected`, or works its item. `pointer` is in canvas units. Returns whether anything happened.
  bool handle(MenuKey key, Vec2 pointer, std::size_t& selected) const;
  void draw(Canvas& canvas, const Theme& theme, std::size_t selected) const;
};

inline constexpr float kMenuWidth = 560;

}  // namespace neonhold
