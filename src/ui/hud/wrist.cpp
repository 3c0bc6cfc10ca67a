#include "ui/hud/wrist.hpp"

namespace neonhold {

void draw_wrist(Canvas& canvas, const Hud& hud, Rect area) {
  canvas.text(area.centre(), std::to_string(std::lround(hud.view.player.health)), {.size = 72});
}

void draw_readout(Canvas& canvas, const Hud& /*hud*/, const WeaponView& weapon, Rect area) {
  canvas.text(area.centre(), std::to_string(static_cast<int>(weapon.pool)), {.size = 72});
}

void draw_notice(Canvas& canvas, const Hud& hud, Rect area) {
  if (hud.guidance) canvas.text(area.centre(), hud.guidance->title, {.size = 72});
}

}  // namespace neonhold
