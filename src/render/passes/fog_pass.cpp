#include "render/passes/fog_pass.hpp"

#include "gpu/shaders.hpp"
#include "render/passes/canvas.hpp"

namespace neonhold::render {
namespace {

struct Froxels {
  std::uint32_t across, down, deep;
};
constexpr std::array kFroxels{Froxels{64, 36, 40}, Froxels{112, 63, 48}, Froxels{160, 90, 64}};  // By quality.
constexpr std::uint32_t kMinPixels = 8;                                                          // To a froxel's side.
constexpr std::uint32_t kGroup = 8;                                                              // As in fog.comp.

}  // namespace

gpu::Image make_fog_volume(const gpu::Device& device, gpu::Size picture, std::uint32_t eyes, Quality quality) {
  const Froxels most = kFroxels[static_cast<std::size_t>(quality)];
  const gpu::Size size{std::min(most.across, picture.width / kMinPixels + 1) * eyes,
                       std::min(most.down, picture.height / kMinPixels + 1)};
  return {device, {.size = size, .format = kLightFormat, .depth = most.deep}};
}

FogPass::FogPass(const gpu::Device& device) : pipeline_(device, gpu::shaders::fog_comp) {}

void FogPass::record(const gpu::Commands& commands, const gpu::Slice& lens, const gpu::Slice& world,
                     const LightVolume& light, gpu::Image& volume) const {
  commands.prepare(volume, gpu::Use::storage);
  commands.bind(binding::kLens, lens);
  commands.bind(binding::kWorld, world);
  light.bind(commands);
  commands.bind(binding::kFogOutput, volume);
  const gpu::Size size = volume.spec().size;
  commands.dispatch(pipeline_, (size.width + kGroup - 1) / kGroup, (size.height + kGroup - 1) / kGroup);
  commands.prepare(volume, gpu::Use::sampled);
}

}  // namespace neonhold::render
