#pragma once

#include "content/catalog.hpp"
#include "core/math.hpp"

namespace neonhold {

class Fields;
struct Content;

/// A sky with a low sun that lights the arena, in place of the neon night. Each colour is a material's, with its glow.
struct Atmosphere {
  Vec3 to_sun;
  MaterialId sun;      // Its disc and its light.
  MaterialId horizon;  // The glow beneath it.
  MaterialId sky;      // Overhead, and the light in shadows.
  MaterialId haze;
  MaterialId ridge;  // The far mountains.
  float fog = 1;     // Times the night's.
  float mirror = 0;  // m: the height of the one level of water that reflects the scene.
};

Atmosphere read_atmosphere(Fields& fields, const Content& content);

}  // namespace neonhold
