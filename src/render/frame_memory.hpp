#pragma once

#include <array>
#include <span>
#include <vector>

#include "render/renderer.hpp"

namespace neonhold::render {

/// Items that one draw call reads, one for each instance.
struct Batch {
  gpu::Slice items;
  std::uint32_t count = 0;
};

/// Holds what the CPU hands the GPU for one frame, and grows to fit.
class FrameMemory {
 public:
  explicit FrameMemory(const gpu::Device& device) : device_(device) {}

  /// Takes back the memory of the frame kFramesInFlight ago.
  void next_frame();

  template <class Item>
  Batch put_all(const std::vector<Item>& items) {
    return {put_bytes(std::as_bytes(std::span(items))), static_cast<std::uint32_t>(items.size())};
  }
  template <class Item>
  gpu::Slice put(const Item& item) {
    return put_bytes(std::as_bytes(std::span(&item, 1)));
  }

 private:
  gpu::Slice put_bytes(std::span<const std::byte> bytes);

  const gpu::Device& device_;
  std::array<std::vector<gpu::Buffer>, kFramesInFlight> frames_;  // Each one's last buffer is being filled.
  std::size_t frame_ = 0;
  std::size_t used_ = 0;
};

}  // namespace neonhold::render
