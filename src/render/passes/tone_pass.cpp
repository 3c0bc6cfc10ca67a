#include "render/passes/tone_pass.hpp"

#include "gpu/shaders.hpp"
#include "render/shader_data.hpp"

namespace neonhold::render {
namespace {

constexpr float kBloomStrength = 1.15F;

struct Finish {
  float bloom_strength;
  std::uint32_t has_overlay;
  std::uint32_t target_encodes;
};

}  // namespace

TonePass::TonePass() : pipeline_({gpu::shaders::screen_vert, gpu::shaders::tone_frag}) {}

void TonePass::record(gpu::Commands& commands, const gpu::Image& picture, std::span<const gpu::Image> bloom,
                      gpu::Image* overlay, gpu::Image& target) {
  if (overlay != nullptr) commands.prepare(*overlay, gpu::Use::sampled);
  const VkFormat format = target.spec().format;
  commands.begin_pass(target, gpu::Load::discard);
  commands.bind(pipeline_);
  commands.bind(binding::kSource, picture);
  commands.bind(binding::kBloom, bloom.empty() ? picture : bloom.front());
  commands.bind(binding::kSurroundings, bloom.empty() ? picture : bloom.last(std::min(bloom.size(), 3UZ)).front());
  commands.bind(binding::kOverlay, overlay != nullptr ? *overlay : picture);
  commands.push(Finish{bloom.empty() ? 0 : kBloomStrength, overlay != nullptr,
                       format == VK_FORMAT_R8G8B8A8_SRGB || format == VK_FORMAT_B8G8R8A8_SRGB});
  commands.draw({0, 3});
  commands.end_pass();
}

}  // namespace neonhold::render
