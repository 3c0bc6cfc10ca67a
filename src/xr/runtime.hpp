#pragma once

#include <memory>
#include <string>

#include "gpu/broker.hpp"

struct XrInstance_T;
struct XrDebugUtilsMessengerEXT_T;

namespace neonhold::xr {

/// The system's OpenXR runtime, with a headset. Give it to the gpu::Device as its broker; it must outlive that.
/// NEONHOLD_VALIDATE=1 runs OpenXR's validation layer, whose messages go to stderr after "openxr: ".
class Runtime final : public gpu::Broker {
 public:
  /// Throws UserError, which says what to do, if there is no runtime or no headset.
  Runtime();

  [[nodiscard]] VkInstance create_instance(const VkInstanceCreateInfo& info) const override;
  [[nodiscard]] VkPhysicalDevice physical_device(VkInstance vulkan) const override;
  [[nodiscard]] VkDevice create_device(VkPhysicalDevice physical, const VkDeviceCreateInfo& info) const override;

  [[nodiscard]] XrInstance_T* instance() const { return instance_.get(); }
  [[nodiscard]] std::uint64_t system() const { return system_; }

 private:
  std::shared_ptr<XrInstance_T> instance_;
  std::shared_ptr<XrDebugUtilsMessengerEXT_T> messenger_;
  std::uint64_t system_ = 0;
};

}  // namespace neonhold::xr
