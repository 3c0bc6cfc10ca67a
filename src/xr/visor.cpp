#include "xr/visor.hpp"

#include "gpu/shaders.hpp"
#include "render/lens.hpp"
#include "render/renderer.hpp"

namespace neonhold::xr {
namespace {

using render::Vec4;
namespace binding = render::binding;

// The push constants, as the shaders of the same names have them.
struct VeilData {
  Vec4 ahead_and_vignette, pain_from_and_pain;
  float dark;
};

struct SpriteData {
  Vec4 corner, across, down, color, part;
  std::uint32_t shape;
};

struct MirrorData {
  Vec4 part;
  std::uint32_t encode;
};

SpriteData data_of(const Sprite& sprite) {
  const Vec3 corner = sprite.panel.point({0, 0});
  return {{corner, 1},
          {sprite.panel.point({1, 0}) - corner, 0},
          {sprite.panel.point({0, 1}) - corner, 0},
          {sprite.color, sprite.alpha},
          {sprite.low, sprite.high},
          static_cast<std::uint32_t>(sprite.shape)};
}

}  // namespace

Visor::Visor(const gpu::Device& device)
    : device_(device),
      veil_({gpu::shaders::screen_vert, gpu::shaders::veil_frag, gpu::Blend::over}),
      picture_({gpu::shaders::sprite_vert, gpu::shaders::sprite_picture_frag, gpu::Blend::over}),
      shape_({gpu::shaders::sprite_vert, gpu::shaders::sprite_shape_frag, gpu::Blend::over}),
      mirror_({gpu::shaders::screen_vert, gpu::shaders::mirror_frag}) {
  constexpr std::size_t kBytes = 2 * sizeof(render::Lens);  // With room for the block's padding.
  while (lenses_.size() < kFramesInFlight) lenses_.emplace_back(device, kBytes, gpu::Memory::upload);
}

void Visor::draw(gpu::Commands& commands, const Camera& camera, const Veil& veil, std::span<const Sprite> sprites,
                 gpu::Image& eyes) {
  const gpu::Buffer& lens = lenses_[turn_++ % lenses_.size()];
  lens.as<render::Lens>().front() = render::lens_for(camera, eyes.spec().size);
  for (const Sprite& sprite : sprites) {
    if (sprite.picture != nullptr) commands.prepare(*sprite.picture, gpu::Use::sampled);
  }
  commands.begin_pass(eyes, gpu::Load::keep);
  commands.bind(binding::kLens, lens);
  if (!veil.clear()) {
    const Vec3 ahead = glm::normalize(camera.eyes.front().pose.forward() + camera.eyes.back().pose.forward());
    commands.bind(veil_);
    commands.push(VeilData{{ahead, veil.vignette}, {veil.pain_from, veil.pain}, veil.dark});
    commands.draw({0, 3});
  }
  for (const Sprite& sprite : sprites) {
    commands.bind(sprite.picture != nullptr ? picture_ : shape_);
    if (sprite.picture != nullptr) commands.bind(binding::kOverlay, *sprite.picture);
    commands.push(data_of(sprite));
    commands.draw({0, 6});
  }
  commands.end_pass();
  commands.mark("visor");
}

void Visor::keep(gpu::Commands& commands, const Camera& camera, gpu::Image& eyes, gpu::Size size) {
  if (!kept_ || kept_->spec().size != size) {
    device_.wait_idle();
    kept_.emplace(device_, gpu::ImageSpec{size, VK_FORMAT_R8G8B8A8_SRGB});
  }
  const Eye& left = camera.eyes.front();
  const Vec2 span = left.high - left.low;
  const Vec2 shape(size.width, size.height);
  const Vec2 part = shape / span * std::min(span.x / shape.x, span.y / shape.y);
  const Vec2 ahead = Vec2(-left.low.x, left.high.y) / span;
  const Vec2 low = glm::max(glm::min(ahead - part / 2.0F, 1.0F - part), 0.0F);
  copy(commands, eyes, low, low + part, *kept_);
  commands.prepare(eyes, gpu::Use::color);
  commands.mark("mirror");
}

void Visor::mirror(gpu::Commands& commands, gpu::Image& window) {
  if (kept_) {
    copy(commands, *kept_, Vec2(0), Vec2(1), window);
  } else {
    commands.begin_pass(window, gpu::Load::clear);
    commands.end_pass();
  }
}

void Visor::copy(gpu::Commands& commands, gpu::Image& from, Vec2 low, Vec2 high, gpu::Image& to) {
  const VkFormat format = to.spec().format;
  commands.prepare(from, gpu::Use::sampled);
  commands.begin_pass(to, gpu::Load::discard);
  commands.bind(mirror_);
  commands.bind(binding::kSource, from);
  commands.push(MirrorData{{low, high}, format != VK_FORMAT_R8G8B8A8_SRGB && format != VK_FORMAT_B8G8R8A8_SRGB});
  commands.draw({0, 3});
  commands.end_pass();
}

}  // namespace neonhold::xr
