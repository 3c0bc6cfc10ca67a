#include "screens/run_chart.hpp"

#include <format>

#include "content/content.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr std::size_t kMostSamples = 240;

float health_share(const Content& content, const View& view) {
  const auto& bastion = content.modes[view.mode].bastion;
  const float share = view.bastion && bastion ? view.bastion->crystal / bastion->crystal_health
                                              : view.player.health / content.rigs[view.player.def].health;
  return std::clamp(share, 0.0F, 1.0F);
}

/// Returns how far along the next one starts.
float draw_caption(Canvas& canvas, Vec2 at, std::string_view name, Color color) {
  canvas.line(at, at + Vec2(26, 0), {color, 3, 6});
  return 66 + canvas.text(at + Vec2(38, 0), name, label_style(color.toward(kWhite, 0.3F)));
}

}  // namespace

std::string as_clock(Tick ticks) {
  const int seconds = ticks / kTicksPerSecond;
  return std::format("{}:{:02}", seconds / 60, seconds % 60);
}

void RunChart::observe(const Content& content, const View& view) {
  for (const Event& event : view.events) {
    if (event.kind == EventKind::round_start) {
      *this = {};
      began_ = event.tick;
    }
    if (event.kind == EventKind::wave_start) waves_.push_back({event.tick - began_, static_cast<int>(event.amount)});
  }
  of_crystal_ = view.bastion.has_value();
  lowest_ = std::min(lowest_, health_share(content, view));
  const Tick tick = view.tick - began_;
  if (!samples_.empty() && tick < samples_.back().tick + interval_ && view.outcome == Outcome::playing) return;
  if (samples_.size() == kMostSamples) halve();
  samples_.push_back({tick, static_cast<float>(view.score.total), std::exchange(lowest_, 1.0F)});
}

void RunChart::halve() {
  for (std::size_t i = 0; i < samples_.size() / 2; ++i) {
    const float lowest = std::min(samples_[2 * i].health, samples_[2 * i + 1].health);
    samples_[i] = samples_[2 * i];
    samples_[i].health = lowest;
  }
  samples_.resize(samples_.size() / 2);
  interval_ *= 2;
}

void RunChart::draw(Canvas& canvas, const Theme& theme, Rect panel, float shown) const {
  draw_panel(canvas, panel, theme.accent.faded(0.3F));
  Vec2 caption = panel.low + Vec2(36, 32);
  caption.x += draw_caption(canvas, caption, "SCORE", theme.accent);
  draw_caption(canvas, caption, of_crystal_ ? "CRYSTAL" : "HEALTH", theme.highlight);
  if (samples_.size() < 2 || samples_.back().tick <= 0) return;
  canvas.text({panel.high.x - 36, caption.y}, as_clock(samples_.back().tick), label_style(theme.quiet(), Align::right));
  const Rect plot{panel.low + Vec2(36, 66), panel.high - Vec2(36, 46)};
  draw_waves(canvas, theme, plot);
  const float most = std::max(1.0F, std::ranges::max(samples_, {}, &Sample::score).score);
  std::vector<Vec2> score;
  std::vector<Vec2> health;
  for (const Sample& sample : samples_) {
    const float along = static_cast<float>(sample.tick) / samples_.back().tick;
    if (along > shown) break;
    score.push_back(glm::mix(plot.low, plot.high, Vec2(along, 1 - sample.score / most)));
    health.push_back(glm::mix(plot.low, plot.high, Vec2(along, 1 - sample.health)));
  }
  for (std::size_t i = 1; i < score.size(); ++i) {  // Piece by piece, since a halo's sharp corners would spike.
    canvas.line(health[i - 1], health[i], {theme.highlight.faded(0.85F), 2});
  }
  for (std::size_t i = 1; i < score.size(); ++i) canvas.line(score[i - 1], score[i], {theme.accent, 3, 5});
  if (!score.empty()) canvas.disc(score.back(), 5, kWhite);
}

void RunChart::draw_waves(Canvas& canvas, const Theme& theme, Rect plot) const {
  constexpr float kLabelRoom = 56;
  canvas.line({plot.low.x, plot.high.y}, plot.high, {theme.text.faded(0.3F), 1.5F});
  float labelled = -kInfinity;
  for (const WaveStart& start : waves_) {
    const float x = std::lerp(plot.low.x, plot.high.x, static_cast<float>(start.tick) / samples_.back().tick);
    canvas.line({x, plot.low.y}, {x, plot.high.y + 6}, {theme.text.faded(0.16F), 1.5F});
    if (x < labelled + kLabelRoom) continue;
    labelled = x;
    canvas.text({x, plot.high.y + 22}, std::format("W{}", start.wave),
                {.size = 20, .color = theme.quiet(), .align = Align::centre, .bold = false});
  }
}

}  // namespace neonhold
