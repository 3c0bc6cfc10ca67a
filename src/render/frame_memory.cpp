#include "render/frame_memory.hpp"

#include <algorithm>

namespace neonhold::render {
namespace {

constexpr std::size_t kAlignment = 256;
constexpr std::size_t kFirstBytes = 1 << 20;

}  // namespace

void FrameMemory::next_frame() {
  frame_ = (frame_ + 1) % frames_.size();
  used_ = 0;
  std::vector<gpu::Buffer>& buffers = frames_[frame_];
  if (buffers.size() > 1) buffers.erase(buffers.begin(), buffers.end() - 1);
}

std::pair<gpu::Slice, std::byte*> FrameMemory::take(std::size_t bytes) {
  const std::size_t size = (bytes / kAlignment + 1) * kAlignment;
  std::vector<gpu::Buffer>& buffers = frames_[frame_];
  if (buffers.empty() || used_ + size > buffers.back().size()) {
    buffers.emplace_back(device_, std::max(kFirstBytes, 2 * (used_ + size)), gpu::Memory::upload);
    used_ = 0;
  }
  const std::size_t offset = std::exchange(used_, used_ + size);
  return {{buffers.back().handle(), offset, size}, &buffers.back().as<std::byte>()[offset]};
}

gpu::Slice FrameMemory::put_bytes(std::span<const std::byte> bytes) {
  const auto [slice, place] = take(bytes.size());
  std::ranges::copy(bytes, place);
  return slice;
}

}  // namespace neonhold::render
