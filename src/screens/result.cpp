#include "screens/result.hpp"

#include <format>

#include "content/content.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

std::string fate_of(const Content& content, const View& view) {
  if (view.outcome == Outcome::won) return "THE CRYSTAL STANDS";
  if (view.bastion) return view.bastion->crystal <= 0 ? "THE CRYSTAL FELL" : "BOTH RIGS ARE DOWN";
  const auto death = std::ranges::find(view.events, EventKind::death, &Event::kind);
  if (death == view.events.end()) return "ENDED";
  switch (death->cause.kind) {
    case CauseKind::enemy: return "KILLED BY " + in_capitals(content.enemies.name({death->cause.def}));
    case CauseKind::weapon: return "KILLED BY YOUR OWN " + in_capitals(content.weapons.name({death->cause.def}));
    case CauseKind::lava: return "BURNT IN THE LAVA";
    default: return "LOST";
  }
}

std::vector<ScoreLine> score_lines(const Content& content, const View& view) {
  const ModeDef& mode = content.modes[view.mode];
  const Stats& stats = view.stats;
  const Score& score = view.score;
  std::vector<ScoreLine> lines{{"WAVES CLEARED", with_commas(stats.waves), std::llround(score.waves)}};
  for (const EnemyId enemy : content.enemies.ids()) {
    const std::int64_t kills = stats.kills.at(enemy.index);
    if (kills == 0) continue;
    lines.push_back({in_capitals(content.enemies.name(enemy)) + " KILLS", with_commas(kills),
                     kills * mode.score.kill.value_or(content.enemies[enemy].score)});
  }
  const auto add = [&](float rate, std::string what, double amount, double points) {
    if (rate != 0) lines.push_back({std::move(what), with_commas(std::llround(amount)), std::llround(points)});
  };
  add(mode.score.crystal, "CRYSTAL LEFT", stats.crystal, score.crystal);
  add(mode.score.damage_dealt, "DAMAGE DEALT", stats.damage_dealt, score.damage_dealt);
  const std::size_t time = lines.size();
  lines.push_back({mode.bastion ? "TIME" : "TIME ALIVE", as_clock(stats.ticks_alive), std::llround(score.time)});
  add(mode.score.damage_taken, "DAMAGE TAKEN", stats.damage_taken, score.damage_taken);
  std::int64_t rounding = score.total;  // The time takes it up, so that the lines add up to the total.
  for (const ScoreLine& line : lines) rounding -= line.points;
  if (score.total > 0) lines[time].points += rounding;
  return lines;
}

void draw_line(Canvas& canvas, const Theme& theme, const ScoreLine& line, Rect row, float shown) {
  const Color points =
      line.points < 0 ? theme.danger.toward(kWhite, 0.3F) : theme.text.faded(line.points > 0 ? 1 : 0.5F);
  const float y = row.centre().y;
  canvas.text({row.low.x, y}, line.what, {.size = 24, .color = theme.quiet().faded(shown), .tracking = 0.1F});
  canvas.text({row.high.x - 210, y}, line.amount,
              {.size = 26, .color = theme.text.faded(0.8F * shown), .align = Align::right, .bold = false});
  canvas.text({row.high.x, y}, (line.points > 0 ? "+" : "") + with_commas(line.points),
              {.size = 26, .color = points.faded(shown), .align = Align::right});
}

void draw_breakdown(Canvas& canvas, const Theme& theme, const Result& result, Rect panel, float age) {
  draw_panel(canvas, panel, theme.accent.faded(0.3F));
  Rect room{panel.low + Vec2(36, 14), panel.high - Vec2(36, 0)};
  const Rect total = take_bottom(room, 92);
  const float height = std::min(52.0F, (room.size().y - 8) / result.lines.size());
  float delay = 0;
  for (const ScoreLine& line : result.lines) {
    draw_line(canvas, theme, line, take_top(room, height), ease(age - (delay += 0.06F), 0, 0.25F));
  }
  draw_rule(canvas, {total.centre().x, total.low.y}, total.size().x * 1.1F, theme.accent);
  const std::int64_t counted = std::llround(static_cast<double>(result.total) * ease(age, 0.1F, 1));
  canvas.text({total.low.x, total.centre().y}, "SCORE", {.size = 44, .color = theme.text, .tracking = 0.14F});
  canvas.text({total.high.x, total.centre().y}, with_commas(counted),
              {.size = 60, .color = theme.accent, .align = Align::right, .glow = true});
}

class ResultPage final : public Page {
 public:
  ResultPage(Lobby lobby, RunFacts run, Result result, RunChart chart)
      : lobby_(lobby), run_(std::move(run)), result_(std::move(result)), chart_(std::move(chart)) {}

  [[nodiscard]] std::string_view name() const override { return result_.won ? "won" : "over"; }
  void advance(float seconds) override { age_ += seconds; }

  bool handle(const MenuInput& input) override {
    const bool leaves = input.key == MenuKey::back || input.key == MenuKey::pause;
    if (input.key == MenuKey::restart) lobby_.hooks.restart();
    if (leaves && age_ >= kMourning) lobby_.hooks.leave();
    return leaves || input.key == MenuKey::restart || (age_ < kMourning && presses(input));
  }

