#include "render/painter.hpp"

#include "gpu/shaders.hpp"

namespace neonhold::render {
namespace {

constexpr std::uint32_t kMirrorShrink = 3;

bool multisampled(const RenderOptions& options) { return options.antialiasing && options.quality != Quality::low; }

}  // namespace

gpu::Size scene_size(gpu::Size target, const RenderOptions& options) {
  const auto scaled = [&](std::uint32_t pixels) {
    return static_cast<std::uint32_t>(std::ceil(pixels * options.scale));
  };
  return {scaled(target.width), scaled(target.height)};
}

Painter::Images::Images(const gpu::Device& device, const gpu::ImageSpec& target, const RenderOptions& wanted)
    : options(wanted),
      scene(device, target.size, target.layers, multisampled(wanted)),
      fog(make_fog_volume(device, target.size, target.layers, wanted.quality)),
      bloom(make_bloom_levels(device, target.size, target.layers)),
      flashes(device, target.layers) {
  const gpu::Size small{target.size.width / kMirrorShrink + 1, target.size.height / kMirrorShrink + 1};
  if (reflects(wanted)) mirror.emplace(device, small, target.layers, multisampled(wanted));
}

Painter::Painter(const gpu::Device& device, const Stage& stage)
    : device_(device),
      stage_(stage),
      fog_(device),
      resolve_({gpu::shaders::screen_vert, gpu::shaders::resolve_frag}),
      unused_(device, {.format = kLightFormat}) {}

void Painter::fit(const gpu::ImageSpec& target, const RenderOptions& options) {
  if (images_) {
    const gpu::ImageSpec& made = images_->scene.picture().spec();
    if (made.size == target.size && made.layers == target.layers && images_->options == options) return;
    device_.wait_idle();
  }
  images_.emplace(device_, target, options);
}

void Painter::begin(gpu::Commands& commands, Canvas& canvas, const gpu::Slice& lens, const gpu::Slice& world,
                    const gpu::Image& reflection) {
  canvas.begin(commands);
  commands.bind(binding::kLens, lens);
  commands.bind(binding::kWorld, world);
  commands.bind(binding::kFog, images_->fog);
  commands.bind(binding::kReflection, reflection);
  stage_.meshes().bind(commands);
  stage_.light().bind(commands);
}

void Painter::paint(gpu::Commands& commands, const Frame& frame, const RenderOptions& options, FrameMemory& memory,
                    gpu::Image& target) {
  gpu::ImageSpec drawn = target.spec();
  drawn.size = scene_size(drawn.size, options);
  fit(drawn, options);
  Images& images = *images_;
  const gpu::Slice world = memory.put(frame.world);
  const gpu::Slice lens = memory.put(lens_for(frame.camera, drawn.size));
  commands.prepare(unused_, gpu::Use::sampled);
  fog_.record(commands, lens, world, stage_.light(), images.fog);
  commands.mark("fog");

  if (images.mirror) {
    const Lens mirrored =
        mirrored_in_floor(lens_for(frame.camera, images.mirror->picture().spec().size), frame.world.mirror_height);
    begin(commands, *images.mirror, memory.put(mirrored), world, unused_);
    scene_.draw_world(commands, frame.drawables, stage_.has_lava(), true);
    images.mirror->end(commands, resolve_);
    commands.mark("reflection");
  }

  begin(commands, images.scene, lens, world, images.mirror ? images.mirror->picture() : unused_);
  scene_.draw_world(commands, frame.drawables, stage_.has_lava(), false);
  commands.bind(binding::kLens, memory.put(frame.held_lens));
  scene_.draw_held(commands, frame.held);
  images.scene.end(commands, resolve_);
  commands.mark("scene");

  if (options.bloom) bloom_.record(commands, images.scene.picture(), images.bloom);
  commands.mark("bloom");
  images.flashes.advance(frame.world.time, options.flash_limit);
  tone_.record(commands, images.scene.picture(), options.bloom ? images.bloom : std::span<gpu::Image>(), images.flashes,
               frame.overlay, target);
  commands.mark("tone");
}

}  // namespace neonhold::render
