#pragma once

#include <vulkan/vulkan_core.h>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace neonhold::gpu {

class Broker;
class Commands;
struct Handles;

/// The defaults give a device with no window, for captures and compute.
struct DeviceOptions {
  std::vector<const char*> instance_extensions;
  /// Makes the window's surface, which the device then owns and can present to.
  std::function<VkSurfaceKHR(VkInstance)> make_surface;
  /// Runs the validation layer, as NEONHOLD_VALIDATE=1 does. Each message goes to stderr after "vulkan: ".
  bool validate = false;
  /// With no other driver, loads the toolchain's software one, unless VK_DRIVER_FILES names others.
  bool software_fallback = true;
  const Broker* broker = nullptr;
};

/// The best Vulkan 1.3 device, with one queue for graphics, compute and presenting. It outlives all that is made on it.
class Device {
 public:
  /// Throws UserError if there is none.
  explicit Device(const DeviceOptions& options = {});
  ~Device();

  /// The Vulkan objects themselves. Include "gpu/handles.hpp" to use them.
  [[nodiscard]] const Handles& handles() const { return *handles_; }
  [[nodiscard]] std::string name() const;
  /// It runs on the processor.
  [[nodiscard]] bool software() const;
  [[nodiscard]] int validation_messages() const;

  /// Records, submits and waits.
  void run(const std::function<void(Commands&)>& record) const;
  void wait_idle() const;

 private:
  std::unique_ptr<Handles> handles_;
};

}  // namespace neonhold::gpu