  void build(Form& form) override {
    const Standing standing = lobby_.hooks.standing ? lobby_.hooks.standing() : Standing{};
    Rect room = page_area(form.size());
    const Vec2 spare(0, std::max(0.0F, room.size().y - 840) / 2);
    room = {room.low + spare, room.high - spare};
    const Rect head = take_top(room, 150);
    const Rect foot = take_bottom(room, 2 * kRowHeight);
    take_bottom(room, 24);
    form.paint([this, &theme = form.theme(), head, room, standing](Canvas& canvas) {
      dim_scene(canvas, 0.8F * ease(age_, -0.2F, 0.6F));
      draw_heading(canvas, theme, head);
      draw_standing(canvas, theme, head, standing);
      draw_breakdown(canvas, theme, result_, column_of(room, 0, 2), age_);
      chart_.draw(canvas, theme, column_of(room, 1, 2), ease(age_, 0.1F, 1.2F));
    });
    add_buttons(form, foot, standing);
  }

 private:
  void draw_heading(Canvas& canvas, const Theme& theme, Rect head) const {
    canvas.text(head.low + Vec2(6, 44), result_.won ? "VICTORY" : "GAME OVER",
                {.size = 96, .color = result_.won ? theme.accent : theme.danger, .tracking = 0.16F, .glow = true});
    const TextStyle style{.size = 24, .color = theme.text, .tracking = 0.1F};
    canvas.text(head.low + Vec2(10, 114), cut_to_fit(canvas, result_.summary, style, head.size().x * 0.6F), style);
  }

  void draw_standing(Canvas& canvas, const Theme& theme, Rect head, const Standing& standing) const {
    const float shown = ease(age_, 0.8F, 1.1F);
    const Vec2 corner(head.high.x - 10, head.low.y);
    const bool ranked = run_.unranked.empty();
    const bool record = ranked && standing.rank == 1 && result_.total > standing.earlier_best;
    const std::string rank = !ranked ? "UNRANKED" : standing.rank ? std::format("RANK {}", *standing.rank) : "";
    const Color color = record ? theme.highlight : ranked ? theme.accent : theme.quiet();
    canvas.text(corner + Vec2(0, 34), rank, {60, color.faded(shown), Align::right, 0.1F, true, ranked});
    const std::string best = standing.earlier_best > 0 ? "BEST " + with_commas(standing.earlier_best) : "";
    const std::string verdict = !ranked ? in_capitals(run_.unranked) : record ? "NEW BEST" : best;
    const float room = head.size().x * 0.38F;
    const TextStyle label = label_style(color.faded(shown), Align::right);
    canvas.text(corner + Vec2(0, 84), cut_to_fit(canvas, verdict, label, room), label);
    const TextStyle note{.size = 24, .color = theme.quiet().faded(shown), .align = Align::right, .bold = false};
    canvas.text(corner + Vec2(0, 114), cut_to_fit(canvas, standing.note, note, room), note);
  }

  [[nodiscard]] std::optional<RoundId> next_round() const {
    const std::vector<RoundId> rounds = rounds_in_order(lobby_.content);
    const auto own = std::ranges::find(rounds, run_.choice.round);
    return result_.won && rounds.end() - own > 1 ? std::optional(own[1]) : std::nullopt;
  }

  void add_buttons(Form& form, Rect room, const Standing& standing) const {
    const ScreenHooks& hooks = lobby_.hooks;
    const std::array rows{take_top(room, kRowHeight), room};
    std::size_t count = 0;
    const auto add = [&](std::string label, Press press, MenuKey key = MenuKey::point) {
      const Rect rect = column_of(rows[count / 3], count % 3, 3);
      form.paint([&theme = form.theme(), rect](Canvas& canvas) { draw_plate(canvas, theme, rect, false); });
      form.button(rect, std::move(label), std::move(press), form.look().key_name(key));
      ++count;
    };
    if (const auto next = next_round())
      add("NEXT ROUND", [this, next] { lobby_.hooks.start({run_.choice.mode, next}); });
    add("PLAY AGAIN", hooks.restart, MenuKey::restart);
    if (hooks.name_run && run_.unranked.empty()) {
      add(standing.name.empty() ? "ENTER YOUR NAME" : "NAME: " + standing.name, hooks.name_run);
    }
    if (hooks.boards) add("BOARD", [this] { lobby_.hooks.boards(run_.choice); });
    if (hooks.watch_last) add("WATCH THE REPLAY", hooks.watch_last);
    add("MAIN MENU", hooks.leave, MenuKey::back);
  }

  Lobby lobby_;
  RunFacts run_;
  Result result_;
  RunChart chart_;
  float age_ = 0;
};

}  // namespace

Result result_of(const Content& content, const View& view, const RunFacts& run) {
  const std::string where =
      view.bastion ? in_capitals(run.round_name) : std::format("{}  ·  WAVE {}", title_of(content, run), view.wave);
  return {view.outcome == Outcome::won, (where.empty() ? "" : where + "  ·  ") + fate_of(content, view),
          score_lines(content, view), view.score.total};
}

std::unique_ptr<Page> result_page(Lobby lobby, RunFacts run, Result result, RunChart chart) {
  return std::make_unique<ResultPage>(lobby, std::move(run), std::move(result), std::move(chart));
}

}  // namespace neonhold
