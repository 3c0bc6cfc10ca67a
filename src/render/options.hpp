#pragma once

#include <cstdint>

namespace neonhold {

enum class Quality : std::uint8_t { low, medium, high };

inline constexpr float kReducedFlash = 0.2F;  // Of its usual brightness.

/// Each switch can only take away from what the quality gives.
struct RenderOptions {
  Quality quality = Quality::high;
  bool bloom = true;
  bool fog = true;
  bool antialiasing = true;  // Multisampling. Edges are smooth without it.
  bool reflections = true;
  bool particles = true;
  bool weapon_depth = true;      // Off: the weapon enters walls.
  bool weapon_lens = true;       // Off: the weapon takes the camera's field of view.
  bool muzzle_start = true;      // Off: a projectile is drawn on its true path from the start.
  bool flash_limit = true;       // Off: every flash and shower of debris is at full strength.
  bool weapon_sway = true;       // Off: it neither bobs with the stride nor trails the look.
  bool reduced_flashes = false;  // Flashes are dim, and light nothing.
  float scale = 1;               // Of the scene's width and height, up to 1. The overlay keeps the target's own.
  bool operator==(const RenderOptions&) const = default;
};

}  // namespace neonhold
