#include "ui/hud/readings.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr float kLeastGap = 10;
constexpr float kPoolRadius = 52;

void draw_tick(Canvas& canvas, Vec2 direction, float from, float to, const Pen& pen) {
  canvas.cut_out(std::array{canvas.centre() + direction * from, canvas.centre() + direction * to}, pen);
}

void draw_spread(Canvas& canvas, const Hud& hud, Color color) {
  const float kick = 4 * hud.feedback.fade(hud.feedback.fired_at, 0.12F);
  const float gap = kLeastGap + hud.sight.offset(hud.view.player.spread, canvas.size()) + kick;
  for (const float angle : {0.0F, 90.0F, 180.0F, 270.0F}) draw_tick(canvas, heading(angle), gap, gap + 12, {color, 3});
}

void draw_blade(Canvas& canvas, const Hud& hud, Color color) {
  const bool guarding = hud.view.player.guarding;
  const float half = guarding ? 70 : 28;
  const float radius = guarding ? 36 : 22;
  for (const float side : {90.0F, 270.0F}) {
    canvas.cut_out(arc_points(canvas.centre(), radius, side - half, side + half), {color, 3, guarding ? 9.0F : 0.0F});
  }
}

void draw_lob(Canvas& canvas, Color color) {
  canvas.cut_out(diamond(canvas.centre(), 16), {color, 2.6F, 0, true});
  for (const float rung : {1.0F, 2.0F}) {
    const Vec2 middle = canvas.centre() + Vec2(0, 18 + 13 * rung);
    const Vec2 half(11 - 3 * rung, 0);
    canvas.cut_out(std::array{middle - half, middle + half}, {color.faded(0.8F), 2});
  }
}

/// Beside the crosshair, so that the eye need not leave the fight. A full pool is not shown.
void draw_pool(Canvas& canvas, const Hud& hud, const WeaponView& weapon, float radius) {
  constexpr float kEmpty = 122;
  constexpr float kFull = 58;
  const Pool pool = pool_of(hud, weapon);
  if (pool.at_rest) return;
  const float share = pool.gauge.share;
  const Color color = pool.spent ? hud.theme.danger : pool.gauge.color;
  canvas.arc(canvas.centre(), radius, kFull - 2, kEmpty + 2, {kShadow.faded(0.6F), 8});
  canvas.arc(canvas.centre(), radius, kFull, kEmpty, {color.faded(pool.spent && !pool.heat ? 0.7F : 0.22F), 3.5F});
  if (share > 0)
    canvas.arc(canvas.centre(), radius, std::lerp(kEmpty, kFull, share), kEmpty, {color.faded(0.9F), 3.5F});
  if (pool.spent) {
    canvas.text(canvas.centre() + Vec2(radius + 14, 0), pool.heat ? "OVERHEATED" : "EMPTY", label_style(color));
  }
}

void draw_marker(Canvas& canvas, float strength, float from, float length, Pen pen) {
  if (strength <= 0) return;
  pen.color = pen.color.faded(2 * strength);
  for (const float angle : {45.0F, 135.0F, 225.0F, 315.0F}) draw_tick(canvas, heading(angle), from, from + length, pen);
}

void draw_brackets(Canvas& canvas, float strength, Color color) {
  if (strength <= 0) return;
  for (const float side : {-1.0F, 1.0F}) {
    const Vec2 middle = canvas.centre() + Vec2(side * (34 + 6 * strength), 0);
    const Vec2 back(-side * 8, 0);
    const Vec2 half(0, 17);
    canvas.cut_out(std::array{middle - half + back, middle - half, middle + half, middle + half + back},
                   {color.faded(2 * strength), 4});
  }
}

/// What became of the latest blow, if it was more or less than a hit.
void draw_verdict(Canvas& canvas, const Hud& hud) {
  constexpr float kSeconds = 0.7F;
  struct Verdict {
    Tick at;
    std::string_view word;
    Color color;
  };
  const Feedback& feedback = hud.feedback;
  const bool armoured = feedback.hit_at != feedback.headshot_at && is_armoured(hud.content.enemies[feedback.last_hit]);
  const Verdict latest = std::ranges::max(
      {Verdict{feedback.headshot_at, "HEADSHOT", hud.theme.highlight},
       Verdict{feedback.parry_at, "PARRIED", hud.theme.accent}, Verdict{feedback.block_at, "BLOCKED", hud.theme.text},
       Verdict{armoured ? feedback.hit_at : kLongAgo, "ARMOUR", hud.theme.text}},
      {}, &Verdict::at);
  const float strength = feedback.fade(latest.at, kSeconds);
  if (strength <= 0) return;
  canvas.text(canvas.centre() - Vec2(0, 70), latest.word, label_style(latest.color.faded(2 * strength), Align::centre));
  if (latest.at != feedback.headshot_at) return draw_brackets(canvas, strength, latest.color);
  canvas.cut_out(diamond(canvas.centre(), 48 - 12 * strength * strength),
                 {latest.color.faded(2 * strength), 3, 8, true});
}

void draw_hits(Canvas& canvas, const Hud& hud) {
  const Feedback& feedback = hud.feedback;
  const float hit = feedback.fade(feedback.hit_at, 0.2F);
  const float kill = feedback.fade(feedback.kill_at, 0.35F);
  draw_marker(canvas, hit, 14 + 3 * hit, 12, {kWhite, 3});
  draw_marker(canvas, kill, 32 - 12 * kill * kill, 18, {hud.theme.danger, 4.5F, 8});
  if (const float ring = feedback.fade(feedback.deflect_at, 0.35F); ring > 0) {
    canvas.arc(canvas.centre(), 96 - 60 * ring * ring, 0, 360, {hud.color(hud.view.player.weapon).faded(ring), 3, 12});
  }
  draw_verdict(canvas, hud);
}

}  // namespace

void draw_crosshair(Canvas& canvas, const Hud& hud) {
  const PlayerView& player = hud.view.player;
  const WeaponDef& def = hud.content.weapons[player.weapon];
  const Color color = hud.color(player.weapon).toward(kWhite, 0.75F);
  canvas.haze(canvas.centre(), Vec2(44), kShadow.faded(0.3F));
  const WeaponView* weapon = weapon_in_hand(hud);
  if (weapon != nullptr) {
    if (def.bullet) draw_spread(canvas, hud, color);
    if (def.grenade) draw_lob(canvas, color);
    if (!def.bullet && !def.grenade) draw_blade(canvas, hud, color);
  }
  canvas.disc(canvas.centre(), 5, kShadow.faded(0.85F));
  canvas.disc(canvas.centre(), 2.5F, kWhite);

  const float radius = std::max(kPoolRadius, hud.sight.offset(player.spread, canvas.size()) + 28);
  if (weapon != nullptr && has_pool(def)) draw_pool(canvas, hud, *weapon, radius);
  draw_hits(canvas, hud);
}

}  // namespace neonhold
