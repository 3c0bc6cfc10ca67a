#include "content/content.hpp"
#include "input/gamepad.hpp"
#include "screens/lobby.hpp"
#include "screens/text_entry.hpp"
#include "settings/options.hpp"
#include "settings/palettes.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr std::size_t kKeysTab = 1;
constexpr std::size_t kMostStepped = 5;  // A number with no more stops than this gets arrows, and not a slider.
constexpr float kAsideWidth = 440;

/// How far the view turns for each push of the look stick.
void draw_response(Canvas& canvas, const Theme& theme, Rect room, const Settings& settings) {
  constexpr int kPoints = 50;
  const Rect plot{{room.low.x, room.high.y - 230}, room.high - Vec2(0, 30)};
  canvas.stroke(std::array{plot.low, Vec2(plot.low.x, plot.high.y), plot.high}, {theme.text.faded(0.3F), 1.5F});
  std::vector<Vec2> curve;
  for (int i = 0; i <= kPoints; ++i) {
    const float push = static_cast<float>(i) / kPoints;
    const float turn = stick_response({push, 0}, settings.look_dead_zone, settings.response_curve).x;
    curve.push_back(glm::mix(plot.low, plot.high, Vec2(push, 1 - turn)));
  }
  canvas.stroke(curve, {theme.highlight, 3, 8});
  canvas.text(plot.low + Vec2(14, 8), "TURN", label_style(theme.quiet()));
  canvas.text(plot.high + Vec2(0, 22), "PUSH", label_style(theme.quiet(), Align::right));
}

/// Each enemy's colour in the chosen palette.
void draw_swatches(Canvas& canvas, const Theme& theme, Rect room, const Content& content, ColorVision vision) {
  constexpr std::size_t kMost = 8;
  const Catalog<Material> palette = palette_for(content, vision);
  for (const EnemyId enemy : content.enemies.ids()) {
    if (enemy.index == kMost) break;
    const auto [row, column] = std::div(enemy.index, 2);
    const Vec2 at(room.low.x + 14 + room.size().x / 2 * column, room.high.y - 160 + 46 * row);
    const Color color = color_of(palette[content.enemies[enemy].material]);
    canvas.fill(diamond(at, 14), color);
    canvas.text(at + Vec2(28, 0), in_capitals(content.enemies.name(enemy)), label_style(theme.text));
  }
}

class SettingsPage final : public Page {
 public:
  explicit SettingsPage(Lobby lobby) : lobby_(lobby), sections_(sections_of(lobby.settings)) {
    for (const Section& section : sections_) tab_names_.push_back(in_capitals(section.name));
    tab_names_.insert(tab_names_.begin() + kKeysTab, "KEYS");
  }

  [[nodiscard]] std::string_view name() const override { return "settings"; }

  void build(Form& form) override {
    if (!tab_) tab_ = form.look().device == Device::headset ? tab_names_.size() - 1 : 0;
    Rect room = form.frame("SETTINGS");
    form.tabs(take_top(room, kRowHeight), tab_names_, *tab_, [this](std::size_t tab) { tab_ = tab; });
    take_top(room, 8);
    if (tab_ == kKeysTab) return add_binding_rows(form, room, lobby_);
    aside_ = {{room.high.x - kAsideWidth, room.low.y + 3}, room.high};
    room.high.x = aside_.low.x - 36;
    add_section(form, room, *tab_ - (tab_ > kKeysTab ? 1 : 0));
  }

 private:
  void add_section(Form& form, Rect room, std::size_t index) const {
    std::vector<std::function<void(Rect)>> rows;
    if (sections_[index].name == "vr" && lobby_.hooks.calibrate_height) {
      rows.emplace_back([&](Rect row) {
        explain(form, form.field(row, "Calibrate height", "NOW", lobby_.hooks.calibrate_height),
                "Stand up straight, then press it.");
      });
    }
    for (const Option& option : sections_[index].options) {
      if (!option.label.empty()) rows.emplace_back([&](Rect row) { add_option(form, row, option); });
    }
    rows.emplace_back([&](Rect row) {
      explain(form, form.field(row, "Defaults", "RESET", [this, index] { reset_section(lobby_.settings, index); }),
              "Puts every setting on this tab back as it was at first.");
    });
    form.list(room, rows.size(), [&](std::size_t row, Rect rect) { rows[row](rect); });
  }

