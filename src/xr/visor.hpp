#pragma once

#include <span>

#include "gpu/commands.hpp"
#include "render/camera.hpp"
#include "xr/comfort.hpp"
#include "xr/panel.hpp"

namespace neonhold::xr {

/// A flat thing in the world that nothing hides.
struct Sprite {
  enum class Shape : std::uint8_t { picture, beam, spot, diamond };  // As in sprite_shape.frag.

  Shape shape = Shape::picture;
  Panel panel;
  Vec3 color{1};  // sRGB.
  float alpha = 1;
  gpu::Image* picture = nullptr;  // sRGB values with premultiplied alpha.
  Vec2 low{0};                    // The part of it to show.
  Vec2 high{1};
};

/// What only a headset draws: the veil and the sprites over both eyes, and the left eye for the window.
class Visor {
 public:
  explicit Visor(const gpu::Device& device);

  /// One multiview pass over the finished picture.
  void draw(gpu::Commands& commands, const Camera& camera, const Veil& veil, std::span<const Sprite> sprites,
            gpu::Image& eyes);
  /// Keeps the middle of the left eye at this size, since the eyes are not ours once the frame has ended.
  void keep(gpu::Commands& commands, const Camera& camera, gpu::Image& eyes, gpu::Size size);
  /// Shows what was last kept, or black.
  void mirror(gpu::Commands& commands, gpu::Image& window);

 private:
  void copy(gpu::Commands& commands, gpu::Image& from, Vec2 low, Vec2 high, gpu::Image& to);

  const gpu::Device& device_;
  std::vector<gpu::Buffer> lenses_;  // For each frame in flight.
  std::size_t turn_ = 0;
  std::optional<gpu::Image> kept_;
  gpu::DrawPipeline veil_, picture_, shape_, mirror_;
};

}  // namespace neonhold::xr
