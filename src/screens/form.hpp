#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "input/bindings.hpp"
#include "input/menu_input.hpp"
#include "ui/easel.hpp"

namespace neonhold {

inline constexpr float kRowHeight = 56;
inline constexpr float kMenuWidth = 500;

using Press = std::function<void()>;
using Step = std::function<void(int direction)>;

/// Something that can have the focus. Form's functions make the usual ones, and return it so that more can be set.
struct Widget {
  Rect rect;
  std::string label;
  std::function<void(Canvas&, bool focused)> draw;
  Press press;                      // Enter, the gamepad's south button, or a click.
  Step step;                        // Left and right. Without it they move the focus.
  std::function<void(Vec2)> click;  // In place of `press`, for a pointer.
  std::optional<Rect> grip;        // A click in here is repeated as the pointer is dragged. One beside it does nothing.
  Painting aside;                  // Drawn while it has the focus.
  Press erase;                     // Delete, or the gamepad's west button.
  std::string help;                // Shown at the foot of a frame while it has the focus.
  bool preferred = false;          // It has the focus when the page opens. Else the first one does.
  bool pointer_only = false;       // Keys pass it by.
  std::optional<std::size_t> row;  // In the form's list.
};

/// What a page keeps between one Form and the next.
struct FormState {
  std::optional<std::size_t> focus;
  std::string label;          // Of the widget that has it.
  std::size_t first_row = 0;  // Of the list, in sight.
  bool dragging = false;
  float age = 0;  // s since the page opened.
};

struct FormLook {
  const Theme& theme;
  Vec2 size;  // Of the canvas: at least 1440 x 810, which is what the largest text size leaves.
  Device device = Device::desk;
  std::function<std::string(Action)> control_name;
  GamepadId pad = 0;

  /// What the device calls the key that means `key`. Empty if it has none.
  [[nodiscard]] std::string key_name(MenuKey key) const { return menu_key_name(key, device, pad); }
};

/// One column of a table's row.
struct Cell {
  std::string text;
  float at = 0;  // 0 to 1 across the row.
  Align align = Align::left;
  std::optional<Color> color;
  float room = 1;  // The share of the row beyond which the text is cut short.
};

/// A page's widgets, in canvas units. They work with keys, a gamepad and any pointer; the focus moves by their places.
class Form {
 public:
  Form(const FormLook& look, FormState& state) : look_(look), state_(state) {}

  [[nodiscard]] const FormLook& look() const { return look_; }
  [[nodiscard]] const Theme& theme() const { return look_.theme; }
  [[nodiscard]] Vec2 size() const { return look_.size; }
  [[nodiscard]] float age() const { return state_.age; }

  /// Dims the scene, and adds a heading and a way back. Returns the room that is left: at least 1328 x 560.
  Rect frame(std::string title);
  /// Anything that takes no input. Paintings lie under the widgets, in order.
  void paint(Painting painting);
  void text(Vec2 at, std::string words, const TextStyle& style);

  /// The reference is good until the next widget is added.
  Widget& add(Widget widget);
  /// `key` is a shortcut to show beside it.
  Widget& button(Rect rect, std::string label, Press press, std::string key = {});
  Widget& toggle(Rect rect, std::string label, bool& on);
  Widget& choice(Rect rect, std::string label, std::string value, Step step);
  /// `share` is 0 to 1, as is what `set` is given.
  Widget& slider(Rect rect, std::string label, std::string value, float share, std::function<void(float)> set,
                 Step step);
  /// A label with a value, such as text that `press` opens a TextEntry for.
  Widget& field(Rect rect, std::string label, std::string value, Press press);
  /// A table's row.
  Widget& row(Rect rect, std::vector<Cell> cells, Press press = {});
  /// The same cells as the table's headings.
  void headings(Rect rect, std::vector<Cell> cells);
  /// A strip that the shoulder buttons, Q and E also step through, wherever the focus is. One for each page.
  void tabs(Rect rect, const std::vector<std::string>& names, std::size_t current,
            std::function<void(std::size_t)> choose);
  /// Scrolls by the focus, the wheel and its bar. `add_row` adds each row's widgets. One for each page.
  void list(Rect rect, std::size_t count, const std::function<void(std::size_t index, Rect row)>& add_row,
            float row_height = kRowHeight);

  /// What the input did.
  enum class Answer : std::uint8_t { nothing, quiet, worked, back };
  Answer handle(const MenuInput& input);
  void draw(Canvas& canvas);
  [[nodiscard]] const std::vector<Widget>& widgets() const { return widgets_; }

 private:
  void settle_focus();
  [[nodiscard]] Widget* focused();
  [[nodiscard]] bool in_sight(const Widget& widget) const;
  [[nodiscard]] std::optional<std::size_t> widget_at(Vec2 point) const;
  [[nodiscard]] std::optional<std::size_t> neighbour(Vec2 direction) const;
  Answer focus(std::optional<std::size_t> index);
  Answer point(Vec2 at);
  Answer click(Vec2 at);
  Answer work(MenuKey key);
  Answer step_tabs(int direction);
  Answer scroll(int rows);
  void add_scroll_bar(Rect rect);
  void draw_help(Canvas& canvas);

  const FormLook& look_;
  FormState& state_;
  std::vector<Painting> paintings_;
  std::vector<Widget> widgets_;
  std::optional<Rect> help_;
  std::optional<std::size_t> tabs_;  // Among the widgets.
  std::size_t rows_ = 0;
  std::size_t rows_in_sight_ = 0;
  std::optional<std::size_t> way_back_;
};

/// What lies under a row, for widgets of a page's own.
void draw_plate(Canvas& canvas, const Theme& theme, Rect rect, bool focused);
void dim_scene(Canvas& canvas, float share);

/// The middle of the canvas, within which pages keep on any screen.
Rect page_area(Vec2 canvas_size);
/// Row `index` of a column of rows that starts at `top_left`.
Rect menu_row(Vec2 top_left, std::size_t index, float width = kMenuWidth);
/// Part `index` of `count` equal ones, side by side.
Rect column_of(Rect whole, std::size_t index, std::size_t count, float gap = 24);
/// Cuts a strip off the top of `room`, and returns it.
Rect take_top(Rect& room, float height);
Rect take_bottom(Rect& room, float height);

}  // namespace neonhold
