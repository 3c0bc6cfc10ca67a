#include "ui/hud/hud.hpp"

namespace neonhold {

void draw_hud(Canvas& canvas, const Hud& hud) {
  for (const auto part :
       {draw_wounds, draw_marks, draw_threats, draw_health, draw_emp, draw_weapons, draw_progress, draw_crosshair}) {
    part(canvas, hud);
  }
}

}  // namespace neonhold
