#include "ui/overlay.hpp"

#include <imgui_impl_vulkan.h>

#include "gpu/handles.hpp"

namespace neonhold {
namespace {

constexpr VkFormat kFormat = VK_FORMAT_R8G8B8A8_UNORM;
constexpr std::uint32_t kTextures = 16;  // The font's, and those it has just outgrown.

}  // namespace

Overlay::Overlay(const gpu::Device& device, std::uint32_t frames_in_flight) : device_(device) {
  const gpu::Handles& handles = device.handles();
  ImGui_ImplVulkan_InitInfo info{.ApiVersion = VK_API_VERSION_1_3,
                                 .Instance = *handles.instance,
                                 .PhysicalDevice = *handles.physical,
                                 .Device = *handles.device,
                                 .QueueFamily = handles.queue_family,
                                 .Queue = *handles.queue,
                                 .DescriptorPoolSize = kTextures,
                                 .MinImageCount = frames_in_flight,
                                 .ImageCount = (frames_in_flight + 1) * kSheetCount,
                                 .UseDynamicRendering = true};
  info.PipelineInfoMain.PipelineRenderingCreateInfo = {.sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                                       .colorAttachmentCount = 1,
                                                       .pColorAttachmentFormats = &kFormat};
  ImGui_ImplVulkan_Init(&info);
}

Overlay::~Overlay() {
  device_.wait_idle();
  ImGui_ImplVulkan_Shutdown();
}

gpu::Image& Overlay::draw(gpu::Commands& commands, gpu::Size size, const Painting& painting, Sheet sheet) {
  std::optional<gpu::Image>& image = images_[std::to_underlying(sheet)];
  if (!image || image->spec().size != size) {
    device_.wait_idle();
    image.emplace(device_, gpu::ImageSpec{size, kFormat});
  }
  ImGui_ImplVulkan_NewFrame();
  ImDrawData& triangles = easel_.paint(Vec2(size.width, size.height), painting);
  commands.begin_pass(*image, gpu::Load::clear);
  ImGui_ImplVulkan_RenderDrawData(&triangles, commands.handle());
  commands.end_pass();
  commands.mark(sheet == Sheet::gauges ? "gauges" : "interface");
  return *image;
}

}  // namespace neonhold
