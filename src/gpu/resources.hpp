#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "gpu/device.hpp"

namespace neonhold::gpu {

enum class Memory : std::uint8_t {
  device,    // Only the GPU reaches it.
  upload,    // The CPU writes it and never reads it.
  readback,  // The CPU reads what the GPU wrote.
};

/// Serves as a uniform, storage, index or copy buffer.
class Buffer {
 public:
  Buffer(const Device& device, std::size_t bytes, Memory memory);
  /// In the device's own memory, filled with `contents` before it returns.
  Buffer(const Device& device, std::span<const std::byte> contents);

  [[nodiscard]] VkBuffer handle() const { return buffer_.get(); }
  [[nodiscard]] std::size_t size() const { return size_; }
  /// The mapped, coherent contents. Not for Memory::device.
  template <class Item>
  [[nodiscard]] std::span<Item> as() const {
    return {static_cast<Item*>(mapped_), size_ / sizeof(Item)};
  }

 private:
  std::shared_ptr<VkBuffer_T> buffer_;
  std::size_t size_ = 0;
  void* mapped_ = nullptr;
};

struct Size {
  std::uint32_t width = 1;
  std::uint32_t height = 1;
  bool operator==(const Size&) const = default;
};

/// What an image is being used for, which decides its layout and what a barrier waits for.
enum class Use : std::uint8_t { none, color, depth, sampled, storage, copy_from, copy_to, present };

struct ImageSpec {
  Size size;
  VkFormat format = VK_FORMAT_R8G8B8A8_UNORM;
  std::uint32_t layers = 1;  // One for each eye.
  std::uint32_t depth = 1;   // Over 1 makes a volume.
  std::uint32_t samples = 1;
  bool operator==(const ImageSpec&) const = default;
};

/// A volume, which compute shaders write, or an array of layers, which passes draw into. Both can be sampled and
/// copied.
class Image {
 public:
  Image(const Device& device, const ImageSpec& spec);
  /// Wraps a swapchain's image, which stays its owner's.
  Image(const Device& device, const ImageSpec& spec, VkImage borrowed);
  Image(Image&&) = default;
  Image& operator=(Image&&) = default;

  [[nodiscard]] const ImageSpec& spec() const { return spec_; }
  [[nodiscard]] VkImage handle() const { return image_.get(); }
  [[nodiscard]] VkImageView view() const { return view_.get(); }
  [[nodiscard]] VkImageSubresourceRange range() const;

 private:
  friend class Commands;
  void create_view(const Device& device);

  ImageSpec spec_;
  std::shared_ptr<VkImage_T> image_;
  std::shared_ptr<VkImageView_T> view_;
  Use use_ = Use::none;  // As of the last command recorded.
};

/// Waits for the GPU and returns an image of four bytes a pixel: rows from the top, one layer after another.
std::vector<std::uint8_t> read_pixels(const Device& device, Image& image);

}  // namespace neonhold::gpu
