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

/// A batch that is written straight into the GPU's memory, in order.
template <class Item>
struct GrowingBatch {
  Batch batch;
  Item* items = nullptr;

  void add(const Item& item) { items[batch.count++] = item; }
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
  template <class Item>
  GrowingBatch<Item> make_room(std::size_t most) {
    const auto [slice, bytes] = take(most * sizeof(Item));
    return {{slice}, reinterpret_cast<Item*>(bytes)};
  }

 private:
  std::pair<gpu::Slice, std::byte*> take(std::size_t bytes);
  gpu::Slice put_bytes(std::span<const std::byte> bytes);

  const gpu::Device& device_;
  std::array<std::vector<gpu::Buffer>, kFramesInFlight> frames_;  // Each one's last buffer is being filled.
  std::size_t frame_ = 0;
  std::size_t used_ = 0;
};

}  // namespace neonhold::render
