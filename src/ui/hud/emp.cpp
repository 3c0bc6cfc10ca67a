#include "ui/hud/readings.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr float kDialRadius = 38;

/// One arc of the dial for each charge. The next one fills as damage is dealt.
void draw_charges(Canvas& canvas, const Hud& hud, Vec2 centre) {
  const PlayerView& player = hud.view.player;
  const int most = hud.rig().emp.charges;
  for (int charge = 0; charge < most; ++charge) {
    const float from = 360.0F * (charge + 0.06F) / most;
    const float to = 360.0F * (charge + 0.94F) / most;
    const bool held = charge < player.emp_charges;
    canvas.arc(centre, kDialRadius, from, to, {hud.theme.emp.faded(held ? 1 : 0.2F), 8, held ? 12.0F : 0.0F});
    if (charge == player.emp_charges && player.emp_progress > 0) {
      canvas.arc(centre, kDialRadius, from, std::lerp(from, to, player.emp_progress), {hud.theme.emp.faded(0.9F), 3});
    }
  }
}

}  // namespace

void draw_emp(Canvas& canvas, const Hud& hud) {
  const PlayerView& player = hud.view.player;
  const Rect area = safe_area(canvas.size());
  const Vec2 centre(area.low.x + kDialRadius + 4, area.high.y - 164);  // Above the health, clear of the weapon.
  const bool ready = player.emp_charges > 0 && player.emp_cooldown <= 0;
  const Color color = ready ? hud.theme.emp : hud.theme.quiet();

  canvas.haze(centre + Vec2(60, 0), {240, 110}, kShadow.faded(0.7F));
  draw_charges(canvas, hud, centre);
  if (player.emp_cooldown > 0) {
    canvas.arc(centre, kDialRadius - 12, 360 - 360 * player.emp_cooldown / hud.rig().emp.cooldown, 360, {color, 2});
  }
  if (const float news = hud.feedback.fade(hud.feedback.charged_at, 0.8F); news > 0) {
    canvas.arc(centre, kDialRadius + 44 * (1 - news * news), 0, 360, {hud.theme.emp.faded(news), 3, 10});
  }
  canvas.text(centre, std::to_string(player.emp_charges),
              {.size = 44, .color = color, .align = Align::centre, .glow = ready});

  const Vec2 beside = centre + Vec2(kDialRadius + 22, 0);
  const float width =
      canvas.text(beside - Vec2(0, 14), "EMP", {.size = 30, .color = color, .tracking = 0.1F, .glow = ready});
  draw_key(canvas, beside + Vec2(width + 14, -14), hud.key(Verb::emp), color);
  canvas.text(beside + Vec2(0, 20), emp_status(player), label_style(color));
}

}  // namespace neonhold
