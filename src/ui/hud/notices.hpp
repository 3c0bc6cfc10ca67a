#pragma once

#include <optional>
#include <string>

#include "ui/hud/hud.hpp"

// The words that come and go, on a screen and on the headset's notice panel.
namespace neonhold {

struct Banner {
  std::string headline;
  std::string detail;
  Color color;
  float age = 0;  // s
};

std::optional<Banner> banner_of(const Hud& hud);
/// It has no backing that could flash.
void draw_banner(Canvas& canvas, Vec2 centre, const Banner& banner);

inline constexpr float kWideCard = 900;

/// The Hud's guidance, which it must have. `top` is the middle of the card's upper edge.
void draw_wide_card(Canvas& canvas, const Hud& hud, Vec2 top);

/// An important sound that can be heard now.
struct SoundCue {
  std::string words;
  Color color;
  Vec3 from;
};

/// One for each kind of sound, from its nearest source. None unless the player has asked for them.
std::vector<SoundCue> find_sound_cues(const Hud& hud);
/// An arrow that is turned toward it, and its words. `at` is the arrow's middle.
void draw_sound_cue(Canvas& canvas, const Hud& hud, const SoundCue& cue, Vec2 at);

}  // namespace neonhold
