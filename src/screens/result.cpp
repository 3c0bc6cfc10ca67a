#include "screens/result.hpp"

#include <format>

#include "content/content.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr float kHalfWidth = 380;
constexpr float kTableHeight = 300;

std::string fate_of(const Content& content, const View& view) {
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
  const Stats& stats = view.stats;
  const Score& score = view.score;
  std::vector<ScoreLine> lines{{"WAVES CLEARED", with_commas(stats.waves), std::llround(score.waves)}};
  for (const WaveShare& share : content.modes[view.mode].shares) {
    const std::int64_t kills = stats.kills.at(share.enemy.index);
    lines.push_back({in_capitals(content.enemies.name(share.enemy)) + " KILLS", with_commas(kills),
                     kills * content.enemies[share.enemy].score});
  }
  const int seconds = stats.ticks_alive / kTicksPerSecond;
  lines.push_back({"DAMAGE DEALT", with_commas(std::llround(stats.damage_dealt)), std::llround(score.damage_dealt)});
  lines.push_back({"TIME ALIVE", std::format("{}:{:02}", seconds / 60, seconds % 60), std::llround(score.time)});
  lines.push_back({"DAMAGE TAKEN", with_commas(std::llround(stats.damage_taken)), std::llround(score.damage_taken)});
  return lines;
}

void draw_line(Canvas& canvas, const Theme& theme, const ScoreLine& line, Vec2 centre, float shown) {
  const Color points =
      line.points < 0 ? theme.danger.toward(kWhite, 0.2F) : theme.text.faded(line.points > 0 ? 1 : 0.5F);
  canvas.text(centre - Vec2(kHalfWidth, 0), line.what,
              {.size = 24, .color = theme.quiet().faded(shown), .tracking = 0.12F});
  canvas.text(centre + Vec2(130, 0), line.amount,
              {.size = 30, .color = theme.text.faded(0.8F * shown), .align = Align::right, .bold = false});
  canvas.text(centre + Vec2(kHalfWidth, 0), (line.points > 0 ? "+" : "") + with_commas(line.points),
              {.size = 30, .color = points.faded(shown), .align = Align::right});
}

void draw_total(Canvas& canvas, const Theme& theme, const Result& result, Vec2 centre, float age) {
  const std::int64_t counted = std::llround(static_cast<double>(result.total) * ease(age, 0.1F, 1));
  const float width =
      canvas.text(centre - Vec2(kHalfWidth, 0), "SCORE", {.size = 44, .color = theme.text, .tracking = 0.14F});
  canvas.text(centre + Vec2(kHalfWidth, 0), with_commas(counted),
              {.size = 72, .color = theme.accent, .align = Align::right, .glow = true});
  if (result.earlier_best == 0) return;
  const bool record = result.total > result.earlier_best;
  canvas.text(centre + Vec2(width + 24 - kHalfWidth, 0),
              record ? "NEW BEST" : "BEST " + with_commas(result.earlier_best),
              label_style(record ? theme.highlight.faded(ease(age, 0.9F, 1.1F)) : theme.quiet()));
}

}  // namespace

Result result_of(const Content& content, const View& view, std::int64_t earlier_best) {
  return {std::format("{}   ·   WAVE {}   ·   {}", in_capitals(content.modes[view.mode].title), view.wave,
                      fate_of(content, view)),
          score_lines(content, view), view.score.total, earlier_best};
}

void draw_result(Canvas& canvas, const Theme& theme, const Result& result, Vec2 bottom_centre, float age) {
  const Vec2 table = bottom_centre - Vec2(0, 140 + kTableHeight);
  canvas.text(table - Vec2(0, 140), "GAME OVER",
              {.size = 96, .color = theme.danger, .align = Align::centre, .tracking = 0.16F, .glow = true});
  canvas.text(table - Vec2(0, 64), result.summary,
              {.size = 24, .color = theme.text, .align = Align::centre, .tracking = 0.14F});
  draw_rule(canvas, table - Vec2(0, 22), 2.6F * kHalfWidth, theme.danger);
  float row = 0.5F;
  for (const ScoreLine& line : result.lines) {
    const Vec2 centre = table + Vec2(0, kTableHeight * row / result.lines.size());
    draw_line(canvas, theme, line, centre, ease(age - 0.06F * row++, 0, 0.25F));
  }
  draw_rule(canvas, table + Vec2(0, kTableHeight + 18), 2.6F * kHalfWidth, theme.accent);
  draw_total(canvas, theme, result, bottom_centre - Vec2(0, 66), age);
}

}  // namespace neonhold
