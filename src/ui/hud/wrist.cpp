#include "ui/hud/wrist.hpp"

#include "ui/hud/notices.hpp"
#include "ui/hud/readings.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

/// A part of the picture, in units of which it is `width` wide.
struct Panel {
  Panel(const Canvas& whole, Rect area, float width)
      : canvas(whole.zoomed(area.size().x / width)),
        rect{area.low * (width / area.size().x), area.high * (width / area.size().x)} {}

  void back(Color color) {
    const Rect inner{rect.low + 5.0F, rect.high - 5.0F};
    const std::array corners{inner.low, Vec2(inner.high.x, inner.low.y), inner.high, Vec2(inner.low.x, inner.high.y)};
    canvas.fill(corners, kShadow.faded(0.9F));
    canvas.stroke(corners, {color.faded(0.8F), 2.5F, 3, true});
  }

  /// A name and a reading over a gauge, across the panel.
  void row(float y, const std::string& name, const std::string& reading, const Gauge& gauge) {
    const Vec2 left = rect.low + Vec2(24, y);
    const Vec2 right(rect.high.x - 24, left.y);
    canvas.text(left, name, {.size = 28, .color = kWhite.faded(0.85F), .tracking = 0.08F});
    canvas.text(right, reading, {.size = 36, .color = gauge.color, .align = Align::right});
    draw_gauge(canvas, {left + Vec2(0, 21), right + Vec2(0, 37)}, gauge);
  }

  Canvas canvas;
  Rect rect;
};

std::string whole(float health) { return with_commas(std::lround(std::ceil(std::max(0.0F, health)))); }

void draw_heading(Panel& panel, const Hud& hud) {
  const Vec2 left = panel.rect.low + Vec2(24, 36);
  if (hud.view.wave > 0) {
    const float width = panel.canvas.text(left, wave_text(hud), {.size = 28, .color = hud.theme.text});
    panel.canvas.text(left + Vec2(width + 14, 0), with_commas(hud.view.enemies_left) + " LEFT",
                      {.size = 24, .color = hud.theme.highlight});
  }
  panel.canvas.text({panel.rect.high.x - 24, left.y}, with_commas(hud.view.score.total),
                    {.size = 28, .color = hud.theme.text, .align = Align::right});
}

void draw_pools(Panel& panel, const Hud& hud) {
  const auto& weapons = hud.view.player.weapons;
  const float pitch = (panel.rect.size().x - 36) / static_cast<float>(std::max<std::size_t>(weapons.size(), 1));
  Vec2 left = panel.rect.low + Vec2(24, 186);
  for (const WeaponView& weapon : weapons) {
    Pool pool = pool_of(hud, weapon);
    pool.gauge.cells = 1;
    const Vec2 middle = left + Vec2(pitch / 2 - 6, 0);
    panel.canvas.text(middle - Vec2(0, 27), in_capitals(hud.content.weapons.name(weapon.def)),
                      {.size = 16, .color = hud.theme.quiet(), .align = Align::centre});
    panel.canvas.text(middle, pool.figure,
                      {.size = 28, .color = pool.spent ? hud.theme.danger : pool.gauge.color, .align = Align::centre});
    draw_gauge(panel.canvas, {left + Vec2(0, 18), left + Vec2(pitch - 12, 28)}, pool.gauge);
    left.x += pitch;
  }
}

void draw_swarm_rows(Panel& panel, const Hud& hud) {
  const PlayerView& player = hud.view.player;
  const int most = std::max(1, hud.rig().emp.charges);
  draw_pools(panel, hud);
  panel.row(254, "EMP", emp_status(player), {(player.emp_charges + player.emp_progress) / most, hud.theme.emp, most});
}

