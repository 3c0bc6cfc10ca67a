#include "render/passes/tone_pass.hpp"

#include "gpu/shaders.hpp"
#include "render/passes/canvas.hpp"
#include "render/shader_data.hpp"

namespace neonhold::render {
namespace {

constexpr float kBloomStrength = 1.3F;
constexpr gpu::Size kMeterSize{128, 72};
constexpr gpu::Size kRegions{32, 18};
constexpr float kLongestFrame = 0.5F;  // s

/// As in tone.glsl.
struct Finish {
  float bloom_strength;
  std::uint32_t has_overlay;
  std::uint32_t target_encodes;
  float elapsed;
};

}  // namespace

FlashHistory::FlashHistory(const gpu::Device& device, std::uint32_t eyes)
    : meter(device, {kMeterSize, kLightFormat, eyes}),
      last(device, {kRegions, kLightFormat, eyes}),
      next(device, {kRegions, kLightFormat, eyes}) {}

void FlashHistory::advance(float time, bool wanted) {
  const float step = time - std::exchange(last_time, time);
  elapsed = wanted && step > 0 && step < kLongestFrame ? step : 0;
  std::swap(last, next);
}

TonePass::TonePass()
    : meter_({gpu::shaders::screen_vert, gpu::shaders::meter_frag}),
      guard_({gpu::shaders::screen_vert, gpu::shaders::flash_guard_frag}),
      tone_({gpu::shaders::screen_vert, gpu::shaders::tone_frag}) {}

void TonePass::record(gpu::Commands& commands, const gpu::Image& picture, std::span<const gpu::Image> bloom,
                      FlashHistory& flashes, gpu::Image* overlay, gpu::Image& target) {
  const VkFormat format = target.spec().format;
  const Finish finish{bloom.empty() ? 0 : kBloomStrength, overlay != nullptr,
                      format == VK_FORMAT_R8G8B8A8_SRGB || format == VK_FORMAT_B8G8R8A8_SRGB, flashes.elapsed};
  const auto draw = [&](gpu::DrawPipeline& pipeline, gpu::Image& regions, const gpu::Image& meter, gpu::Image& to) {
    commands.prepare(regions, gpu::Use::sampled);
    commands.begin_pass(to, gpu::Load::discard);
    commands.bind(pipeline);
    commands.bind(binding::kSource, picture);
    commands.bind(binding::kBloom, bloom.empty() ? picture : bloom.front());
    commands.bind(binding::kSurroundings, bloom.empty() ? picture : bloom.last(std::min(bloom.size(), 3UZ)).front());
    commands.bind(binding::kOverlay, overlay != nullptr ? *overlay : picture);
    commands.bind(binding::kFlashRegions, regions);
    commands.bind(binding::kFlashMeter, meter);
    commands.push(finish);
    commands.draw({0, 3});
    commands.end_pass();
  };
  if (overlay != nullptr) commands.prepare(*overlay, gpu::Use::sampled);
  draw(meter_, flashes.last, picture, flashes.meter);
  commands.prepare(flashes.meter, gpu::Use::sampled);
  draw(guard_, flashes.last, flashes.meter, flashes.next);
  draw(tone_, flashes.next, flashes.meter, target);
}

}  // namespace neonhold::render
