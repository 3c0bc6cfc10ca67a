#include <format>
#include <map>
#include <ranges>

#include "content/content.hpp"
#include "screens/lobby.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

/// Swarm first, and those with rounds last.
std::vector<ModeId> listed_modes(const Content& content) {
  std::vector<ModeId> modes = content.modes.ids();
  std::ranges::stable_sort(modes, {}, [&, swarm = content.modes.get("swarm")](ModeId mode) {
    return std::pair(content.modes[mode].bastion.has_value(), mode != swarm);
  });
  return modes;
}

std::string describe(const ModeDef& mode) {
  if (mode.bastion) return "Defend the crystal with two bodies: a laser and a sword.";
  if (mode.multiplier == 1) return "Endless waves. Five weapons. One life.";
  return std::format("{} times the horde{}.", mode.multiplier, mode.enemy_health < 1 ? ", and it breaks easily" : "");
}

std::int64_t best_of(const Lobby& lobby, const RunChoice& choice) {
  return lobby.hooks.best ? lobby.hooks.best(choice) : 0;
}

/// A flock that wheels round the player.
void draw_flock(Canvas& canvas, const Theme& theme, Vec2 centre, float radius, int count, float time) {
  for (int i = 0; i < count; ++i) {
    const float out = 0.35F + 0.65F * std::sqrt((i + 0.5F) / count);
    const float angle = kGoldenAngle * i + time * 30 / out;
    const auto body =
        dart(centre + heading(angle) * out * radius, heading(angle + 100), radius / (4 + std::sqrt(count)));
    canvas.stroke(body, {theme.danger.faded(1.25F - 0.6F * out), 2, 5, true});
  }
  canvas.stroke(diamond(centre, radius * 0.1F), {theme.accent, 2.5F, 10, true});
}

/// The crystal, within shields that circle it.
void draw_crystal(Canvas& canvas, const Theme& theme, Vec2 centre, float radius, float time) {
  const Vec2 tip(0, 0.68F * radius);
  for (int facet = 0; facet < 6; ++facet) {
    const auto girdle = [&](int corner) { return heading(60.0F * corner + 20 * time) * Vec2(0.34F, 0.09F) * radius; };
    const Pen pen{theme.accent.faded(girdle(facet).y > 0 ? 1 : 0.35F), 2, 7};
    canvas.stroke(std::array{centre - tip, centre + girdle(facet), centre + tip}, pen);
    canvas.line(centre + girdle(facet), centre + girdle(facet + 1), pen);
  }
  for (int shield = 0; shield < 3; ++shield) {
    const float from = 120.0F * shield - 25 * time;
    canvas.arc(centre, 0.92F * radius, from, from + 80, {theme.highlight, 4, 12});
  }
}

void draw_card(Canvas& canvas, const Theme& theme, Rect card, const ModeDef& mode, std::int64_t best, bool focused,
               float time) {
  draw_panel(canvas, card, theme.accent.faded(focused ? 1 : 0.25F));
  Rect picture = card;
  const Rect words = take_bottom(picture, 210);
  const float radius = std::min(picture.size().x, picture.size().y) / 2 - 56;
  canvas.haze(picture.centre(), Vec2(radius + 30), theme.accent.faded(focused ? 0.14F : 0.04F));
  if (mode.bastion) {
    draw_crystal(canvas, theme, picture.centre(), radius, time);
  } else {
    draw_flock(canvas, theme, picture.centre(), radius, mode.multiplier > 1 ? 130 : 22, time);
  }
  const Vec2 at(words.centre().x, words.low.y + 24);
  const TextStyle title{44, focused ? kWhite : theme.text, Align::centre, 0.16F, true, focused};
  canvas.text(at, cut_to_fit(canvas, in_capitals(mode.title), title, card.size().x - 30), title);
  draw_paragraph(canvas, at + Vec2(0, 56), card.size().x - 60, describe(mode),
                 {.size = 26, .color = theme.quiet(), .align = Align::centre, .bold = false});
  if (best > 0) canvas.text(at + Vec2(0, 150), "BEST " + with_commas(best), label_style(theme.accent, Align::centre));
}

class ModePage final : public Page {
 public:
  explicit ModePage(Lobby lobby) : lobby_(lobby), modes_(listed_modes(lobby.content)) {
    for (const ModeId mode : modes_) best_.push_back(best_of(lobby, {mode}));
  }

  [[nodiscard]] std::string_view name() const override { return "modes"; }

  void build(Form& form) override {
    Rect room = form.frame("PLAY");
    take_top(room, 12);
    const std::size_t across = modes_.size() > 3 ? 4 : 3;
    const Rect foot = take_bottom(room, lobby_.hooks.play_ranked ? kRowHeight : 0);
    const auto add_row = [&](std::size_t row, Rect rect) {
      for (std::size_t i = row * across; i < std::min(modes_.size(), (row + 1) * across); ++i) {
        add_card(form, column_of(rect, i % across, across, 32), i);
      }
    };
    form.list(room, (modes_.size() + across - 1) / across, add_row, room.size().y);
    if (!lobby_.hooks.play_ranked) return;
    form.button(foot, "TURN MODS OFF TO PLAY RANKED", lobby_.hooks.play_ranked).help =
        "A mod changes the rules, so runs go on no board. MODS turns them on again.";
  }

