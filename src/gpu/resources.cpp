#include "gpu/resources.hpp"

#include <algorithm>

#include "gpu/commands.hpp"
#include "gpu/handles.hpp"
#include "gpu/memory.hpp"

namespace neonhold::gpu {
namespace {

constexpr std::size_t kMinBufferBytes = 256;  // Vulkan has no empty buffers.

VmaAllocationCreateInfo allocation_for(Memory memory) {
  if (memory == Memory::device) return {.usage = VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE};
  const VmaAllocationCreateFlags access = memory == Memory::upload
                                              ? VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT
                                              : VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT;
  return {.flags = access | VMA_ALLOCATION_CREATE_MAPPED_BIT,
          .usage = VMA_MEMORY_USAGE_AUTO,
          .requiredFlags = VK_MEMORY_PROPERTY_HOST_COHERENT_BIT};
}

bool holds_depth(const ImageSpec& spec) { return spec.format == VK_FORMAT_D32_SFLOAT; }

VkImageUsageFlags usage_for(const ImageSpec& spec) {
  if (holds_depth(spec)) return VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
  return VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT |
         (spec.depth > 1 ? VK_IMAGE_USAGE_STORAGE_BIT : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
}

}  // namespace

Buffer::Buffer(const Device& device, std::size_t bytes, Memory memory) : size_(bytes) {
  const VkBufferCreateInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                                .size = std::max(bytes, kMinBufferBytes),
                                .usage = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
                                         VK_BUFFER_USAGE_INDEX_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_SRC_BIT |
                                         VK_BUFFER_USAGE_TRANSFER_DST_BIT};
  const VmaAllocationCreateInfo wanted = allocation_for(memory);
  VmaAllocator allocator = device.handles().allocator.get();
  VkBuffer buffer = nullptr;
  VmaAllocation allocation = nullptr;
  VmaAllocationInfo placed{};
  vk::detail::resultCheck(vk::Result(vmaCreateBuffer(allocator, &info, &wanted, &buffer, &allocation, &placed)),
                          "vmaCreateBuffer");
  buffer_ = {buffer, [=](VkBuffer done) { vmaDestroyBuffer(allocator, done, allocation); }};
  mapped_ = placed.pMappedData;
}

Buffer::Buffer(const Device& device, std::span<const std::byte> contents)
    : Buffer(device, contents.size(), Memory::device) {
  if (contents.empty()) return;
  const Buffer staging(device, contents.size(), Memory::upload);
  std::ranges::copy(contents, staging.as<std::byte>().begin());
  device.run([&](Commands& commands) { commands.copy(staging, *this, contents.size()); });
}

Image::Image(const Device& device, const ImageSpec& spec) : spec_(spec) {
  const VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                               .imageType = spec.depth > 1 ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D,
                               .format = spec.format,
                               .extent = {spec.size.width, spec.size.height, spec.depth},
                               .mipLevels = 1,
                               .arrayLayers = spec.layers,
                               .samples = VkSampleCountFlagBits(spec.samples),
                               .usage = usage_for(spec)};
  const VmaAllocationCreateInfo wanted = allocation_for(Memory::device);
  VmaAllocator allocator = device.handles().allocator.get();
  VkImage image = nullptr;
  VmaAllocation allocation = nullptr;
  vk::detail::resultCheck(vk::Result(vmaCreateImage(allocator, &info, &wanted, &image, &allocation, nullptr)),
                          "vmaCreateImage");
  image_ = {image, [=](VkImage done) { vmaDestroyImage(allocator, done, allocation); }};
  create_view(device);
}

Image::Image(const Device& device, const ImageSpec& spec, VkImage borrowed)
    : spec_(spec), image_(borrowed, [](VkImage /*not_ours*/) {}) {
  create_view(device);
}

VkImageSubresourceRange Image::range() const {
  const VkImageAspectFlags aspect = holds_depth(spec_) ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
  return {aspect, 0, 1, 0, spec_.layers};
}

void Image::create_view(const Device& device) {
  vk::ImageViewCreateInfo info{.image = handle(),
                               .viewType = spec_.depth > 1 ? vk::ImageViewType::e3D : vk::ImageViewType::e2DArray,
                               .format = vk::Format(spec_.format)};
  info.subresourceRange = range();
  const auto owner = std::make_shared<vk::raii::ImageView>(device.handles().device, info);
  view_ = {owner, static_cast<VkImageView>(**owner)};
}

std::vector<std::uint8_t> read_pixels(const Device& device, Image& image) {
  const ImageSpec& spec = image.spec();
  const Buffer pixels(device, std::size_t{4} * spec.size.width * spec.size.height * spec.layers, Memory::readback);
  device.run([&](Commands& commands) { commands.copy(image, pixels); });
  return {std::from_range, pixels.as<std::uint8_t>()};
}

}  // namespace neonhold::gpu
