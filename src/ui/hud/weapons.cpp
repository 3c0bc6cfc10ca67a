#include <format>

#include "ui/hud/hud.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr float kWidestCard = 172;
constexpr float kCardHeight = 66;
constexpr float kGap = 8;
constexpr float kRoomForGauges = 620;  // On both sides together.
constexpr int kMostCells = 12;

void draw_pool(Canvas& canvas, const Hud& hud, const WeaponView& weapon, Rect bar, Color color) {
  const WeaponDef& def = hud.content.weapons[weapon.def];
  const int cells = def.guard || def.pool > kMostCells ? 1 : std::max(1, static_cast<int>(def.pool));
  draw_cells(canvas, bar, cells, 1, color.faded(0.2F));
  draw_cells(canvas, bar, cells, weapon.pool / def.pool, weapon.refilling ? color.toward(kWhite, 0.5F) : color);
}

void draw_card(Canvas& canvas, const Hud& hud, const WeaponView& weapon, Rect card) {
  const WeaponDef& def = hud.content.weapons[weapon.def];
  const bool in_hand = weapon.def == hud.view.player.weapon;
  const bool dry = !def.guard && weapon.pool < 1;
  const Color color = hud.color(weapon.def).faded(in_hand ? 1 : 0.85F);
  const Color text = hud.theme.text.faded(in_hand ? 1 : 0.8F);

  canvas.fill(slanted(card), kShadow.toward(color, in_hand ? 0.16F : 0).faded(0.9F));
  canvas.stroke(slanted(card), in_hand ? Pen{color, 2, 12, true} : Pen{color.faded(0.4F), 1.2F, 0, true});
  const float key = canvas.text(card.low + Vec2(17, 19), std::to_string(def.slot), {.size = 24, .color = color});
  canvas.text(card.low + Vec2(25 + key, 19), in_capitals(hud.content.weapons.name(weapon.def)),
              {.size = card.size().x < 150 ? 18.0F : 20.0F, .color = text, .tracking = 0.03F});

  const std::string count =
      def.guard ? std::format("{:.1f}", weapon.pool) : std::to_string(static_cast<int>(weapon.pool));
  canvas.text(card.high - Vec2(14, 19), count,
              {.size = 24, .color = dry ? hud.theme.danger : text, .align = Align::right});
  draw_pool(canvas, hud, weapon, {{card.low.x + 11, card.high.y - 24}, card.high - Vec2(52, 14)}, color);
}

}  // namespace

void draw_weapons(Canvas& canvas, const Hud& hud) {
  const Rect area = safe_area(canvas.size());
  const auto count = static_cast<float>(hud.view.player.weapons.size());
  const float pitch = std::min(kWidestCard, (area.size().x - kRoomForGauges) / count);
  float left = canvas.centre().x - (pitch * count - kGap) / 2;
  for (const WeaponView& weapon : hud.view.player.weapons) {
    const bool in_hand = weapon.def == hud.view.player.weapon;
    const float bottom =
        area.high.y - (in_hand ? 12 * ease(hud.feedback.since(hud.feedback.drawn_at), -0.05F, 0.1F) : 0);
    draw_card(canvas, hud, weapon, {{left, bottom - kCardHeight}, {left + pitch - kGap, bottom}});
    left += pitch;
  }
}

}  // namespace neonhold