 private:
  void add_card(Form& form, Rect card, std::size_t index) const {
    const ModeId id = modes_[index];
    const ModeDef& mode = lobby_.content.modes[id];
    const Rect below = take_bottom(card, kRowHeight);
    take_bottom(card, 14);
    const auto draw = [&theme = form.theme(), card, &mode, best = best_[index], time = form.age()](
                          Canvas& canvas, bool focused) { draw_card(canvas, theme, card, mode, best, focused, time); };
    const auto press = [this, id, &mode] {
      const bool has_rounds = mode.bastion && lobby_.content.rounds.size() > 0;
      has_rounds ? lobby_.pages.open(round_page(lobby_, id)) : lobby_.hooks.start({id});
    };
    form.add({.rect = card, .label = in_capitals(mode.title), .draw = draw, .press = press});
    if (!lobby_.hooks.tutorial || mode.multiplier > 1) return;
    form.row(below, {{"TUTORIAL", 0.5F, Align::centre}}, [this, id] { lobby_.hooks.tutorial(id); }).help =
        "Each move in turn, at your own pace.";
  }

  Lobby lobby_;
  std::vector<ModeId> modes_;
  std::vector<std::int64_t> best_;
};

void draw_briefing(Canvas& canvas, const Theme& theme, Rect panel, const Content& content, const RoundDef& round) {
  draw_panel(canvas, panel, theme.accent.faded(0.4F));
  const float width = panel.size().x - 72;
  Vec2 at = panel.low + Vec2(36, 56);
  const TextStyle title{.size = 44, .color = theme.accent, .tracking = 0.1F, .glow = true};
  canvas.text(at, cut_to_fit(canvas, in_capitals(round.name), title, width), title);
  at.y += 58;
  at.y += draw_paragraph(canvas, at, width, round.about, {.size = 26, .color = theme.text, .bold = false}) + 24;
  canvas.text(at, std::format("{} WAVE{}", round.waves.size(), round.waves.size() == 1 ? "" : "S"),
              label_style(theme.quiet()));
  std::map<EnemyId, int> counts;
  for (const WaveDef& wave : round.waves) counts[wave.enemy] += wave.count;
  for (const auto& [enemy, count] : counts) {
    at.y += 46;
    if (at.y > panel.high.y - 30) break;
    const Color color = color_of(content.palette[content.enemies[enemy].material]);
    canvas.stroke(diamond(at + Vec2(12, 0), 11), {color, 2.5F, 8, true});
    canvas.text(at + Vec2(44, 0), in_capitals(content.enemies.name(enemy)), {.size = 26, .color = theme.text});
    canvas.text(at + Vec2(width, 0), std::format("× {}", count),
                {.size = 26, .color = theme.text, .align = Align::right});
  }
}

class RoundPage final : public Page {
 public:
  RoundPage(Lobby lobby, ModeId mode) : lobby_(lobby), mode_(mode), rounds_(rounds_in_order(lobby.content)) {
    for (const RoundId round : rounds_) best_.push_back(best_of(lobby, {mode, round}));
  }

  [[nodiscard]] std::string_view name() const override { return "rounds"; }

  void build(Form& form) override {
    Rect room = form.frame(in_capitals(lobby_.content.modes[mode_].title));
    take_top(room, 12);
    Rect left = column_of(room, 0, 2, 48);
    const std::optional<Rect> seats =
        lobby_.hooks.second_player != nullptr ? std::optional(take_bottom(left, kRowHeight)) : std::nullopt;
    form.list(
        left, rounds_.size(), [&](std::size_t i, Rect row) { add_round(form, row, i, column_of(room, 1, 2, 48)); }, 76);
    if (!seats) return;
    form.toggle(*seats, "Second player on the screen", *lobby_.hooks.second_player).help =
        "They take the other rig, with mouse and keyboard or a gamepad. The run is unranked.";
  }

 private:
  void add_round(Form& form, Rect row, std::size_t index, Rect panel) const {
    const RoundDef& round = lobby_.content.rounds[rounds_[index]];
    Widget& added =
        form.row(row,
                 {{.text = in_capitals(round.name), .at = 0.09F, .room = 0.6F},
                  {std::to_string(index + 1), 0, Align::left, form.theme().highlight},
                  {best_[index] > 0 ? with_commas(best_[index]) : "", 1, Align::right, form.theme().accent}},
                 [this, index] { lobby_.hooks.start({mode_, rounds_[index]}); });
    added.aside = [&theme = form.theme(), panel, &content = lobby_.content, &round](Canvas& canvas) {
      draw_briefing(canvas, theme, panel, content, round);
    };
  }

  Lobby lobby_;
  ModeId mode_;
  std::vector<RoundId> rounds_;
  std::vector<std::int64_t> best_;
};

}  // namespace

std::unique_ptr<Page> mode_page(Lobby lobby) { return std::make_unique<ModePage>(lobby); }

std::unique_ptr<Page> round_page(Lobby lobby, ModeId mode) { return std::make_unique<RoundPage>(lobby, mode); }

}  // namespace neonhold
