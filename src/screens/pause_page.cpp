#include <ranges>

#include "content/content.hpp"
#include "screens/lobby.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr float kLegendWidth = 600;
constexpr float kLegendRow = 46;

struct LegendEntry {
  std::string what;
  std::vector<Action> actions;
};

std::vector<LegendEntry> legend_of(bool bastion) {
  using enum Action;
  std::vector<LegendEntry> entries{{"Move", {forward, left, back, right}},
                                   {bastion ? "Fire, cut across" : "Fire", {fire}},
                                   {bastion ? "Cut downward" : "Guard, burst a grenade", {alt}},
                                   {bastion ? "Jump" : "Jump, hold to hop", {jump}},
                                   {"Sprint", {sprint}},
                                   {"Crouch", {crouch}}};
  const std::vector<LegendEntry> of_bastion{{"Swap rigs", {swap}}, {"Grab, climb, use", {grab}}};
  const std::vector<LegendEntry> of_swarm{
      {"Weapons", {slot_action(1), slot_action(2), slot_action(3), slot_action(4), slot_action(5)}},
      {"Next weapon", {next_weapon}},
      {"Last weapon", {last_weapon}},
      {"EMP", {emp}}};
  entries.append_range(bastion ? of_bastion : of_swarm);
  return entries;
}

/// The controls of the device in use, as they are bound.
void draw_legend(Canvas& canvas, const FormLook& look, Vec2 corner, bool bastion) {
  std::vector<std::pair<std::string, std::vector<std::string>>> lines;
  for (const LegendEntry& entry : legend_of(bastion)) {
    std::vector<std::string> keys;
    for (const std::string& key : entry.actions | std::views::transform(look.control_name)) {
      if (!key.empty() && !std::ranges::contains(keys, key)) keys.push_back(key);
    }
    if (!keys.empty()) lines.emplace_back(entry.what, keys);
  }
  draw_panel(canvas, {corner, corner + Vec2(kLegendWidth, 96 + kLegendRow * lines.size())},
             look.theme.accent.faded(0.4F));
  Vec2 at = corner + Vec2(36, 42);
  canvas.text(at, "CONTROLS", label_style(look.theme.accent));
  at.y += 8;
  for (const auto& [what, keys] : lines) {
    at.y += kLegendRow;
    canvas.text(at, what, {.size = 24, .color = look.theme.text.faded(0.85F), .tracking = 0.02F, .bold = false});
    float right = corner.x + kLegendWidth - 36;
    for (const std::string& key : keys | std::views::reverse) {
      right -= draw_key(canvas, {right, at.y}, key, look.theme.text, Align::right) + 8;
    }
  }
}

/// A heading and a line over a menu, with the legend beside them. Returns where the menu starts.
Vec2 add_heading(Form& form, const std::string& heading, const std::string& line, bool bastion) {
  const Vec2 menu = form.size() / 2.0F + Vec2(-kMenuWidth - 110, -150);
  form.paint([&look = form.look(), menu, heading, line, bastion](Canvas& canvas) {
    dim_scene(canvas, 0.8F);
    canvas.text(menu + Vec2(22, -116), heading,
                {.size = 96, .color = look.theme.highlight, .tracking = 0.16F, .glow = true});
    const TextStyle style = label_style(look.theme.quiet());
    canvas.text(menu + Vec2(26, -40), cut_to_fit(canvas, line, style, kMenuWidth + 90), style);
    draw_legend(canvas, look, {canvas.centre().x + 30, menu.y - 150}, bastion);
  });
  return menu;
}

class PausePage final : public Page {
 public:
  PausePage(Lobby lobby, const RunFacts& run) : lobby_(lobby), run_(run) {}

  [[nodiscard]] std::string_view name() const override { return "paused"; }

  void build(Form& form) override {
    const ScreenHooks& hooks = lobby_.hooks;
    const bool bastion = lobby_.content.modes[run_.choice.mode].bastion.has_value();
    const std::string standing = run_.tutorial ? "  ·  TUTORIAL" : run_.unranked.empty() ? "" : "  ·  UNRANKED";
    ButtonColumn column(form, add_heading(form, "PAUSED", title_of(lobby_.content, run_) + standing, bastion));
    column.add("RESUME", [this] { lobby_.pages.close(this); }, form.look().key_name(MenuKey::pause));
    if (run_.tutorial) {
      if (hooks.skip_step) column.add("SKIP THIS STEP", resuming_after(hooks.skip_step));
      column.add("SKIP TUTORIAL", hooks.skip_tutorial);
    } else if (bastion) {
      column.add(run_.round_running ? "STOP THE ROUND" : "START THE ROUND", resuming_after(hooks.toggle_round));
    }
    column.add("RESTART", hooks.restart);
    column.add("SETTINGS", [this] { lobby_.pages.open(settings_page(lobby_)); });
    column.add("MAIN MENU", hooks.leave);
    column.add("QUIT", hooks.quit);
  }

 private:
  Press resuming_after(const Press& press) {
    return [this, press] {
      lobby_.pages.close(this);
      press();
    };
  }

  Lobby lobby_;
  const RunFacts& run_;
};

class TutorialEndPage final : public Page {
 public:
  TutorialEndPage(Lobby lobby, ModeId mode) : lobby_(lobby), mode_(mode) {}

  [[nodiscard]] std::string_view name() const override { return "trained"; }
  void advance(float seconds) override { age_ += seconds; }
  bool handle(const MenuInput& input) override {
    return input.key == MenuKey::back || input.key == MenuKey::pause || (age_ < kMourning && presses(input));
  }

  void build(Form& form) override {
    const ModeDef& mode = lobby_.content.modes[mode_];
    ButtonColumn column(form, add_heading(form, "READY", "NOW FOR THE REAL THING", mode.bastion.has_value()));
    column.add("PLAY " + in_capitals(mode.title), [this] { lobby_.hooks.start({mode_}); });
    column.add("TUTORIAL AGAIN", lobby_.hooks.restart);
    column.add("MAIN MENU", lobby_.hooks.leave);
  }

 private:
  Lobby lobby_;
  ModeId mode_;
  float age_ = 0;
};

}  // namespace

std::string title_of(const Content& content, const RunFacts& run) {
  const std::string mode = in_capitals(content.modes[run.choice.mode].title);
  return run.round_name.empty() || run.tutorial ? mode : mode + "  ·  " + in_capitals(run.round_name);
}

std::unique_ptr<Page> pause_page(Lobby lobby, const RunFacts& run) { return std::make_unique<PausePage>(lobby, run); }

std::unique_ptr<Page> tutorial_end_page(Lobby lobby, ModeId mode) {
  return std::make_unique<TutorialEndPage>(lobby, mode);
}

}  // namespace neonhold