  void add_option(Form& form, Rect row, const Option& option) const {
    Widget& widget =
        std::visit([&](const auto& value) -> Widget& { return add_value(form, row, option, value); }, option.value);
    explain(form, widget, option.help, picture_for(form.theme(), option));
  }

  using Picture = std::function<void(Canvas&, Rect)>;

  [[nodiscard]] Picture picture_for(const Theme& theme, const Option& option) const {
    const Settings& settings = lobby_.settings;
    const auto* number = std::get_if<NumberValue>(&option.value);
    if (number != nullptr &&
        (number->number == &settings.response_curve || number->number == &settings.look_dead_zone)) {
      return [&](Canvas& canvas, Rect room) { draw_response(canvas, theme, room, settings); };
    }
    const auto* choice = std::get_if<ChoiceValue>(&option.value);
    if (choice == nullptr || static_cast<const void*>(choice->index) != &settings.palette) return {};
    return [&](Canvas& canvas, Rect room) { draw_swatches(canvas, theme, room, lobby_.content, settings.palette); };
  }

  void explain(Form& form, Widget& widget, std::string help, Picture picture = {}) const {
    widget.aside = [&theme = form.theme(), top = aside_.low, label = widget.label, help = std::move(help),
                    picture = std::move(picture)](Canvas& canvas) {
      const auto write = [&](float alpha) {
        return draw_paragraph(canvas, top + Vec2(32, 88), kAsideWidth - 64, help,
                              {.size = 26, .color = theme.text.faded(alpha), .bold = false});
      };
      const Rect panel{top, top + Vec2(kAsideWidth, 104 + write(0) + (picture ? 230 : 0))};
      draw_panel(canvas, panel, theme.accent.faded(0.35F));
      canvas.text(top + Vec2(32, 42), in_capitals(label), label_style(theme.accent));
      write(1);
      if (picture) picture(canvas, {panel.low + Vec2(32), panel.high - Vec2(32, 20)});
    };
  }

  static Widget& add_value(Form& form, Rect row, const Option& option, const SwitchValue& value) {
    return form.toggle(row, option.label, *value.on);
  }

  static Widget& add_value(Form& form, Rect row, const Option& option, const NumberValue& value) {
    const auto step = [&value](int direction) { value.step(direction); };
    if (value.stops.size() <= kMostStepped) return form.choice(row, option.label, value.show(*value.number), step);
    return form.slider(
        row, option.label, value.show(*value.number), value.share(), [&value](float share) { value.set_share(share); },
        step);
  }

  static Widget& add_value(Form& form, Rect row, const Option& option, const ChoiceValue& value) {
    const auto step = [&value](int direction) {
      *value.index = (*value.index + value.names.size() + direction) % value.names.size();
    };
    return form.choice(row, option.label, in_capitals(value.names[*value.index]), step);
  }

  Widget& add_value(Form& form, Rect row, const Option& option, const TextValue& value) const {
    const auto submit = [&value](const std::string& text) {
      const auto problem = value.problem != nullptr ? value.problem(text) : std::nullopt;
      if (!problem) *value.text = text;
      return problem;
    };
    const TextPrompt prompt{in_capitals(option.label), option.help, *value.text, value.most_letters, submit};
    return form.field(row, option.label, value.text->empty() ? "NONE" : *value.text,
                      [&pages = lobby_.pages, prompt] { pages.open(text_entry(pages, prompt)); });
  }

  Lobby lobby_;
  std::vector<Section> sections_;
  std::vector<std::string> tab_names_;
  std::optional<std::size_t> tab_;  // A headset opens it at its own.
  Rect aside_;
};

}  // namespace

std::unique_ptr<Page> settings_page(Lobby lobby) { return std::make_unique<SettingsPage>(lobby); }

}  // namespace neonhold
