#include "render/passes/bloom_pass.hpp"

#include "gpu/shaders.hpp"
#include "render/passes/canvas.hpp"
#include "render/shader_data.hpp"

namespace neonhold::render {
namespace {

constexpr std::uint32_t kSmallestHeight = 12;
constexpr float kWiderShare = 0.54F;  // Of each level, that comes from the smaller ones.

void filter(gpu::Commands& commands, gpu::DrawPipeline& pipeline, const gpu::Image& from, gpu::Image& to,
            gpu::Load load) {
  commands.begin_pass(to, load);
  commands.bind(pipeline);
  commands.bind(binding::kSource, from);
  commands.push(kWiderShare);
  commands.draw({0, 3});
  commands.end_pass();
  commands.prepare(to, gpu::Use::sampled);
}

}  // namespace

std::vector<gpu::Image> make_bloom_levels(const gpu::Device& device, gpu::Size picture, std::uint32_t eyes) {
  std::vector<gpu::Image> levels;
  gpu::Size size = picture;
  do {
    size = {(size.width + 1) / 2, (size.height + 1) / 2};
    levels.emplace_back(device, gpu::ImageSpec{size, kLightFormat, eyes});
  } while (size.height > kSmallestHeight);
  return levels;
}

BloomPass::BloomPass()
    : down_({gpu::shaders::screen_vert, gpu::shaders::bloom_down_frag}),
      up_({gpu::shaders::screen_vert, gpu::shaders::bloom_up_frag, gpu::Blend::over}) {}

void BloomPass::record(gpu::Commands& commands, const gpu::Image& picture, std::vector<gpu::Image>& levels) {
  for (std::size_t i = 0; i < levels.size(); ++i) {
    filter(commands, down_, i == 0 ? picture : levels[i - 1], levels[i], gpu::Load::discard);
  }
  for (std::size_t i = levels.size() - 1; i > 0; --i) filter(commands, up_, levels[i], levels[i - 1], gpu::Load::keep);
}

}  // namespace neonhold::render
