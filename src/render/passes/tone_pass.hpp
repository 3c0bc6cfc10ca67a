#pragma once

#include <limits>

#include "gpu/commands.hpp"

namespace neonhold::render {

/// What one camera remembers of how bright each region of its picture has been.
struct FlashHistory {
  FlashHistory(const gpu::Device& device, std::uint32_t eyes);

  /// Moves on to the frame at `time`, in seconds. After a pause or a jump in time, or when not `wanted`, it forgets.
  void advance(float time, bool wanted);

  gpu::Image meter, last, next;
  float last_time = std::numeric_limits<float>::infinity();
  float elapsed = 0;  // s, or 0 when `last` means nothing.
};

/// Adds the bloom, tone maps, holds back repeated flashes, encodes, dithers and lays the overlay on top.
class TonePass {
 public:
  TonePass();
  /// `bloom` holds its levels, or none. `overlay` may be null.
  void record(gpu::Commands& commands, const gpu::Image& picture, std::span<const gpu::Image> bloom,
              FlashHistory& flashes, gpu::Image* overlay, gpu::Image& target);

 private:
  gpu::DrawPipeline meter_, guard_, tone_;
};

}  // namespace neonhold::render
