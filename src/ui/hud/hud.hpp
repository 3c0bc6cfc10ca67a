#pragma once

#include <string>

#include "content/content.hpp"
#include "ui/canvas.hpp"
#include "ui/hud/feedback.hpp"
#include "ui/hud/sight.hpp"
#include "view/guidance.hpp"
#include "view/view.hpp"

namespace neonhold {

/// The player's settings, as far as the HUD obeys them.
struct HudStyle {
  ControlNames controls;
  float text_size = 1;  // Times the usual.
  bool reduced_flashes = false;
  bool sound_cues = false;  // Shows important sounds, and where they come from.
};

/// All that one frame of the HUD shows.
struct Hud {
  const Content& content;
  const Theme& theme;
  const View& view;
  const Feedback& feedback;
  Sight sight;
  ArenaId arena;
  HudStyle style;
  std::optional<Guidance> guidance;

  [[nodiscard]] const RigDef& rig() const { return content.rigs[view.player.def]; }
  [[nodiscard]] Color color(WeaponId id) const { return color_of(content.palette[content.weapons[id].material]); }
  [[nodiscard]] Color color(EnemyId id) const { return color_of(content.palette[content.enemies[id].material]); }
  [[nodiscard]] Color color(RigId id) const { return color_of(content.palette[content.rigs[id].material]); }
  /// 0 to 1 and back, once a second. With reduced flashes it is steady.
  [[nodiscard]] float pulse() const;
  [[nodiscard]] bool in_tutorial() const { return guidance && guidance->step > 0; }
  /// The name of a control, for a prompt.
  [[nodiscard]] std::string key(Verb verb) const;
};

void draw_hud(Canvas& canvas, const Hud& hud);

// Its parts, from back to front.
void draw_wounds(Canvas& canvas, const Hud& hud);
void draw_marks(Canvas& canvas, const Hud& hud);
void draw_threats(Canvas& canvas, const Hud& hud);
void draw_health(Canvas& canvas, const Hud& hud);
void draw_emp(Canvas& canvas, const Hud& hud);
void draw_weapons(Canvas& canvas, const Hud& hud);
void draw_progress(Canvas& canvas, const Hud& hud);
void draw_crosshair(Canvas& canvas, const Hud& hud);
void draw_sound_cues(Canvas& canvas, const Hud& hud);
void draw_guidance(Canvas& canvas, const Hud& hud);

// Bastion's, which take the place of the EMP and the weapons.
void draw_signs(Canvas& canvas, const Hud& hud);
void draw_crystal(Canvas& canvas, const Hud& hud);
void draw_other_rig(Canvas& canvas, const Hud& hud);
void draw_held(Canvas& canvas, const Hud& hud);
void draw_prompt(Canvas& canvas, const Hud& hud);

}  // namespace neonhold
