#include "ui/hud/signs.hpp"

#include <format>

#include "ui/hud/readings.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr Vec2 kRim{0.5F, 0.3F};  // Shares of the picture's height. Clear of the gauges.
constexpr float kGateHeight = 3;  // m
constexpr float kGateLinger = 3;  // s after the first has come.
constexpr float kCloseBy = 3;     // m within which the other rig and the console need no sign.

Vec2 way_to(const Hud& hud, Vec3 point) {
  const Vec3 seen = glm::conjugate(hud.sight.eye.rotation) * (point - hud.sight.eye.position);
  return heading(seen.z < 0 ? atan2_degrees(seen.x, seen.y) : hud.sight.bearing(point));
}

float fade_close_by(const Hud& hud, Vec3 point) {
  return ease(glm::distance(point, hud.sight.eye.position), kCloseBy - 1, kCloseBy + 1);
}

void draw_gate(Canvas& canvas, const Hud& hud, const Feedback::Warning& warning) {
  const float late = hud.feedback.since(warning.strikes_at);
  const auto& gates = hud.content.arenas[hud.arena].stronghold->gates;
  if (late > kGateLinger || gates.empty()) return;
  const Marker gate =
      std::ranges::min(gates, {}, [&](const Marker& one) { return length_squared(one.at - warning.from); });
  const std::string enemy = in_capitals(hud.content.enemies.name(warning.enemy));
  draw_sign(
      canvas, hud,
      {gate.at + kUp * kGateHeight, hud.color(warning.enemy).toward(kWhite, 0.3F).faded((kGateLinger - late) / 0.5F),
       in_capitals(gate.name) + " GATE", late < 0 ? std::format("{} IN {:.0f}", enemy, std::ceil(-late)) : enemy,
       15 + 3 * hud.pulse()});
}

void draw_rig_sign(Canvas& canvas, const Hud& hud, const OtherRigView& other) {
  if (other.returns_in) return;
  const Vec3 above = other.player.feet + kUp * (hud.content.rigs[other.player.def].body.height + 0.1F);
  const Color color = hud.color(other.player.def).faded(0.85F * fade_close_by(hud, above));
  draw_sign(canvas, hud,
            {above, color, in_capitals(hud.content.rigs.name(other.player.def)), distance_text(hud, above), 9});
}

void draw_console_sign(Canvas& canvas, const Hud& hud) {
  const Vec3 above = hud.content.arenas[hud.arena].stronghold->console.at + kUp * 1.4F;
  draw_sign(canvas, hud,
            {above, hud.theme.highlight.faded(fade_close_by(hud, above)), "CONSOLE", "STARTS THE ROUND", 13});
}

void draw_health_bar(Canvas& canvas, const Hud& hud, const FoeView& foe) {
  const EnemyDef& def = hud.content.enemies[foe.def];
  if (!is_armoured(def) || foe.health >= 1 || foe.state == EnemyState::dead) return;
  const Vec3 centre = foe.pose.position - foe.velocity * hud.sight.lag;
  const auto top = on_screen(hud, centre + kUp * (def.foe->ride() + 0.3F), canvas.size());
  if (!top) return;
  const Rect bar{*top - Vec2(80, 24), *top + Vec2(80, -14)};
  draw_cells(canvas, {bar.low - 3.0F, bar.high + 3.0F}, 1, 1, kShadow.faded(0.8F));
  draw_gauge(canvas, bar, {foe.health, hud.color(foe.def).toward(kWhite, 0.2F), 10});
}

}  // namespace

std::optional<Vec2> on_screen(const Hud& hud, Vec3 point, Vec2 canvas_size) {
  const auto seen = hud.sight.project(point, canvas_size);
  return seen && Rect{Vec2(24), canvas_size - 24.0F}.contains(*seen) ? seen : std::nullopt;
}

std::string distance_text(const Hud& hud, Vec3 point) {
  return std::format("{:.0f} m", glm::distance(point, hud.sight.eye.position));
}

void draw_sign(Canvas& canvas, const Hud& hud, const Sign& sign) {
  if (sign.color.alpha <= 0) return;
  const float lines = (sign.name.empty() ? 0.0F : 1.0F) + (sign.detail.empty() ? 0.0F : 1.0F);
  const auto seen = on_screen(hud, sign.at, canvas.size());
  const Vec2 out = seen ? Vec2(0, 1) : way_to(hud, sign.at);
  const Vec2 tip = seen ? *seen - Vec2(0, 12) : canvas.centre() + out * kRim * canvas.size().y;
  const float size = sign.size + (seen ? 0 : 3);
  canvas.cut_out(dart(tip, out, size), {sign.color, 2.6F, 0, true});

  const TextStyle name{.size = 20,
                       .color = sign.color.toward({Vec3(1), sign.color.alpha}, 0.25F),
                       .align = Align::centre,
                       .tracking = 0.1F};
  const TextStyle detail{
      .size = 18, .color = hud.theme.quiet().faded(sign.color.alpha), .align = Align::centre, .tracking = 0.05F};
  const Vec2 half(std::max(canvas.text_width(sign.name, name), canvas.text_width(sign.detail, detail)) / 2, 11 * lines);
  const Vec2 middle = tip - out * (half + 2 * size + 6.0F);
  canvas.haze(middle, half * 1.3F + 14.0F, kShadow.faded(lines > 0 ? 0.75F * sign.color.alpha : 0));
  canvas.text(middle - Vec2(0, 11 * (lines - 1)), sign.name, name);
  canvas.text(middle + Vec2(0, 11 * (lines - 1)), sign.detail, detail);
}

void draw_signs(Canvas& canvas, const Hud& hud) {
  const BastionView& bastion = *hud.view.bastion;
  for (const FoeView& foe : hud.view.foes) draw_health_bar(canvas, hud, foe);
  draw_rig_sign(canvas, hud, bastion.other);
  for (const Feedback::Warning& gate : hud.feedback.gates) draw_gate(canvas, hud, gate);
  if (!bastion.running && bastion.wave_count > 0 && !hud.in_tutorial()) draw_console_sign(canvas, hud);
  const Vec3 crystal = crystal_position(hud);
  draw_sign(
      canvas, hud,
      {crystal, hud.theme.danger.faded(alarm_of(hud)), "CRYSTAL", distance_text(hud, crystal), 19 + 4 * hud.pulse()});
}

}  // namespace neonhold
