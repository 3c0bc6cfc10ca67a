#pragma once

#include "render/scene.hpp"

namespace neonhold::render {

/// The light in the air of an arena, baked as it loads: its lamps with soft shadows, and the spill of its edges.
/// Fog, faces and floor each light themselves with a look-up or two, however many lamps there are.
class LightVolume {
 public:
  LightVolume(const gpu::Device& device, const Model& scenery, const Catalog<Material>& palette);

  void describe(WorldData& world) const;
  void bind(const gpu::Commands& commands) const;

 private:
  class Baker;
  LightVolume(const gpu::Device& device, const Baker& baker);

  Vec3 origin_;
  float cell_;
  gpu::Image light_;
  gpu::Image direction_;  // Toward the light, and shorter when it comes from several sides.
};

}  // namespace neonhold::render
