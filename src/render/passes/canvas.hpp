#pragma once

#include <optional>

#include "gpu/commands.hpp"

namespace neonhold::render {

inline constexpr VkFormat kLightFormat = VK_FORMAT_R16G16B16A16_SFLOAT;

/// Linear HDR colour with depth, and the pass that resolves its samples.
class Canvas {
 public:
  Canvas(const gpu::Device& device, gpu::Size size, std::uint32_t eyes, bool multisampled);

  /// The caller must cover every pixel.
  void begin(gpu::Commands& commands);
  /// Leaves the picture ready to sample.
  void end(gpu::Commands& commands, gpu::DrawPipeline& resolve);
  [[nodiscard]] const gpu::Image& picture() const { return picture_; }

 private:
  gpu::Image picture_;
  gpu::Image depth_;
  std::optional<gpu::Image> samples_;
};

}  // namespace neonhold::render
