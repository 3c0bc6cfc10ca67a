#include "screens/viewer_page.hpp"

#include <format>

#include "screens/run_chart.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr Tick kSkip = 5 * kTicksPerSecond;
constexpr Tick kFrame = 2;
constexpr float kShownFor = 3;  // s after the last input.
constexpr Vec2 kPanelSize{1240, 218};
constexpr float kAboveHud = 170;
constexpr float kLeastDrag = 0.004F;  // Of the picture. Less is a click.

struct Hint {
  std::string keys;
  std::string does;
};

std::vector<Hint> hints_for(const FormLook& look, bool free_camera) {
  if (look.device == Device::headset) return {};
  const bool pad = look.device == Device::gamepad;
  if (free_camera && pad) return {{"LEFT STICK", "fly"}, {"RIGHT STICK", "look"}, {"TRIGGERS", "sink, rise"}};
  if (free_camera) return {{"WASD", "fly"}, {"DRAG", "look"}, {"R F", "rise, sink"}, {"SHIFT", "faster"}};
  return {{pad ? "D-PAD" : "LEFT RIGHT", pad ? "skip, speed" : "skip"},
          {pad ? "" : "UP DOWN", "speed"},
          {look.key_name(MenuKey::previous_tab) + " " + look.key_name(MenuKey::next_tab), "one frame"},
          {pad ? "" : "DRAG", "look around"}};
}

void draw_hints(Canvas& canvas, const Theme& theme, Vec2 at, const std::vector<Hint>& hints) {
  for (const Hint& hint : hints) {
    if (hint.keys.empty()) continue;
    at.x += draw_key(canvas, at, hint.keys, theme.quiet()) + 12;
    at.x += canvas.text(at, hint.does, {.size = 24, .color = theme.quiet(), .bold = false}) + 34;
  }
}

/// Cuts a button's place off the left of `room`, and outlines it.
Rect next_plate(Form& form, Rect& room, float width) {
  const Rect plate = menu_row(room.low, 0, width);
  room.low.x += width + 18;
  form.paint([&theme = form.theme(), plate](Canvas& canvas) {
    canvas.stroke(slanted({plate.low + Vec2(0, 3), plate.high - Vec2(0, 3)}),
                  {theme.accent.faded(0.3F), 1.5F, 0, true});
  });
  return plate;
}

class ViewerPage final : public Page {
 public:
  ViewerPage(Pages& pages, std::shared_ptr<Transport> transport) : pages_(pages), transport_(std::move(transport)) {}

  [[nodiscard]] std::string_view name() const override { return "viewer"; }

  void advance(float seconds) override { idle_ = transport_->scrubbing || transport_->ended() ? 0 : idle_ + seconds; }

  bool handle(const MenuInput& input) override {
    if (input.key == MenuKey::point || input.key == MenuKey::click || input.key == MenuKey::release) {
      return handle_pointer(input);
    }
    if (input.key == MenuKey::restart || (input.key <= MenuKey::right && transport_->steering)) return true;
    idle_ = 0;
    return handle_key(input.key);
  }

  void build(Form& form) override {
    const Vec2 low((form.size().x - kPanelSize.x) / 2, form.size().y - kAboveHud - kPanelSize.y);
    const Rect panel{low, low + kPanelSize};
    panel_ = {panel.low / form.size(), panel.high / form.size()};
    if (idle_ > kShownFor) return;
    form.paint([&theme = form.theme(), panel](Canvas& canvas) { draw_panel(canvas, panel, theme.accent.faded(0.6F)); });
    Rect room{panel.low + Vec2(28, 12), panel.high - Vec2(28, 8)};
    add_heading(form, take_top(room, 44));
    add_timeline(form, take_top(room, 48));
    add_buttons(form, take_top(room, kRowHeight));
    form.paint([&theme = form.theme(), room, hints = hints_for(form.look(), transport_->free_camera)](Canvas& canvas) {
      draw_hints(canvas, theme, {room.low.x + 8, room.centre().y}, hints);
    });
  }

 private:
  bool handle_key(MenuKey key) {
    Transport& transport = *transport_;
    switch (key) {
      case MenuKey::accept: transport.toggle_pause(); return true;
      case MenuKey::left: transport.seek(transport.position - kSkip); return true;
      case MenuKey::right: transport.seek(transport.position + kSkip); return true;
      case MenuKey::up:
      case MenuKey::scroll_up: transport.change_speed(1); return true;
      case MenuKey::down:
      case MenuKey::scroll_down: transport.change_speed(-1); return true;
      case MenuKey::previous_tab: step(-kFrame); return true;
      case MenuKey::next_tab: step(kFrame); return true;
      case MenuKey::erase: transport.free_camera = !transport.free_camera; return true;
      default: return false;
    }
  }

  /// Forward, what is in the air stays there.
  void step(Tick ticks) {
    const bool had_jumped = transport_->jumped;
    transport_->seek(std::ceil(transport_->position) + ticks);
    transport_->jumped = had_jumped || ticks < 0;
    transport_->paused = true;
  }

