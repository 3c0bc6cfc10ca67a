#pragma once

#include "gpu/commands.hpp"
#include "render/light_volume.hpp"
#include "render/options.hpp"

namespace neonhold::render {

/// The froxels for a picture of this size: the eyes side by side.
gpu::Image make_fog_volume(const gpu::Device& device, gpu::Size picture, std::uint32_t eyes, Quality quality);

/// Gathers the light that the fog sends toward the eye. How much the fog hides is worked out exactly, elsewhere.
class FogPass {
 public:
  explicit FogPass(const gpu::Device& device);
  /// Leaves the volume ready to sample.
  void record(const gpu::Commands& commands, const gpu::Slice& lens, const gpu::Slice& world, const LightVolume& light,
              gpu::Image& volume) const;

 private:
  gpu::ComputePipeline pipeline_;
};

}  // namespace neonhold::render
