#include "app/swapchain.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "gpu/handles.hpp"

namespace neonhold {
namespace {

constexpr std::uint64_t kPatience = 100'000'000;  // ns. A hidden window may never get an image, yet must hear events.

vk::SurfaceFormatKHR choose_format(const gpu::Handles& handles) {
  const auto offered = handles.physical.getSurfaceFormatsKHR(handles.surface);
  using enum vk::Format;
  for (const vk::Format format : {eB8G8R8A8Unorm, eR8G8B8A8Unorm, eB8G8R8A8Srgb, eR8G8B8A8Srgb}) {
    const vk::SurfaceFormatKHR wanted{format, vk::ColorSpaceKHR::eSrgbNonlinear};
    if (std::ranges::contains(offered, wanted)) return wanted;
  }
  throw UserError("the display offers no 8-bit sRGB picture format");
}

vk::PresentModeKHR choose_pace(const gpu::Handles& handles, bool vsync) {
  const auto offered = handles.physical.getSurfacePresentModesKHR(handles.surface);
  for (const auto mode : {vk::PresentModeKHR::eMailbox, vk::PresentModeKHR::eImmediate}) {
    if (!vsync && std::ranges::contains(offered, mode)) return mode;
  }
  return vk::PresentModeKHR::eFifo;
}

vk::SwapchainCreateInfoKHR describe(const gpu::Handles& handles, gpu::Size size, bool vsync) {
  const vk::SurfaceFormatKHR format = choose_format(handles);
  const vk::PresentModeKHR pace = choose_pace(handles, vsync);
  const vk::SurfaceCapabilitiesKHR limits = handles.physical.getSurfaceCapabilitiesKHR(handles.surface);
  const std::uint32_t images = std::max(limits.minImageCount, vsync ? 2U : 3U);  // Each one queued is a frame of lag.
  return {.surface = handles.surface,
          .minImageCount = limits.maxImageCount == 0 ? images : std::min(images, limits.maxImageCount),
          .imageFormat = format.format,
          .imageColorSpace = format.colorSpace,
          .imageExtent = {std::clamp(size.width, limits.minImageExtent.width, limits.maxImageExtent.width),
                          std::clamp(size.height, limits.minImageExtent.height, limits.maxImageExtent.height)},
          .imageArrayLayers = 1,
          .imageUsage = vk::ImageUsageFlagBits::eColorAttachment,
          .preTransform = limits.currentTransform,
          .presentMode = pace,
          .clipped = vk::True};
}

/// Returns whether the call did its work. `stale` is set if the swapchain no longer fits the window.
bool check(VkResult result, bool& stale) {
  if (result == VK_SUBOPTIMAL_KHR || result == VK_ERROR_OUT_OF_DATE_KHR) {
    stale = true;
  } else if (result < 0) {
    throw UserError("the window or the graphics device was lost (Vulkan error " + std::to_string(result) + ")");
  }
  return result == VK_SUCCESS || result == VK_SUBOPTIMAL_KHR;
}

}  // namespace

struct Swapchain::Chain {
  Chain(const gpu::Device& device, const vk::SwapchainCreateInfoKHR& info, std::size_t frames_in_flight)
      : swapchain(device.handles().device, info) {
    const gpu::ImageSpec spec{{info.imageExtent.width, info.imageExtent.height}, VkFormat(info.imageFormat)};
    for (const VkImage image : swapchain.getImages()) {
      images.emplace_back(device, spec, image);
      drawn.push_back(device.handles().device.createSemaphore({}));
    }
    while (acquired.size() < frames_in_flight) acquired.push_back(device.handles().device.createSemaphore({}));
  }

  std::vector<vk::raii::Semaphore> acquired;  // For each frame in flight.
  std::vector<vk::raii::Semaphore> drawn;     // For each image.
  vk::raii::SwapchainKHR swapchain;
  std::vector<gpu::Image> images;
  std::uint32_t current = 0;
  gpu::Size window_size;
  bool vsync = true;
  bool stale = false;
};

Swapchain::Swapchain(const gpu::Device& device, std::size_t frames_in_flight) : device_(device) {
  while (commands_.size() < frames_in_flight) commands_.emplace_back(device);
}

Swapchain::~Swapchain() { device_.wait_idle(); }

std::optional<Swapchain::Frame> Swapchain::begin_frame(gpu::Size window_size, bool vsync) {
  if (!chain_ || chain_->stale || chain_->window_size != window_size || chain_->vsync != vsync) {
    device_.wait_idle();
    vk::SwapchainCreateInfoKHR info = describe(device_.handles(), window_size, vsync);
    if (info.imageExtent.width == 0 || info.imageExtent.height == 0) return std::nullopt;
    if (chain_) info.oldSwapchain = chain_->swapchain;
    chain_ = std::make_unique<Chain>(device_, info, commands_.size());
    chain_->window_size = window_size;
    chain_->vsync = vsync;
  }
  gpu::Commands& commands = commands_[turn_];
  commands.wait();
  if (!acquire()) return std::nullopt;
  Frame frame{commands, chain_->images[chain_->current], commands.times()};
  commands.begin();
  return frame;
}

bool Swapchain::acquire() {
  return check(vkAcquireNextImageKHR(*device_.handles().device, *chain_->swapchain, kPatience, *chain_->acquired[turn_],
                                     nullptr, &chain_->current),
               chain_->stale);
}

void Swapchain::end_frame(const Frame& frame) {
  const vk::Semaphore drawn = chain_->drawn[chain_->current];
  frame.commands.prepare(frame.image, gpu::Use::present);
  frame.commands.submit(*chain_->acquired[turn_], drawn);
  const VkPresentInfoKHR info = vk::PresentInfoKHR{.waitSemaphoreCount = 1,
                                                   .pWaitSemaphores = &drawn,
                                                   .swapchainCount = 1,
                                                   .pSwapchains = &*chain_->swapchain,
                                                   .pImageIndices = &chain_->current};
  check(vkQueuePresentKHR(*device_.handles().queue, &info), chain_->stale);
  turn_ = (turn_ + 1) % commands_.size();
}

}  // namespace neonhold