void draw_bastion_rows(Panel& panel, const Hud& hud) {
  const BastionView& bastion = *hud.view.bastion;
  const Gauge crystal = crystal_gauge(hud);
  panel.row(170, "CRYSTAL", whole(bastion.crystal), crystal);
  if (const float alarm = alarm_of(hud); alarm > 0) {
    const Vec2 way = heading(hud.sight.bearing(crystal_position(hud)));
    const Vec2 middle(panel.rect.centre().x, panel.rect.low.y + 166);
    panel.canvas.stroke(dart(middle + way * 18.0F, way, 16), {crystal.color.faded(alarm), 4, 0, true});
  }
  Gauge other = other_rig_gauge(hud);
  if (bastion.swap_in > 0) other.color = other.color.faded(0.45F);
  panel.row(254, in_capitals(hud.content.rigs.name(bastion.other.player.def)), other_rig_status(bastion), other);
}

/// What is worth a line in front of the player, the most urgent first.
std::vector<SoundCue> find_calls(const Hud& hud) {
  if (hud.guidance && hud.guidance->marker) return {{"THIS WAY", hud.theme.highlight, *hud.guidance->marker}};
  std::vector<SoundCue> calls = find_sound_cues(hud);
  if (hud.style.sound_cues || !hud.view.bastion) return calls;
  if (alarm_of(hud) > 0)
    calls.push_back({"CRYSTAL ATTACKED", hud.theme.danger.faded(alarm_of(hud)), crystal_position(hud)});
  for (const Feedback::Warning& gate : hud.feedback.gates) {
    if (gate.strikes_at + kTicksPerSecond < hud.view.tick) continue;
    calls.push_back(
        {in_capitals(hud.content.enemies.name(gate.enemy)) + " INCOMING", hud.color(gate.enemy), gate.from});
  }
  return calls;
}

void draw_calls(Panel& panel, const Hud& hud) {
  constexpr float kZoom = 1.3F;
  constexpr std::size_t kRoom = 2;
  const std::vector<SoundCue> calls = find_calls(hud);
  const std::size_t count = std::min(calls.size(), kRoom);
  Canvas zoomed = panel.canvas.zoomed(kZoom);
  for (std::size_t i = 0; i < count; ++i) {
    const Vec2 at(panel.rect.centre().x / kZoom - 165.0F * (count - 1) + 330.0F * i - 110,
                  panel.rect.high.y / kZoom - 36);
    draw_sound_cue(zoomed, hud, calls[i], at);
  }
}

}  // namespace

void draw_wrist(Canvas& canvas, const Hud& hud, Rect area) {
  Panel panel(canvas, area, 480);
  const View& view = hud.view;
  const float share = std::max(0.0F, view.player.health) / hud.rig().health;
  const Color color = hud.theme.accent.toward(hud.theme.danger, 1 - ease(share, 0.3F, 0.45F));
  panel.back(view.bastion ? color.toward(hud.theme.danger, alarm_of(hud)) : color);
  draw_heading(panel, hud);
  panel.row(86, "HEALTH", whole(view.player.health), {share, color, 10, hud.feedback.health_trail / hud.rig().health});
  (view.bastion ? draw_bastion_rows : draw_swarm_rows)(panel, hud);
}

void draw_readout(Canvas& canvas, const Hud& hud, const WeaponView& weapon, Rect area) {
  if (!has_pool(hud.content.weapons[weapon.def])) return;
  Panel panel(canvas, area, 240);
  const Pool pool = pool_of(hud, weapon);
  const Color color = pool.spent ? hud.theme.danger : pool.gauge.color;
  panel.back(color);
  panel.canvas.text(panel.rect.centre() - Vec2(0, 15), pool.spent && pool.heat ? "HOT" : pool.figure,
                    {.size = 72, .color = color, .align = Align::centre});
  draw_gauge(panel.canvas, {panel.rect.low + Vec2(20, 84), panel.rect.high - Vec2(20, 18)}, pool.gauge);
}

void draw_notice(Canvas& canvas, const Hud& hud, Rect area) {
  Panel panel(canvas, area, kWideCard + 70);
  const Vec2 top(panel.rect.centre().x, panel.rect.low.y + 12);
  if (hud.guidance) {
    draw_wide_card(panel.canvas, hud, top);
  } else if (const auto banner = banner_of(hud)) {
    draw_banner(panel.canvas, top + Vec2(0, 92), *banner);
  }
  draw_calls(panel, hud);
}

}  // namespace neonhold
