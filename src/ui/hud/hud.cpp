#include "ui/hud/hud.hpp"

namespace neonhold {
namespace {

constexpr float kLeastWidth = 1440;  // That the gauges fit in.

using Part = void (*)(Canvas&, const Hud&);

void draw_parts(Canvas& canvas, const Hud& hud, std::initializer_list<Part> parts) {
  for (const Part part : parts) part(canvas, hud);
}

}  // namespace

float Hud::pulse() const {
  return style.reduced_flashes ? 0.5F : 0.5F + 0.5F * sin_degrees(3.0F * (view.tick % kTicksPerSecond));
}

std::string Hud::key(Verb verb) const {
  const bool steps_to_it = verb >= Verb::first_slot && style.controls[verb].empty();  // As on a gamepad.
  const std::string& name = style.controls[steps_to_it ? Verb::next_weapon : verb];
  return name.empty() ? "UNBOUND" : name;
}

void draw_hud(Canvas& canvas, const Hud& hud) {
  Canvas sized = canvas.zoomed(std::min(hud.style.text_size, canvas.size().x / kLeastWidth));
  draw_parts(sized, hud, {draw_wounds, draw_marks, draw_threats});
  if (hud.view.bastion) {
    draw_parts(sized, hud, {draw_signs, draw_crystal, draw_other_rig, draw_held, draw_prompt});
  } else {
    draw_parts(sized, hud, {draw_emp, draw_weapons});
  }
  draw_parts(sized, hud, {draw_health, draw_progress, draw_sound_cues, draw_guidance, draw_crosshair});
}

}  // namespace neonhold
