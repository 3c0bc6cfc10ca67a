#pragma once

#include "gpu/commands.hpp"

namespace neonhold::render {

/// Adds the bloom, tone maps, encodes, dithers and lays the overlay on top.
class TonePass {
 public:
  TonePass();
  /// `bloom` holds its levels, or none. `overlay` may be null.
  void record(gpu::Commands& commands, const gpu::Image& picture, std::span<const gpu::Image> bloom,
              gpu::Image* overlay, gpu::Image& target);

 private:
  gpu::DrawPipeline pipeline_;
};

}  // namespace neonhold::render
