#pragma once

#include <atomic>
#include <memory>
#include <vulkan/vulkan_raii.hpp>

#include "gpu/device.hpp"

struct VmaAllocator_T;

// Slow to compile: include it only in files that call Vulkan themselves. Its structs take designated initialisers.
namespace neonhold::gpu {

struct Handles {
  std::atomic<int> validation_messages = 0;
  vk::raii::Context context;
  vk::raii::Instance instance{nullptr};
  vk::raii::DebugUtilsMessengerEXT messenger{nullptr};
  vk::raii::SurfaceKHR surface{nullptr};  // Null with no window.
  vk::raii::PhysicalDevice physical{nullptr};
  std::uint32_t queue_family = 0;
  vk::raii::Device device{nullptr};
  vk::raii::Queue queue{nullptr};
  std::shared_ptr<VmaAllocator_T> allocator;
  vk::raii::Sampler sampler{nullptr};  // Linear and clamped.
  vk::raii::DescriptorSetLayout set_layout{nullptr};
  vk::raii::PipelineLayout pipeline_layout{nullptr};  // Shared by every pipeline: see kBindings.
};

/// Fills in `handles` up to its queue family. Throws UserError if no driver offers a device that will do.
void open_instance(Handles& handles, const DeviceOptions& options);

/// What the device is asked for.
std::vector<const char*> device_extensions(const Handles& handles);

}  // namespace neonhold::gpu
