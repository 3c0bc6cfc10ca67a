#include <format>

#include "ui/hud/notices.hpp"
#include "ui/hud/readings.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr float kBannerSeconds = 2.6F;

void draw_wave(Canvas& canvas, const Hud& hud) {
  const View& view = hud.view;
  const Vec2 corner = safe_area(canvas.size()).low;
  canvas.haze(corner + Vec2(110, 40), {260, 120}, kShadow.faded(0.55F));
  canvas.text(corner + Vec2(0, 20), wave_text(hud), {.size = 44, .color = hud.theme.text, .tracking = 0.08F});

  const Rect bar{corner + Vec2(0, 48), corner + Vec2(230, 54)};
  const float share = static_cast<float>(view.enemies_left) / std::max(1, hud.feedback.wave_size);
  draw_cells(canvas, bar, 1, 1, hud.theme.highlight.faded(0.22F));
  draw_cells(canvas, bar, 1, share, hud.theme.highlight);
  const float width = canvas.text(corner + Vec2(0, 78), with_commas(view.enemies_left),
                                  {.size = 30, .color = hud.theme.highlight.toward(kWhite, 0.3F)});
  canvas.text(corner + Vec2(width + 12, 80), view.enemies_left == 1 ? "ENEMY LEFT" : "ENEMIES LEFT",
              label_style(hud.theme.quiet()));
}

void draw_score(Canvas& canvas, const Hud& hud) {
  const Rect area = safe_area(canvas.size());
  const Vec2 corner(area.high.x, area.low.y);
  canvas.haze(corner + Vec2(-90, 30), {240, 110}, kShadow.faded(0.55F));
  canvas.text(corner + Vec2(0, 20), with_commas(std::llround(hud.feedback.shown_score)),
              {.size = 44, .color = hud.theme.text, .align = Align::right, .tracking = 0.04F});
  canvas.text(corner + Vec2(0, 56), "SCORE", label_style(hud.theme.quiet(), Align::right));
  const Feedback& feedback = hud.feedback;
  if (feedback.streak < 2) return;
  const Color color = hud.theme.highlight.faded(3 * feedback.fade(feedback.kill_at, kStreakSeconds));
  canvas.text(corner + Vec2(-10 * feedback.fade(feedback.kill_at, 0.15F), 98), with_commas(feedback.streak) + " KILLS",
              {.size = 30, .color = color, .align = Align::right, .tracking = 0.08F, .glow = true});
}

Banner countdown_banner(const Hud& hud, float seconds_left) {
  const Color color = hud.theme.accent.faded(seconds_left / 0.25F);
  const std::string countdown = std::format("WAVE {} IN {:.0f}", hud.view.wave + 1, std::ceil(seconds_left));
  const std::string reward = with_commas(hud.content.modes[hud.view.mode].score.wave);
  if (hud.feedback.wave_ended_at == kLongAgo) return {"GET READY", countdown, color, kBannerSeconds};
  return {"WAVE CLEARED", std::format("+{}   ·   {}", reward, countdown), color,
          hud.feedback.since(hud.feedback.wave_ended_at)};
}

/// One that announces what happened at `tick`, and soon goes.
std::optional<Banner> passing(const Hud& hud, Tick tick, std::string headline, std::string detail) {
  const float age = hud.feedback.since(tick);
  if (age >= kBannerSeconds) return std::nullopt;
  return Banner{std::move(headline), std::move(detail), hud.theme.highlight.faded((kBannerSeconds - age) / 0.5F), age};
}

std::optional<Banner> bastion_banner(const Hud& hud, const BastionView& bastion) {
  if (bastion.returns_in) {
    return Banner{"RIG DOWN", std::format("BACK IN {:.0f}", std::ceil(*bastion.returns_in)), hud.theme.danger, 1};
  }
  if (!bastion.running) return std::nullopt;
  const std::string name = bastion.round ? in_capitals(hud.content.rounds[*bastion.round].name) : "ROUND";
  if (auto opening = passing(hud, hud.feedback.round_began_at, name, "DEFEND THE CRYSTAL")) return opening;
  if (hud.view.wave < bastion.wave_count) return std::nullopt;
  return passing(hud, hud.feedback.wave_began_at, "FINAL WAVE", "HOLD THE LINE");
}

}  // namespace

std::optional<Banner> banner_of(const Hud& hud) {
  const View& view = hud.view;
  if (hud.in_tutorial()) return std::nullopt;
  if (view.bastion) return bastion_banner(hud, *view.bastion);
  if (view.next_wave_in) return countdown_banner(hud, *view.next_wave_in);
  return passing(hud, hud.feedback.wave_began_at, wave_text(hud), with_commas(hud.feedback.wave_size) + " INCOMING");
}

void draw_banner(Canvas& canvas, Vec2 centre, const Banner& banner) {
  const float opened = ease(banner.age, -0.25F, 0.45F);
  const Color color = banner.color.faded(ease(banner.age, -0.02F, 0.25F));
  canvas.haze(centre + Vec2(0, 24), {480, 125}, kShadow.faded(0.8F * color.alpha));
  canvas.text(centre, banner.headline,
              {.size = 72, .color = color, .align = Align::centre, .tracking = 0.4F - 0.22F * opened, .glow = true});
  draw_rule(canvas, centre + Vec2(0, 46), 760 * opened, color);
  canvas.text(centre + Vec2(0, 76), banner.detail,
              {.size = 24, .color = kWhite.faded(0.9F * color.alpha), .align = Align::centre, .tracking = 0.16F});
}

void draw_progress(Canvas& canvas, const Hud& hud) {
  if (hud.in_tutorial()) return;
  draw_score(canvas, hud);
  if (hud.view.wave > 0) draw_wave(canvas, hud);
  // Well above the crosshair.
  if (const auto banner = banner_of(hud)) draw_banner(canvas, {canvas.centre().x, 216}, *banner);
}

}  // namespace neonhold
