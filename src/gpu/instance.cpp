#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string_view>

#include "core/error.hpp"
#include "gpu/broker.hpp"
#include "gpu/handles.hpp"

namespace neonhold::gpu {
namespace {

vk::Bool32 report(vk::DebugUtilsMessageSeverityFlagBitsEXT /*severity*/, vk::DebugUtilsMessageTypeFlagsEXT /*types*/,
                  const vk::DebugUtilsMessengerCallbackDataEXT* data, void* count) {
  std::fprintf(stderr, "vulkan: %s\n", data->pMessage);
  ++*static_cast<std::atomic<int>*>(count);
  return vk::False;
}

vk::raii::DebugUtilsMessengerEXT make_messenger(Handles& handles) {
  using Severity = vk::DebugUtilsMessageSeverityFlagBitsEXT;
  using Type = vk::DebugUtilsMessageTypeFlagBitsEXT;
  return handles.instance.createDebugUtilsMessengerEXT({.messageSeverity = Severity::eWarning | Severity::eError,
                                                        .messageType = Type::eValidation,
                                                        .pfnUserCallback = report,
                                                        .pUserData = &handles.validation_messages});
}

void create_instance(Handles& handles, const DeviceOptions& options) {
  const bool validate = options.validate || validation_asked();
  const char* layer = "VK_LAYER_KHRONOS_validation";
  std::vector<const char*> extensions = options.instance_extensions;
  if (validate) {
    setenv("VK_ADD_LAYER_PATH", NEONHOLD_VULKAN_MANIFESTS "/explicit_layer.d", 0);
    setenv("VK_KHRONOS_VALIDATION_VALIDATE_SYNC", "true", 0);
    extensions.push_back(vk::EXTDebugUtilsExtensionName);
  }
  const vk::ApplicationInfo application{.pApplicationName = "Neonhold", .apiVersion = vk::ApiVersion13};
  const vk::InstanceCreateInfo info{.pApplicationInfo = &application,
                                    .enabledLayerCount = validate ? 1U : 0U,
                                    .ppEnabledLayerNames = &layer,
                                    .enabledExtensionCount = std::uint32_t(extensions.size()),
                                    .ppEnabledExtensionNames = extensions.data()};
  handles.instance = options.broker != nullptr
                         ? vk::raii::Instance(handles.context, options.broker->create_instance(info))
                         : handles.context.createInstance(info);
  if (validate) handles.messenger = make_messenger(handles);
}

std::optional<std::uint32_t> find_queue_family(const Handles& handles, const vk::raii::PhysicalDevice& physical) {
  constexpr auto kNeeded = vk::QueueFlagBits::eGraphics | vk::QueueFlagBits::eCompute;
  const auto families = physical.getQueueFamilyProperties();
  for (std::uint32_t family = 0; family < families.size(); ++family) {
    if ((families[family].queueFlags & kNeeded) != kNeeded) continue;
    if (!*handles.surface || physical.getSurfaceSupportKHR(family, handles.surface)) return family;
  }
  return std::nullopt;
}

bool will_do(const Handles& handles, const vk::raii::PhysicalDevice& physical) {
  const auto offered = physical.enumerateDeviceExtensionProperties();
  const auto is_offered = [&](std::string_view name) {
    return std::ranges::any_of(offered, [&](const auto& extension) { return name == extension.extensionName.data(); });
  };
  return physical.getProperties().apiVersion >= vk::ApiVersion13 &&
         std::ranges::all_of(device_extensions(handles), is_offered) && find_queue_family(handles, physical);
}

int merit(const vk::raii::PhysicalDevice& physical) {
  switch (physical.getProperties().deviceType) {
    case vk::PhysicalDeviceType::eDiscreteGpu: return 3;
    case vk::PhysicalDeviceType::eIntegratedGpu: return 2;
    case vk::PhysicalDeviceType::eCpu: return 0;
    default: return 1;
  }
}

bool choose_device(Handles& handles, const DeviceOptions& options) {
  auto devices = handles.instance.enumeratePhysicalDevices();
  if (options.broker != nullptr) devices = {{handles.instance, options.broker->physical_device(*handles.instance)}};
  if (options.make_surface) handles.surface = {handles.instance, options.make_surface(*handles.instance)};
  std::erase_if(devices, [&](const auto& physical) { return !will_do(handles, physical); });
  if (devices.empty()) return false;
  handles.physical = *std::ranges::max_element(devices, {}, merit);
  handles.queue_family = *find_queue_family(handles, handles.physical);
  return true;
}

bool try_drivers(Handles& handles, const DeviceOptions& options) {
  handles.surface.clear();
  handles.messenger.clear();
  try {
    create_instance(handles, options);
    return choose_device(handles, options);
  } catch (const vk::LayerNotPresentError&) {
    throw UserError("Vulkan's validation layer was asked for, but cannot be loaded");
  } catch (const vk::SystemError&) {
    return false;  // The loader has several ways to say that it found no driver or device.
  }
}

}  // namespace

bool validation_asked() {
  const char* setting = std::getenv("NEONHOLD_VALIDATE");
  return setting != nullptr && std::string_view(setting) == "1";
}

std::vector<const char*> device_extensions(const Handles& handles) {
  std::vector<const char*> extensions{vk::KHRPushDescriptorExtensionName};
  if (*handles.surface) extensions.push_back(vk::KHRSwapchainExtensionName);
  return extensions;
}

void open_instance(Handles& handles, const DeviceOptions& options) {
  if (try_drivers(handles, options)) return;
  if (options.software_fallback && std::getenv("VK_DRIVER_FILES") == nullptr &&
      std::getenv("VK_ICD_FILENAMES") == nullptr) {
    setenv("VK_DRIVER_FILES", NEONHOLD_VULKAN_MANIFESTS "/icd.d/lvp_icd.x86_64.json", 1);
    if (try_drivers(handles, options)) return;
  }
  throw UserError("no Vulkan device found: install a graphics driver with Vulkan 1.3");
}

}  // namespace neonhold::gpu
