#pragma once

#include <memory>
#include <string>
#include <vector>

#include "screens/form.hpp"

namespace neonhold {

/// One screenful of menu. It describes its widgets afresh for each input and each picture, so they are never stale.
class Page {
 public:
  virtual ~Page() = default;

  /// One word, for the state log.
  [[nodiscard]] virtual std::string_view name() const = 0;
  virtual void build(Form& form) = 0;

  /// Called once a frame while it is on top.
  virtual void advance(float /*seconds*/) {}
  /// Sees each input before the widgets do. True if it took it. If nothing takes `back` or `pause`, the page closes.
  virtual bool handle(const MenuInput& /*input*/) { return false; }
  [[nodiscard]] virtual Listening listening() const { return Listening::menu; }
  /// False lets the run go on behind it, with its HUD.
  [[nodiscard]] virtual bool holds_game() const { return true; }
};

/// The open pages, of which the top one is shown, and the notices over them. A page may close itself in a callback.
class Pages {
 public:
  void open(std::unique_ptr<Page> page);
  /// The top one, unless another is named.
  void close(const Page* page = nullptr);
  void close_all();
  /// Shows a line for some seconds, also during play.
  void notice(std::string text);

  /// Shows a fault until it is called with no text.
  void alert(std::string text) { alert_ = std::move(text); }
  [[nodiscard]] const std::string& alert() const { return alert_; }

  /// Null if none is open.
  [[nodiscard]] Page* top() const { return open_.empty() ? nullptr : open_.back().page.get(); }
  [[nodiscard]] std::size_t depth() const { return open_.size(); }
  /// The label of the widget that had the focus when the top page was last built.
  [[nodiscard]] std::string focused() const { return open_.empty() ? "" : open_.back().state->label; }
  [[nodiscard]] std::vector<std::string> notices() const;

  void advance(float seconds);
  /// Returns whether anything answered, which is worth a click.
  bool handle(const MenuInput& input, const FormLook& look);
  void draw(Canvas& canvas, const FormLook& look);

 private:
  struct Open {
    std::unique_ptr<Page> page;
    std::unique_ptr<FormState> state;
  };
  struct Notice {
    std::string text;
    float age = 0;
  };

  void draw_alert(Canvas& canvas, const Theme& theme) const;
  void draw_notices(Canvas& canvas, const Theme& theme) const;

  std::vector<Open> open_;
  std::vector<Open> closed_;  // Kept until the next frame, since one of them may be running.
  std::vector<Notice> notices_;
  std::string alert_;
  std::optional<Vec2> last_click_;  // That opened or closed a page, for a moment after it.
  float since_click_ = 0;
};

}  // namespace neonhold