  /// A drag that starts beside the panel turns the camera, and frees it.
  bool handle_pointer(const MenuInput& input) {
    if (input.key == MenuKey::click && (idle_ > kShownFor || !panel_.contains(input.pointer))) grip_ = input.pointer;
    if (input.key == MenuKey::release) {
      grip_.reset();
      transport_->scrubbing = false;
    }
    if (!grip_) {
      idle_ = 0;
      return false;
    }
    if (transport_->free_camera || glm::distance(input.pointer, *grip_) > kLeastDrag) {
      transport_->free_camera = true;
      transport_->dragged += input.pointer - *std::exchange(grip_, input.pointer);
    }
    return true;
  }

  void add_heading(Form& form, Rect rect) const {
    const Transport& transport = *transport_;
    const std::string time = as_clock(static_cast<Tick>(transport.position)) + " / " + as_clock(transport.length);
    form.text({rect.high.x - 8, rect.centre().y}, time, {26, kWhite, Align::right, 0.06F});
    form.paint([&theme = form.theme(), rect, &transport](Canvas& canvas) {
      const TextStyle style{.size = 26, .color = theme.highlight, .tracking = 0.12F};
      Vec2 at(rect.low.x + 8, rect.centre().y);
      at.x += canvas.text(at, cut_to_fit(canvas, transport.title, style, 620), style) + 28;
      canvas.text(at, in_capitals(transport.remark), label_style(theme.danger));
    });
  }

  void add_timeline(Form& form, Rect rect) {
    const Vec2 from(rect.low.x + 8, rect.centre().y);
    const Vec2 to(rect.high.x - 8, from.y);
    const auto share = static_cast<float>(transport_->position / std::max(transport_->length, 1));
    const auto draw = [&theme = form.theme(), from, to, knob = glm::mix(from, to, share)](Canvas& canvas,
                                                                                          bool focused) {
      canvas.line(from, to, {theme.text.faded(0.25F), 4});
      canvas.line(from, knob, {theme.accent, 5, 10});
      canvas.fill(diamond(knob, focused ? 15 : 12), kWhite);
    };
    const auto drag = [this, from, to](Vec2 at) {
      transport_->scrubbing = true;
      transport_->seek(std::round((at.x - from.x) / (to.x - from.x) * static_cast<float>(transport_->length)));
    };
    form.add({.rect = rect, .label = "timeline", .draw = draw, .click = drag, .grip = rect, .pointer_only = true});
  }

  void add_buttons(Form& form, Rect rect) {
    const Transport& transport = *transport_;
    const auto add = [&](float width, const std::string& label, Press press, std::string key) {
      form.button(next_plate(form, rect, width), label, std::move(press), std::move(key)).pointer_only = true;
    };
    const auto key = [&](MenuKey meaning, const char* on_desk) {
      return form.look().device == Device::desk ? on_desk : form.look().key_name(meaning);
    };
    const auto press = [this](MenuKey meaning) { return [this, meaning] { handle_key(meaning); }; };
    const char* action = transport.ended() ? "AGAIN" : transport.paused ? "PLAY" : "PAUSE";
    add(280, action, press(MenuKey::accept), key(MenuKey::accept, "SPACE"));
    add_speed(form, next_plate(form, rect, 210));
    add(400, transport.free_camera ? "PLAYER'S VIEW" : "FREE CAMERA", press(MenuKey::erase), key(MenuKey::erase, "C"));
    add(rect.size().x, "BACK", [this] { pages_.close(this); }, form.look().key_name(MenuKey::back));
  }

  void add_speed(Form& form, Rect rect) {
    const std::string value = std::format("{}×", Transport::kSpeeds.at(transport_->speed));
    const auto draw = [&theme = form.theme(), rect, value](Canvas& canvas, bool focused) {
      if (focused) draw_plate(canvas, theme, rect, true);
      canvas.text(rect.centre(), value, {30, kWhite, Align::centre, 0.06F});
      for (const Vec2 side : {Vec2(-1, 0), Vec2(1, 0)}) {
        canvas.stroke(chevron(rect.centre() + side * 76.0F, side, 10), {theme.accent, 2.5F});
      }
    };
    const auto click = [this, rect](Vec2 at) { transport_->change_speed(at.x < rect.centre().x ? -1 : 1); };
    form.add({.rect = rect, .label = "speed", .draw = draw, .click = click, .pointer_only = true});
  }

  Pages& pages_;
  std::shared_ptr<Transport> transport_;
  float idle_ = 0;            // s
  Rect panel_;                // In shares of the picture, as a pointer is.
  std::optional<Vec2> grip_;  // Where the pointer that turns the camera last was.
};

}  // namespace

std::unique_ptr<Page> viewer_page(Pages& pages, std::shared_ptr<Transport> transport) {
  return std::make_unique<ViewerPage>(pages, std::move(transport));
}

}  // namespace neonhold
