#pragma once

#include <optional>

#include "gpu/commands.hpp"
#include "ui/easel.hpp"

namespace neonhold {

/// Draws the interface into an image of its own: sRGB values with premultiplied alpha. Only one can exist at a time.
class Overlay {
 public:
  /// The GPU may be working on `frames_in_flight` of its pictures at once.
  Overlay(const gpu::Device& device, std::uint32_t frames_in_flight);
  ~Overlay();
  Overlay(const Overlay&) = delete;
  Overlay& operator=(const Overlay&) = delete;

  /// Records one pass. A change of size waits for the GPU.
  gpu::Image& draw(gpu::Commands& commands, gpu::Size size, const Painting& painting);

 private:
  const gpu::Device& device_;
  Easel easel_;
  std::optional<gpu::Image> image_;
};

}  // namespace neonhold
