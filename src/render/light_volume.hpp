#pragma once

#include "render/scene.hpp"

namespace neonhold::render {

/// The light in the air of an arena, baked as it loads: its lamps with soft shadows, the spill of its edges, and
/// the shadows that its sun casts.
/// Fog, faces and floor each light themselves with a look-up or two, however many lamps there are.
class LightVolume {
 public:
  LightVolume(const gpu::Device& device, const ArenaDef& arena, const Content& content);

  void describe(WorldData& world) const;
  void bind(const gpu::Commands& commands) const;

 private:
  class Baker;
  LightVolume(const gpu::Device& device, const Baker& baker);

  Vec3 origin_;
  float cell_;
  gpu::Image light_;      // Alpha: how much of the sun is hidden.
  gpu::Image direction_;  // Toward the light, and shorter when it comes from several sides.
};

}  // namespace neonhold::render
