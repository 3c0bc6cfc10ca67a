#include "screens/legend.hpp"

#include <ranges>

#include "ui/widgets.hpp"

namespace neonhold {
namespace {

struct Entry {
  std::string what;
  std::vector<std::string> keys;
};

std::vector<Entry> entries(const Bindings& bindings, bool gamepad) {
  const auto key = [&](Action action) { return control_name(bindings, action, gamepad); };
  const auto either = [&](std::vector<std::string> pad, std::vector<std::string> desk) {
    return std::move(gamepad ? pad : desk);
  };
  return {
      {"Move",
       either({"Left stick"}, {key(Action::forward), key(Action::left), key(Action::back), key(Action::right)})},
      {"Fire", {key(Action::fire)}},
      {"Guard, burst a grenade", {key(Action::alt)}},
      {"Jump, hold to hop", {key(Action::jump)}},
      {"Sprint", {key(Action::sprint)}},
      {"Crouch", {key(Action::crouch)}},
      {"Weapons", either({key(Action::previous_weapon), key(Action::next_weapon)},
                         {key(slot_action(1)) + " – " + key(slot_action(5)), key(Action::next_weapon)})},
      {"Last weapon", {key(Action::last_weapon)}},
      {"EMP", {key(Action::emp)}},
      {"Pause", either({"Start"}, {"Esc"})},
  };
}

}  // namespace

void draw_legend(Canvas& canvas, const Theme& theme, Vec2 top_left, const Bindings& bindings, bool gamepad) {
  constexpr float kCut = 22;
  const Vec2 far = top_left + kLegendSize;
  const std::array<Vec2, 6> frame{top_left + Vec2(kCut, 0), Vec2(far.x, top_left.y), far - Vec2(0, kCut),
                                  far - Vec2(kCut, 0),      Vec2(top_left.x, far.y), top_left + Vec2(0, kCut)};
  canvas.fill(frame, kShadow.faded(0.88F));
  canvas.stroke(frame, {theme.accent.faded(0.4F), 1.5F, 6, true});
  Vec2 at = top_left + Vec2(36, 42);
  canvas.text(at, "CONTROLS", label_style(theme.accent));
  at.y += 8;
  for (const Entry& entry : entries(bindings, gamepad)) {
    at.y += 44;
    canvas.text(at, entry.what, {.size = 24, .color = theme.text.faded(0.85F), .tracking = 0.02F, .bold = false});
    float right = far.x - 36;
    for (const std::string& key : entry.keys | std::views::reverse) {
      right -= draw_key(canvas, {right, at.y}, key, theme.text, Align::right) + 8;
    }
  }
}

}  // namespace neonhold
