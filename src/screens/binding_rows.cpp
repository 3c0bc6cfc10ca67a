#include <format>

#include "screens/lobby.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr float kPatience = 6;  // s, so that a player with no way to cancel is not stuck.

/// One of the places in which an action's controls are shown.
struct Slot {
  Action action = Action::forward;
  bool gamepad = false;
  std::size_t index = 0;  // Among that device's.

  [[nodiscard]] std::optional<Control> control(const Bindings& bindings) const {
    const std::vector<Control> controls = controls_of(bindings, action, gamepad);
    return index < controls.size() ? std::optional(controls[index]) : std::nullopt;
  }

  void set(Bindings& bindings, std::optional<Control> now) const {
    std::vector<Control> controls = controls_of(bindings, action);
    auto place = std::ranges::find(controls, control(bindings));
    if (place != controls.end()) place = controls.erase(place);
    if (now && controls.size() < kMostControls) controls.insert(place, *now);
    rebind(bindings, action, controls);
  }
};

/// The labels of the other actions that its control works. Empty if there are none.
std::string rivals_of(const Bindings& bindings, Binding binding) {
  std::string others;
  for (const Action other : conflicts_of(bindings, binding))
    others += (others.empty() ? "" : ", ") + info_of(other).label;
  return others;
}

/// Waits for the key or button to bind.
class BindingPage final : public Page {
 public:
  BindingPage(Lobby lobby, Slot slot) : lobby_(lobby), slot_(slot) {}

  [[nodiscard]] std::string_view name() const override { return "binding"; }
  [[nodiscard]] Listening listening() const override { return Listening::binding; }

  void advance(float seconds) override {
    age_ += seconds;
    if (age_ > kPatience) lobby_.pages.close(this);
  }

  bool handle(const MenuInput& input) override {
    if (input.key != MenuKey::control && input.key != MenuKey::click) return false;
    if (input.key == MenuKey::control && input.control.on_gamepad() == slot_.gamepad) {
      slot_.set(lobby_.settings.bindings, input.control);
    }
    lobby_.pages.close(this);
    return true;
  }

  void build(Form& form) override {
    form.paint([this, &look = form.look()](Canvas& canvas) {
      const Theme& theme = look.theme;
      const Vec2 centre = canvas.centre();
      dim_scene(canvas, 0.84F);
      draw_panel(canvas, {centre - Vec2(480, 170), centre + Vec2(480, 170)}, theme.accent);
      canvas.text(centre - Vec2(0, 92), in_capitals(info_of(slot_.action).label),
                  {60, theme.highlight, Align::centre, 0.14F, true, true});
      canvas.text(centre - Vec2(0, 12),
                  slot_.gamepad ? "Press a button or a trigger" : "Press a key or a mouse button, or turn the wheel",
                  {.size = 30, .color = kWhite, .align = Align::centre, .bold = false});
      draw_cells(canvas, {centre + Vec2(-300, 40), centre + Vec2(300, 52)}, 30, 1 - age_ / kPatience, theme.accent);
      const std::string cancel = look.key_name(MenuKey::pause);
      if (cancel.empty()) return;
      draw_key(canvas, centre + Vec2(-16, 110), cancel, theme.quiet(), Align::right);
      canvas.text(centre + Vec2(0, 110), "CANCEL", label_style(theme.quiet()));
    });
  }

 private:
  Lobby lobby_;
  Slot slot_;
  float age_ = 0;
};

void add_slot(Form& form, Rect rect, Lobby lobby, Slot slot) {
  const FormLook& look = form.look();
  Bindings& bindings = lobby.settings.bindings;
  const auto control = slot.control(bindings);
  const std::string rivals = control ? rivals_of(bindings, {slot.action, *control}) : "";
  const bool stick = slot.gamepad && slot.action <= Action::right;
  Cell cell{control ? name_of(*control, look.pad) : stick ? "Left stick" : "–", 0.5F, Align::centre};
  if (!control) cell.color = look.theme.text.faded(0.45F);
  const std::string conflict = std::format("{} is also bound to {}.", cell.text, rivals);
  if (!rivals.empty())
    cell = {cell.text + "  ·  also " + rivals, 0.5F, Align::centre, look.theme.danger.toward(kWhite, 0.25F)};
  Widget& widget = form.row(rect, {cell}, [=] { lobby.pages.open(std::make_unique<BindingPage>(lobby, slot)); });
  widget.label =
      std::format("{} {}", info_of(slot.action).label, slot.gamepad ? "pad" : std::to_string(slot.index + 1));
  widget.erase = [&bindings, slot] { slot.set(bindings, std::nullopt); };
  const std::string clear = look.key_name(MenuKey::erase) + (look.device == Device::desk ? " or a right click" : "");
  widget.help = !rivals.empty() ? conflict : control && !clear.empty() ? clear + " clears it." : "";
}

void add_action(Form& form, Rect row, Lobby lobby, const ActionInfo& action) {
  const Rect first = column_of(row, 0, 4, 12);
  form.text({first.low.x + 10, first.centre().y}, action.label,
            {.size = 26, .color = form.theme().text, .bold = false});
  if (action.in_swarm != action.in_bastion) {
    form.text({first.high.x - 10, first.centre().y}, action.in_swarm ? "Swarm" : "Bastion",
              {.size = 20, .color = form.theme().text.faded(0.55F), .align = Align::right, .bold = false});
  }
  add_slot(form, column_of(row, 1, 4, 12), lobby, {action.action, false, 0});
  add_slot(form, column_of(row, 2, 4, 12), lobby, {action.action, false, 1});
  add_slot(form, column_of(row, 3, 4, 12), lobby, {action.action, true, 0});
}

}  // namespace

void add_binding_rows(Form& form, Rect room, Lobby lobby) {
  const Rect headings = take_top(room, 40);
  form.headings(
      headings,
      {{"KEY", 0.36F, Align::centre}, {"OTHER KEY", 0.615F, Align::centre}, {"GAMEPAD", 0.87F, Align::centre}});
  form.list(room, kActionCount + 1, [&](std::size_t index, Rect row) {
    if (index < kActionCount) return add_action(form, row, lobby, all_actions()[index]);
    form.field(row, "Defaults", "RESET", [lobby] { lobby.settings.bindings = default_bindings(); }).help =
        "Puts every key and button back as it was at first.";
  });
}

}  // namespace neonhold
