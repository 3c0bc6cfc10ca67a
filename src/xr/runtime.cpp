#include "xr/runtime.hpp"

#include <openxr/openxr_reflection.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <format>

#include "core/error.hpp"
#include "xr/openxr.hpp"

namespace neonhold::xr {
namespace {

std::string name_of(XrResult result) {
#define NEONHOLD_NAME(name, value) \
  case name: return #name;
  switch (result) {
    XR_LIST_ENUM_XrResult(NEONHOLD_NAME);
    default: return std::to_string(result);
  }
#undef NEONHOLD_NAME
}

/// Discards stderr while it lives. The loader and the runtimes print pages when they fail, and one line is promised.
class Hush {
 public:
  Hush() : kept_(dup(STDERR_FILENO)), sink_(std::tmpfile(), &close_file) {
    if (sink_) dup2(fileno(sink_.get()), STDERR_FILENO);
  }
  ~Hush() {
    dup2(kept_, STDERR_FILENO);
    close(kept_);
  }
  Hush(const Hush&) = delete;
  Hush& operator=(const Hush&) = delete;

 private:
  static void close_file(std::FILE* file) { std::fclose(file); }

  int kept_;
  std::unique_ptr<std::FILE, void (*)(std::FILE*)> sink_;
};

template <class Function>
Function find_function(XrInstance instance, const char* name) {
  PFN_xrVoidFunction function = nullptr;
  check(xrGetInstanceProcAddr(instance, name, &function), std::format("looking for {}", name));
  return reinterpret_cast<Function>(function);
}

std::string advice_for(XrResult result) {
  switch (result) {
    case XR_ERROR_API_LAYER_NOT_PRESENT: return "OpenXR's validation layer was asked for, but is not installed";
    case XR_ERROR_EXTENSION_NOT_PRESENT:
      return "the VR runtime lacks XR_KHR_vulkan_enable2: update it, or make SteamVR, Monado or WiVRn the active one";
    default: return "no VR runtime answers: start SteamVR, Monado or WiVRn, and make it the active OpenXR runtime";
  }
}

std::shared_ptr<XrInstance_T> connect(bool validate) {
  const char* layer = "XR_APILAYER_LUNARG_core_validation";
  const std::array extensions{XR_KHR_VULKAN_ENABLE2_EXTENSION_NAME, XR_EXT_DEBUG_UTILS_EXTENSION_NAME};
  const XrInstanceCreateInfo info{
      .type = XR_TYPE_INSTANCE_CREATE_INFO,
      .applicationInfo = {.applicationName = "Neonhold", .apiVersion = XR_MAKE_VERSION(1, 0, 0)},
      .enabledApiLayerCount = validate ? 1U : 0U,
      .enabledApiLayerNames = &layer,
      .enabledExtensionCount = validate ? 2U : 1U,
      .enabledExtensionNames = extensions.data()};
  XrInstance instance = XR_NULL_HANDLE;
  const XrResult result = xrCreateInstance(&info, &instance);
  if (XR_FAILED(result)) throw UserError(advice_for(result));
  return {instance, xrDestroyInstance};
}

XrBool32 report(XrDebugUtilsMessageSeverityFlagsEXT /*severity*/, XrDebugUtilsMessageTypeFlagsEXT /*types*/,
                const XrDebugUtilsMessengerCallbackDataEXT* data, void* /*user*/) {
  std::fprintf(stderr, "openxr: %s: %s\n", data->functionName, data->message);
  return XR_FALSE;
}

std::shared_ptr<XrDebugUtilsMessengerEXT_T> make_messenger(XrInstance instance) {
  const XrDebugUtilsMessengerCreateInfoEXT info{.type = XR_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
                                                .messageSeverities = XR_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT |
                                                                     XR_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
                                                .messageTypes = XR_DEBUG_UTILS_MESSAGE_TYPE_GENERAL_BIT_EXT |
                                                                XR_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT |
                                                                XR_DEBUG_UTILS_MESSAGE_TYPE_CONFORMANCE_BIT_EXT,
                                                .userCallback = report};
  const auto create = find_function<PFN_xrCreateDebugUtilsMessengerEXT>(instance, "xrCreateDebugUtilsMessengerEXT");
  const auto destroy = find_function<PFN_xrDestroyDebugUtilsMessengerEXT>(instance, "xrDestroyDebugUtilsMessengerEXT");
  return make("listening to the validation layer", destroy, [&](auto made) { return create(instance, &info, made); });
}

XrSystemId find_headset(XrInstance instance) {
  const XrSystemGetInfo info{.type = XR_TYPE_SYSTEM_GET_INFO, .formFactor = XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY};
  XrSystemId system = XR_NULL_SYSTEM_ID;
  if (XR_FAILED(xrGetSystem(instance, &info, &system))) {
    throw UserError("no headset found: connect it, switch it on, and wait until the VR runtime shows it");
  }
  return system;
}

void check_made(XrResult result, VkResult made, std::string_view doing) {
  check(result, doing);
  if (made == VK_SUCCESS) return;
  throw UserError(
      std::format("VR needs a graphics driver with Vulkan 1.3 (error {} while {})", static_cast<int>(made), doing));
}

}  // namespace

void check(XrResult result, std::string_view doing) {
  if (XR_SUCCEEDED(result)) return;
  throw UserError(
      std::format("the VR runtime failed while {} ({}): restart it, then the game", doing, name_of(result)));
}

Pose pose_of(const XrPosef& pose) {
  const auto& [turn, at] = pose;
  return {{at.x, at.y, at.z}, glm::normalize(Quat(turn.w, turn.x, turn.y, turn.z))};
}

std::optional<Pose> locate(XrSpace space, XrSpace room, XrTime time) {
  constexpr XrSpaceLocationFlags kValid =
      XR_SPACE_LOCATION_POSITION_VALID_BIT | XR_SPACE_LOCATION_ORIENTATION_VALID_BIT;
  XrSpaceLocation location{.type = XR_TYPE_SPACE_LOCATION};
  check(xrLocateSpace(space, room, time, &location), "tracking");
  if ((location.locationFlags & kValid) != kValid) return std::nullopt;
  const Pose pose = pose_of(location.pose);
  return std::isfinite(length_squared(pose.position) + pose.rotation.w) ? std::optional(pose) : std::nullopt;
}

Runtime::Runtime() {
  const bool validate = gpu::validation_asked();
  std::optional<Hush> hush;
  if (!validate) hush.emplace();
  std::shared_ptr<XrInstance_T> connected = connect(validate);
  system_ = find_headset(connected.get());
  instance_ = std::move(connected);
  if (validate) messenger_ = make_messenger(instance());
}

VkInstance Runtime::create_instance(const VkInstanceCreateInfo& info) const {
  // A session is refused unless this was asked. Its highest version is only the highest that the runtime was tried on.
  XrGraphicsRequirementsVulkan2KHR needs{.type = XR_TYPE_GRAPHICS_REQUIREMENTS_VULKAN2_KHR};
  const auto ask =
      find_function<PFN_xrGetVulkanGraphicsRequirements2KHR>(instance(), "xrGetVulkanGraphicsRequirements2KHR");
  check(ask(instance(), system_, &needs), "saying what it needs of Vulkan");

  const XrVulkanInstanceCreateInfoKHR wrapped{.type = XR_TYPE_VULKAN_INSTANCE_CREATE_INFO_KHR,
                                              .systemId = system_,
                                              .pfnGetInstanceProcAddr = vkGetInstanceProcAddr,
                                              .vulkanCreateInfo = &info};
  VkInstance made = nullptr;
  VkResult outcome = VK_SUCCESS;
  const auto create = find_function<PFN_xrCreateVulkanInstanceKHR>(instance(), "xrCreateVulkanInstanceKHR");
  const XrResult result = create(instance(), &wrapped, &made, &outcome);
  check_made(result, outcome, "starting Vulkan");
  return made;
}

VkPhysicalDevice Runtime::physical_device(VkInstance vulkan) const {
  const XrVulkanGraphicsDeviceGetInfoKHR info{
      .type = XR_TYPE_VULKAN_GRAPHICS_DEVICE_GET_INFO_KHR, .systemId = system_, .vulkanInstance = vulkan};
  VkPhysicalDevice physical = nullptr;
  const auto ask = find_function<PFN_xrGetVulkanGraphicsDevice2KHR>(instance(), "xrGetVulkanGraphicsDevice2KHR");
  check(ask(instance(), &info, &physical), "finding the headset's graphics card");
  return physical;
}

VkDevice Runtime::create_device(VkPhysicalDevice physical, const VkDeviceCreateInfo& info) const {
  const XrVulkanDeviceCreateInfoKHR wrapped{.type = XR_TYPE_VULKAN_DEVICE_CREATE_INFO_KHR,
                                            .systemId = system_,
                                            .pfnGetInstanceProcAddr = vkGetInstanceProcAddr,
                                            .vulkanPhysicalDevice = physical,
                                            .vulkanCreateInfo = &info};
  VkDevice made = nullptr;
  VkResult outcome = VK_SUCCESS;
  const auto create = find_function<PFN_xrCreateVulkanDeviceKHR>(instance(), "xrCreateVulkanDeviceKHR");
  const XrResult result = create(instance(), &wrapped, &made, &outcome);
  check_made(result, outcome, "opening the graphics card");
  return made;
}

}  // namespace neonhold::xr
