#include "screens/text_entry.hpp"

#include <cctype>
#include <format>

#include "settings/options.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr std::array<std::string_view, 4> kKeyRows{"1234567890-", "qwertyuiop_", "asdfghjkl:/", "zxcvbnm.,'!"};
constexpr float kBoardWidth = 1000;
constexpr float kKeyHeight = 62;

class TextEntry final : public Page {
 public:
  TextEntry(Pages& pages, TextPrompt prompt)
      : pages_(pages), prompt_(std::move(prompt)), capitals_(prompt_.text.empty()) {}

  [[nodiscard]] std::string_view name() const override { return "text"; }
  [[nodiscard]] Listening listening() const override { return Listening::text; }

  bool handle(const MenuInput& input) override {
    switch (input.key) {
      case MenuKey::text: type(input.text); return true;
      case MenuKey::erase: erase(); return true;
      case MenuKey::pause:
      case MenuKey::submit: submit(); return true;
      default: return false;
    }
  }

  void build(Form& form) override {
    Rect room = form.frame(prompt_.title);
    const Vec2 spare = glm::max(room.size() - Vec2(kBoardWidth, 560), 0.0F) / 2.0F;
    room = {room.low + spare, room.high - spare};
    form.text(take_top(room, 44).centre(), prompt_.about,
              {.size = 26, .color = form.theme().quiet(), .align = Align::centre, .bold = false});
    add_box(form, take_top(room, 96));
    const Rect problem_row = take_top(room, 76);
    form.paint([this, problem_row, color = form.theme().danger.toward(kWhite, 0.35F)](Canvas& canvas) {
      draw_paragraph(canvas, problem_row.centre() - Vec2(0, 12), problem_row.size().x, problem_,
                     {.size = 24, .color = color, .align = Align::centre});
    });
    for (const std::string_view letters : kKeyRows) add_letters(form, take_top(room, kKeyHeight), letters);
    add_commands(form, take_top(room, kKeyHeight));
  }

 private:
  void type(std::string_view more) {
    std::string longer = prompt_.text;
    for (const unsigned char byte : more) {
      if (byte >= ' ' && byte != 0x7f) longer += static_cast<char>(byte);
    }
    const bool fits = letter_count(longer) <= prompt_.most_letters;
    problem_ = fits ? "" : std::format("At most {} letters.", prompt_.most_letters);
    if (fits) prompt_.text = longer;
    capitals_ = capitals_ && locked_;
  }

  void erase() {
    drop_last_letter(prompt_.text);
    problem_.clear();
  }

  void submit() {
    const auto problem = prompt_.submit(prompt_.text);
    if (!problem) return pages_.close(this);
    problem_ = *problem;
    if (!problem_.empty()) problem_[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(problem_[0])));
  }

  void add_box(Form& form, Rect box) {
    form.paint([this, box, &theme = form.theme(), lit = std::fmod(form.age(), 1.0F) < 0.6F](Canvas& canvas) {
      draw_panel(canvas, box, theme.accent.faded(0.8F));
      const TextStyle style{.size = 44, .color = kWhite, .align = Align::centre, .tracking = 0.03F};
      std::string_view end = prompt_.text;  // As much of it as fits.
      while (canvas.text_width(end, style) > box.size().x - 70 || (!end.empty() && (end.front() & 0xc0) == 0x80)) {
        end.remove_prefix(1);
      }
      const Vec2 caret = box.centre() + Vec2(canvas.text(box.centre(), end, style) / 2 + 8, 0);
      if (lit) canvas.line(caret - Vec2(0, 22), caret + Vec2(0, 22), {theme.accent, 3, 8});
    });
  }

  static Widget& add_key(Form& form, Rect rect, const std::string& label, Press press, const std::string& key = {}) {
    const auto draw = [&theme = form.theme(), rect, label, key](Canvas& canvas, bool focused) {
      draw_plate(canvas, theme, rect, focused);
      const Color color = focused ? kWhite : theme.quiet();
      const Vec2 end(rect.high.x - 14, rect.centre().y);
      const float taken = key.empty() ? 0 : draw_key(canvas, end, key, color, Align::right) + 10;
      canvas.text(rect.centre() - Vec2(taken / 2, 0), label, {.size = 26, .color = color, .align = Align::centre});
    };
    return form.add({.rect = rect, .label = label, .draw = draw, .press = std::move(press)});
  }

  void add_letters(Form& form, Rect row, std::string_view letters) {
    for (std::size_t i = 0; i < letters.size(); ++i) {
      const std::string letter(1, capitals_ ? static_cast<char>(std::toupper(letters[i])) : letters[i]);
      add_key(form, column_of(row, i, letters.size(), 8), letter, [this, letter] { type(letter); }).preferred =
          letters[i] == 'a';
    }
  }

  void add_commands(Form& form, Rect row) {
    const auto shift = [this] {  // Once for the next letter, and again to lock it.
      locked_ = capitals_ && !locked_;
      capitals_ = !capitals_ || locked_;
    };
    const FormLook& look = form.look();
    add_key(form, column_of(row, 0, 4, 8), locked_ ? "CAPS" : "SHIFT", shift);
    add_key(form, column_of(row, 1, 4, 8), "SPACE", [this] { type(" "); });
    add_key(
        form, column_of(row, 2, 4, 8), "ERASE", [this] { erase(); },
        look.device == Device::gamepad ? look.key_name(MenuKey::erase) : "");
    add_key(form, column_of(row, 3, 4, 8), "DONE", [this] { submit(); }, look.key_name(MenuKey::submit));
  }

  Pages& pages_;
  TextPrompt prompt_;
  std::string problem_;
  bool capitals_ = false;
  bool locked_ = false;
};

}  // namespace

std::unique_ptr<Page> text_entry(Pages& pages, TextPrompt prompt) {
  return std::make_unique<TextEntry>(pages, std::move(prompt));
}

}  // namespace neonhold
