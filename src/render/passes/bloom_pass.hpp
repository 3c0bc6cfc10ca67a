#pragma once

#include <vector>

#include "gpu/commands.hpp"

namespace neonhold::render {

/// Each half the size of the last, down to about 1/128 of 1080p, so that bloom reaches as far at any size.
std::vector<gpu::Image> make_bloom_levels(const gpu::Device& device, gpu::Size picture, std::uint32_t eyes);

class BloomPass {
 public:
  BloomPass();
  /// Leaves the blurred picture in the first level, ready to sample.
  void record(gpu::Commands& commands, const gpu::Image& picture, std::vector<gpu::Image>& levels);

 private:
  gpu::DrawPipeline down_, up_;
};

}  // namespace neonhold::render
