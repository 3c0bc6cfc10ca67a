#include "ui/hud/hud.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr float kLeastGap = 7;
constexpr float kPoolRadius = 52;

/// With a dark edge, so that it shows against an explosion too.
void draw_tick(Canvas& canvas, Vec2 direction, float from, float to, const Pen& pen) {
  const Vec2 centre = canvas.centre();
  canvas.line(centre + direction * (from - 1), centre + direction * (to + 1),
              {kShadow.faded(0.6F * pen.color.alpha), pen.width + 2.5F});
  canvas.line(centre + direction * from, centre + direction * to, pen);
}

void draw_spread(Canvas& canvas, const Hud& hud, Color color) {
  const float kick = 4 * hud.feedback.fade(hud.feedback.fired_at, 0.12F);
  const float gap = kLeastGap + hud.sight.offset(hud.view.player.spread, canvas.size()) + kick;
  for (const float angle : {0.0F, 90.0F, 180.0F, 270.0F})
    draw_tick(canvas, heading(angle), gap, gap + 9, {color, 2.2F});
}

void draw_blade(Canvas& canvas, const Hud& hud, Color color) {
  const bool guarding = hud.view.player.guarding;
  const float half = guarding ? 70 : 28;
  for (const float side : {90.0F, 270.0F}) {
    canvas.arc(canvas.centre(), guarding ? 34 : 20, side - half, side + half,
               {color, guarding ? 3.0F : 2.2F, guarding ? 9.0F : 0.0F});
  }
}

void draw_lob(Canvas& canvas, Color color) {
  canvas.stroke(diamond(canvas.centre(), 13), {.color = color, .width = 2, .closed = true});
  for (const float rung : {1.0F, 2.0F}) {
    const Vec2 middle = canvas.centre() + Vec2(0, 14 + 13 * rung);
    const Vec2 half(11 - 3 * rung, 0);
    canvas.line(middle - half, middle + half, {color.faded(0.7F), 2});
  }
}

/// Beside the crosshair, so that the eye need not leave the fight. A full pool is not shown.
void draw_pool(Canvas& canvas, const Hud& hud, const WeaponView& weapon, float radius) {
  constexpr float kEmpty = 122;
  constexpr float kFull = 58;
  const WeaponDef& def = hud.content.weapons[weapon.def];
  const float share = weapon.pool / def.pool;
  if (share >= 1) return;
  const bool dry = weapon.pool < (def.guard ? 0.05F : 1);
  const Color color = dry ? hud.theme.danger : hud.color(weapon.def);
  canvas.arc(canvas.centre(), radius, kFull, kEmpty, {color.faded(dry ? 0.7F : 0.22F), 3.5F});
  if (share > 0)
    canvas.arc(canvas.centre(), radius, std::lerp(kEmpty, kFull, share), kEmpty, {color.faded(0.9F), 3.5F});
  if (dry) canvas.text(canvas.centre() + Vec2(radius + 14, 0), "EMPTY", label_style(color));
}

void draw_marker(Canvas& canvas, float strength, float from, float length, Pen pen) {
  if (strength <= 0) return;
  pen.color = pen.color.faded(2 * strength);
  for (const float angle : {45.0F, 135.0F, 225.0F, 315.0F}) draw_tick(canvas, heading(angle), from, from + length, pen);
}

void draw_hits(Canvas& canvas, const Hud& hud) {
  const Feedback& feedback = hud.feedback;
  const float hit = feedback.fade(feedback.hit_at, 0.2F);
  const float kill = feedback.fade(feedback.kill_at, 0.35F);
  draw_marker(canvas, hit, 11 + 3 * hit, 10, {kWhite, 2.4F});
  draw_marker(canvas, kill, 27 - 11 * kill * kill, 16, {hud.theme.danger, 3.6F, 8});
  if (const float ring = feedback.fade(feedback.deflect_at, 0.35F); ring > 0) {
    canvas.arc(canvas.centre(), 96 - 60 * ring * ring, 0, 360, {hud.color(hud.view.player.weapon).faded(ring), 3, 12});
  }
  if (feedback.streak > 2) {
    const Color color = hud.theme.text.faded(3 * feedback.fade(feedback.kill_at, kStreakSeconds));
    canvas.text(canvas.centre() + Vec2(0, 92 - 5 * kill), with_commas(feedback.streak) + " KILLS",
                {.size = 24, .color = color.faded(0.85F), .align = Align::centre, .tracking = 0.08F});
  }
}

}  // namespace

void draw_crosshair(Canvas& canvas, const Hud& hud) {
  const PlayerView& player = hud.view.player;
  const WeaponDef& def = hud.content.weapons[player.weapon];
  const Color color = hud.color(player.weapon).toward(kWhite, 0.55F);
  if (def.swing) draw_blade(canvas, hud, color);
  if (def.bullet) draw_spread(canvas, hud, color);
  if (def.grenade) draw_lob(canvas, color);
  canvas.fill(diamond(canvas.centre(), 4.5F), kShadow.faded(0.7F));
  canvas.fill(diamond(canvas.centre(), 2.6F), kWhite);

  const float radius = std::max(kPoolRadius, hud.sight.offset(player.spread, canvas.size()) + 28);
  for (const WeaponView& weapon : player.weapons) {
    if (weapon.def == player.weapon) draw_pool(canvas, hud, weapon, radius);
  }
  draw_hits(canvas, hud);
}

}  // namespace neonhold
