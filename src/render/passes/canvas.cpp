#include "render/passes/canvas.hpp"

#include "render/shader_data.hpp"

namespace neonhold::render {
namespace {

constexpr std::uint32_t kSamples = 4;  // As in resolve.frag. Every device has 4.

}  // namespace

Canvas::Canvas(const gpu::Device& device, gpu::Size size, std::uint32_t eyes, bool multisampled)
    : picture_(device, {size, kLightFormat, eyes}),
      depth_(device,
             {.size = size, .format = VK_FORMAT_D32_SFLOAT, .layers = eyes, .samples = multisampled ? kSamples : 1}) {
  if (multisampled)
    samples_.emplace(device, gpu::ImageSpec{.size = size, .format = kLightFormat, .layers = eyes, .samples = kSamples});
}

void Canvas::begin(gpu::Commands& commands) {
  commands.begin_pass(samples_ ? *samples_ : picture_, gpu::Load::discard, &depth_);
}

void Canvas::end(gpu::Commands& commands, gpu::DrawPipeline& resolve) {
  commands.end_pass();
  if (samples_) {
    commands.prepare(*samples_, gpu::Use::sampled);
    commands.begin_pass(picture_, gpu::Load::discard);
    commands.bind(resolve);
    commands.bind(binding::kSource, *samples_);
    commands.draw({0, 3});
    commands.end_pass();
  }
  commands.prepare(picture_, gpu::Use::sampled);
}

}  // namespace neonhold::render
