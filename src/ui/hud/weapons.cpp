#include "ui/hud/readings.hpp"
#include "ui/widgets.hpp"

namespace neonhold {
namespace {

constexpr float kWidestCard = 172;
constexpr float kCardHeight = 66;
constexpr float kGap = 8;
constexpr float kRoomForGauges = 620;  // On both sides together.

void draw_card(Canvas& canvas, const Hud& hud, const WeaponView& weapon, Rect card) {
  const WeaponDef& def = hud.content.weapons[weapon.def];
  const bool in_hand = weapon.def == hud.view.player.weapon;
  const Pool pool = pool_of(hud, weapon);
  const Color color = hud.color(weapon.def).faded(in_hand ? 1 : 0.85F);
  const Color text = hud.theme.text.faded(in_hand ? 1 : 0.8F);

  draw_plate(canvas, card, color, in_hand);
  const std::string& bound = hud.style.controls[slot_verb(std::clamp(def.slot, 1, kNamedSlots))];
  const float key = canvas.text(card.low + Vec2(17, 19), bound.size() == 1 ? bound : std::to_string(def.slot),
                                {.size = 24, .color = color});
  canvas.text(card.low + Vec2(25 + key, 19), in_capitals(hud.content.weapons.name(weapon.def)),
              {.size = card.size().x < 150 ? 18.0F : 20.0F, .color = text, .tracking = 0.03F});

  canvas.text(card.high - Vec2(14, 19), pool.figure,
              {.size = 24, .color = pool.spent ? hud.theme.danger : text, .align = Align::right});
  draw_gauge(canvas, {{card.low.x + 11, card.high.y - 24}, card.high - Vec2(52, 14)}, pool.gauge);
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
