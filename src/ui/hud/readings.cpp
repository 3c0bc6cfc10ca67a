#include "ui/hud/readings.hpp"

#include <format>

#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr int kMostCells = 12;

const BastionDef& bastion_def(const Hud& hud) { return *hud.content.modes[hud.view.mode].bastion; }

}  // namespace

bool has_pool(const WeaponDef& def) { return def.bullet || def.grenade || def.guard; }

bool is_armoured(const EnemyDef& def) { return def.foe && def.foe->multiplier < 1; }

Pool pool_of(const Hud& hud, const WeaponView& weapon) {
  const WeaponDef& def = hud.content.weapons[weapon.def];
  const float left = weapon.pool / def.pool;
  const Color own = hud.color(weapon.def);
  Pool pool{.gauge = {left, weapon.refilling ? own.toward(kWhite, 0.5F) : own},
            .figure = def.guard ? std::format("{:.1f}", weapon.pool) : std::to_string(static_cast<int>(weapon.pool)),
            .heat = def.overheats,
            .spent = weapon.overheated || weapon.pool < (def.guard ? 0.05F : 1),
            .at_rest = left >= 1};
  if (pool.heat) pool.gauge = {1 - left, own.toward(hud.theme.danger, pool.spent ? 1 : ease(1 - left, 0.68F, 0.74F))};
  if (!def.guard && def.pool <= kMostCells) pool.gauge.cells = std::max(1, static_cast<int>(def.pool));
  return pool;
}

const PropView* prop_in_hand(const View& view) {
  for (const Holder::Kind hand : {Holder::Kind::right, Holder::Kind::left}) {
    const auto grab = std::ranges::find(view.grabs, Holder{view.player.id, hand}, &GrabView::by);
    if (grab == view.grabs.end()) continue;
    const auto prop = std::ranges::find(view.props, grab->id, &PropView::id);
    if (prop != view.props.end()) return &*prop;
  }
  return nullptr;
}

const WeaponView* weapon_in_hand(const Hud& hud) {
  const PlayerView& player = hud.view.player;
  const auto weapon = std::ranges::find(player.weapons, player.weapon, &WeaponView::def);
  if (weapon == player.weapons.end()) return nullptr;
  const auto holds_it = [&](const GrabView& grab) {
    return grab.id == weapon->prop && grab.by.id == player.id && grab.by.kind != Holder::Kind::socket;
  };
  return hud.view.hands.empty() || std::ranges::any_of(hud.view.grabs, holds_it) ? &*weapon : nullptr;
}

std::string wave_text(const Hud& hud) {
  const View& view = hud.view;
  if (!view.bastion) return std::format("WAVE {}", view.wave);
  return std::format("WAVE {} / {}", view.wave, view.bastion->wave_count);
}

std::string emp_status(const PlayerView& player) {
  if (player.emp_cooldown > 0) return std::format("COOLING {:.0f} s", std::ceil(player.emp_cooldown));
  return player.emp_charges > 0 ? "READY" : std::format("CHARGING {:.0f}%", std::floor(player.emp_progress * 100));
}

float alarm_of(const Hud& hud) {
  const Feedback& feedback = hud.feedback;
  const float rise = ease(feedback.since(feedback.alarm_at), -0.05F, hud.style.reduced_flashes ? 0.5F : 0.1F);
  return rise * ease(feedback.fade(feedback.crystal_hurt_at, kAlarmSeconds), 0, 0.2F);
}

Vec3 crystal_position(const Hud& hud) {
  return hud.content.arenas[hud.arena].stronghold->crystal + kUp * (bastion_def(hud).crystal_height / 2);
}

Gauge crystal_gauge(const Hud& hud) {
  const float most = bastion_def(hud).crystal_health;
  const float share = std::max(0.0F, hud.view.bastion->crystal) / most;
  const float peril = std::max(alarm_of(hud), 1 - ease(share, 0.2F, 0.3F));
  return {share, hud.theme.accent.toward(hud.theme.danger, peril), 20, hud.feedback.crystal_trail / most};
}

Gauge other_rig_gauge(const Hud& hud) {
  const OtherRigView& other = hud.view.bastion->other;
  if (other.returns_in) return {1 - *other.returns_in / bastion_def(hud).respawn, hud.theme.danger};
  return {other.player.health / hud.content.rigs[other.player.def].health, hud.color(other.player.def), 10};
}

std::string other_rig_status(const BastionView& bastion) {
  if (bastion.other.returns_in) return std::format("BACK IN {:.0f} s", std::ceil(*bastion.other.returns_in));
  return std::format("{:.0f}", std::ceil(bastion.other.player.health));
}

void draw_gauge(Canvas& canvas, Rect bar, const Gauge& gauge) {
  draw_cells(canvas, bar, gauge.cells, 1, gauge.color.faded(0.2F));
  draw_cells(canvas, bar, gauge.cells, gauge.trail, kWhite.faded(0.35F * gauge.color.alpha));
  draw_cells(canvas, bar, gauge.cells, gauge.share, gauge.color);
}

void draw_plate(Canvas& canvas, Rect card, Color color, bool lit) {
  canvas.fill(slanted(card), kShadow.toward(color, lit ? 0.16F : 0).faded(0.9F));
  canvas.stroke(slanted(card), lit ? Pen{color, 2, 12, true} : Pen{color.faded(0.4F), 1.2F, 0, true});
}

}  // namespace neonhold
