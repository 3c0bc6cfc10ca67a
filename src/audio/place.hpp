#pragma once

#include "audio/cue.hpp"
#include "view/waters.hpp"

namespace neonhold::audio {

/// What the ear needs to know of a layout.
struct Place {
  Place() = default;
  Place(const Content& content, const Layout& layout);

  Waters waters;
  std::optional<Vec3> crystal;    // Its foot.
  std::vector<HeldCue> ambience;  // A marker "sound_NAME" in the arena's model plays that sound there.
};

/// The voice of a foe that stands is one of its steps. Any other enemy's lasts.
inline bool has_footsteps(const EnemyDef& enemy) { return enemy.foe && enemy.foe->height > 0; }

}  // namespace neonhold::audio
