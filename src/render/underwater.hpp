#pragma once

#include "render/scene.hpp"
#include "view/waters.hpp"

namespace neonhold::render {

/// While the eye is in water: a thick fog of its colour, and rising bubbles. Nothing wobbles, which would sicken in VR.
class Underwater {
 public:
  Underwater(const Content& content, const Layout& layout)
      : waters_(content, layout), color_(content.palette[content.palette.get("water")].color) {}

  void gather(const Moment& moment, Scene& scene) const;
  void describe(const Moment& moment, WorldData& world) const;

 private:
  Waters waters_;
  Vec3 color_;
};

}  // namespace neonhold::render
