#include "xr/eye_images.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "xr/runtime.hpp"

namespace neonhold::xr {
namespace {

gpu::Size choose_size(const Runtime& runtime, float resolution) {
  const auto views = enumerate(
      "describing the eyes", XrViewConfigurationView{.type = XR_TYPE_VIEW_CONFIGURATION_VIEW}, [&](auto... rest) {
        return xrEnumerateViewConfigurationViews(runtime.instance(), runtime.system(),
                                                 XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO, rest...);
      });
  const auto scaled = [&](std::uint32_t wanted, std::uint32_t most) {
    return std::clamp(static_cast<std::uint32_t>(static_cast<float>(wanted) * resolution), 1U, most);
  };
  const XrViewConfigurationView& view = views.at(0);
  return {scaled(view.recommendedImageRectWidth, view.maxImageRectWidth),
          scaled(view.recommendedImageRectHeight, view.maxImageRectHeight)};
}

VkFormat choose_format(XrSession session) {
  const auto offered = enumerate("listing picture formats", std::int64_t{},
                                 [&](auto... rest) { return xrEnumerateSwapchainFormats(session, rest...); });
  for (const std::int64_t format : offered) {
    if (format == VK_FORMAT_R8G8B8A8_SRGB || format == VK_FORMAT_B8G8R8A8_SRGB) return static_cast<VkFormat>(format);
  }
  throw UserError("the VR runtime offers no 8-bit sRGB picture format");
}

Owned<XrSwapchain> create_swapchain(XrSession session, const gpu::ImageSpec& spec) {
  const XrSwapchainCreateInfo info{
      .type = XR_TYPE_SWAPCHAIN_CREATE_INFO,
      .usageFlags = XR_SWAPCHAIN_USAGE_COLOR_ATTACHMENT_BIT | XR_SWAPCHAIN_USAGE_SAMPLED_BIT,
      .format = spec.format,
      .sampleCount = 1,
      .width = spec.size.width,
      .height = spec.size.height,
      .faceCount = 1,
      .arraySize = spec.layers,
      .mipCount = 1};
  return make("making the eyes' images", xrDestroySwapchain,
              [&](auto made) { return xrCreateSwapchain(session, &info, made); });
}

}  // namespace

EyeImages::EyeImages(const Runtime& runtime, XrSession session, const gpu::Device& device, float resolution)
    : device_(device),
      spec_{.size = choose_size(runtime, resolution), .format = choose_format(session), .layers = 2},
      swapchain_(create_swapchain(session, spec_)) {
  const auto list = [&](std::uint32_t room, std::uint32_t* count, XrSwapchainImageVulkan2KHR* images) {
    return xrEnumerateSwapchainImages(swapchain_.get(), room, count,
                                      reinterpret_cast<XrSwapchainImageBaseHeader*>(images));
  };
  const XrSwapchainImageVulkan2KHR blank{.type = XR_TYPE_SWAPCHAIN_IMAGE_VULKAN2_KHR};
  for (const auto& image : enumerate("listing the eyes' images", blank, list)) {
    images_.emplace_back(device, spec_, image.image);
  }
}

EyeImages::~EyeImages() { device_.wait_idle(); }

gpu::Image& EyeImages::acquire() {
  const XrSwapchainImageAcquireInfo acquire{.type = XR_TYPE_SWAPCHAIN_IMAGE_ACQUIRE_INFO};
  const XrSwapchainImageWaitInfo wait{.type = XR_TYPE_SWAPCHAIN_IMAGE_WAIT_INFO, .timeout = XR_INFINITE_DURATION};
  std::uint32_t index = 0;
  check(xrAcquireSwapchainImage(swapchain_.get(), &acquire, &index), "handing out an image");
  check(xrWaitSwapchainImage(swapchain_.get(), &wait), "waiting for an image");
  return images_.at(index);
}

void EyeImages::release() const {
  const XrSwapchainImageReleaseInfo info{.type = XR_TYPE_SWAPCHAIN_IMAGE_RELEASE_INFO};
  check(xrReleaseSwapchainImage(swapchain_.get(), &info), "taking back an image");
}

XrSwapchainSubImage EyeImages::part(std::uint32_t eye) const {
  return {swapchain_.get(), {.extent = {std::int32_t(spec_.size.width), std::int32_t(spec_.size.height)}}, eye};
}

}  // namespace neonhold::xr
