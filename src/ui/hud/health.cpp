#include <ranges>

#include "ui/hud/hud.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr float kBlowSeconds = 1.1F;
constexpr float kBlowRadius = 150;
constexpr float kLeastBlowAngle = 32;  // Degrees between two arcs.

/// 0 while health is fine, 1 when it is nearly gone.
float peril(const Hud& hud) { return 1 - ease(hud.view.player.health / hud.rig().health, 0.2F, 0.45F); }

void draw_blow(Canvas& canvas, const Hud& hud, const Feedback::Blow& blow, float bearing) {
  const float strength = hud.feedback.fade(blow.at, kBlowSeconds);
  if (strength <= 0) return;
  const Color color = hud.theme.danger.faded(1.6F * strength);
  const float half = std::min(36.0F, 15 + blow.amount * 0.6F);
  const float radius = kBlowRadius + 14 * ease(strength, 0.8F, 1);
  const auto arrow = chevron(canvas.centre() + heading(bearing) * (radius + 24), heading(bearing), 14);
  canvas.cut_out(arc_points(canvas.centre(), radius, bearing - half, bearing + half), {color, 9});
  canvas.arc(canvas.centre(), radius, bearing - half / 2, bearing + half / 2, {kWhite.faded(color.alpha), 2.5F});
  canvas.cut_out(arrow, {color, 1, 0, true});
  canvas.fill(arrow, color);
}

}  // namespace

void draw_wounds(Canvas& canvas, const Hud& hud) {
  const float low = peril(hud) * (0.5F + 0.1F * hud.pulse());
  const float pain = (hud.style.reduced_flashes ? 0.15F : 0.45F) * hud.feedback.pain;
  canvas.vignette(hud.theme.danger.toward(kShadow, 0.25F).faded(std::max(low, pain)));
  std::vector<float> drawn;  // One arc for each direction, from its newest blow.
  for (const Feedback::Blow& blow : hud.feedback.blows | std::views::reverse) {
    const float bearing = hud.sight.bearing(blow.from);
    const auto overlaps = [&](float other) { return std::abs(wrap_degrees(bearing - other)) < kLeastBlowAngle; };
    if (std::ranges::any_of(drawn, overlaps)) continue;
    drawn.push_back(bearing);
    draw_blow(canvas, hud, blow, bearing);
  }
}

void draw_health(Canvas& canvas, const Hud& hud) {
  const Rect area = safe_area(canvas.size());
  const Vec2 corner(area.low.x, area.high.y);
  const Rect bar{corner - Vec2(0, 20), corner + Vec2(280, 0)};
  const float health = std::max(0.0F, hud.view.player.health);
  const Color color = hud.theme.accent.toward(hud.theme.danger, ease(peril(hud), 0, 0.4F));

  canvas.haze(corner + Vec2(120, -36), {280, 120}, kShadow.faded(0.7F));
  canvas.haze(bar.centre(), {190, 30}, color.faded(0.12F));
  draw_cells(canvas, bar, 10, 1, color.faded(0.16F));
  draw_cells(canvas, bar, 10, hud.feedback.health_trail / hud.rig().health, kWhite.faded(0.35F));
  draw_cells(canvas, bar, 10, health / hud.rig().health, color);
  canvas.text(corner + Vec2(0, -58), with_commas(std::lround(std::ceil(health))),
              {.size = 72, .color = color, .glow = true});

  const bool low = peril(hud) > 0.5F;
  const Color label = low ? color.toward(kWhite, 0.6F * hud.pulse()) : hud.theme.quiet();
  const std::string name = hud.view.bastion ? in_capitals(hud.content.rigs.name(hud.view.player.def)) : "HEALTH";
  canvas.text({bar.high.x, corner.y - 44}, low ? "LOW HEALTH" : name, label_style(label, Align::right));
}

}  // namespace neonhold
