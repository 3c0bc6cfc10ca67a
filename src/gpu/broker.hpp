#pragma once

#include <vulkan/vulkan_core.h>

namespace neonhold::gpu {

/// Makes the instance and the device in place of Vulkan's loader, as a VR runtime must. It throws if it cannot.
class Broker {
 public:
  virtual ~Broker() = default;

  [[nodiscard]] virtual VkInstance create_instance(const VkInstanceCreateInfo& info) const = 0;
  /// The only one that may be used.
  [[nodiscard]] virtual VkPhysicalDevice physical_device(VkInstance instance) const = 0;
  [[nodiscard]] virtual VkDevice create_device(VkPhysicalDevice physical, const VkDeviceCreateInfo& info) const = 0;
};

/// Whether NEONHOLD_VALIDATE=1 asks for the validation layers.
bool validation_asked();

}  // namespace neonhold::gpu
