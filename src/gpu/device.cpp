#include "gpu/device.hpp"

#include "gpu/broker.hpp"
#include "gpu/commands.hpp"
#include "gpu/handles.hpp"
#include "gpu/memory.hpp"

namespace neonhold::gpu {
namespace {

vk::raii::Device create_device(const Handles& handles, const Broker* broker) {
  vk::PhysicalDeviceVulkan13Features features13{.shaderDemoteToHelperInvocation = vk::True,
                                                .synchronization2 = vk::True,
                                                .dynamicRendering = vk::True,
                                                .maintenance4 = vk::True};
  // No Vulkan12Features: VR runtimes add a structure for timeline semaphores, which may not stand beside it.
  vk::PhysicalDeviceVulkan11Features features11{.pNext = &features13, .multiview = vk::True};
  const vk::PhysicalDeviceFeatures2 features{.pNext = &features11, .features = {.shaderClipDistance = vk::True}};
  const float priority = 1;
  const vk::DeviceQueueCreateInfo queue{
      .queueFamilyIndex = handles.queue_family, .queueCount = 1, .pQueuePriorities = &priority};
  const auto extensions = device_extensions(handles);
  const vk::DeviceCreateInfo info{.pNext = &features,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue,
                                  .enabledExtensionCount = std::uint32_t(extensions.size()),
                                  .ppEnabledExtensionNames = extensions.data()};
  if (broker != nullptr) return {handles.physical, broker->create_device(*handles.physical, info)};
  return handles.physical.createDevice(info);
}

std::shared_ptr<VmaAllocator_T> create_allocator(const Handles& handles) {
  const VmaAllocatorCreateInfo info{.physicalDevice = *handles.physical,
                                    .device = *handles.device,
                                    .preferredLargeHeapBlockSize = 64 << 20,
                                    .instance = *handles.instance,
                                    .vulkanApiVersion = vk::ApiVersion13};
  VmaAllocator allocator = nullptr;
  vk::detail::resultCheck(vk::Result(vmaCreateAllocator(&info, &allocator)), "vmaCreateAllocator");
  return {allocator, vmaDestroyAllocator};
}

vk::raii::Sampler create_sampler(const vk::raii::Device& device) {
  constexpr auto kClamp = vk::SamplerAddressMode::eClampToEdge;
  return device.createSampler({.magFilter = vk::Filter::eLinear,
                               .minFilter = vk::Filter::eLinear,
                               .addressModeU = kClamp,
                               .addressModeV = kClamp,
                               .addressModeW = kClamp});
}

vk::raii::DescriptorSetLayout create_set_layout(const vk::raii::Device& device) {
  std::vector<vk::DescriptorSetLayoutBinding> bindings;
  for (const Bindings& range : kBindings) {
    for (std::uint32_t i = 0; i < range.count; ++i) {
      bindings.push_back({range.first + i, vk::DescriptorType(range.type), 1, vk::ShaderStageFlagBits::eAll});
    }
  }
  return device.createDescriptorSetLayout({.flags = vk::DescriptorSetLayoutCreateFlagBits::ePushDescriptor,
                                           .bindingCount = std::uint32_t(bindings.size()),
                                           .pBindings = bindings.data()});
}

vk::raii::PipelineLayout create_pipeline_layout(const Handles& handles) {
  const vk::PushConstantRange constants{vk::ShaderStageFlagBits::eAll, 0, kMaxConstantBytes};
  return handles.device.createPipelineLayout({.setLayoutCount = 1,
                                              .pSetLayouts = &*handles.set_layout,
                                              .pushConstantRangeCount = 1,
                                              .pPushConstantRanges = &constants});
}

}  // namespace

Device::Device(const DeviceOptions& options) : handles_(std::make_unique<Handles>()) {
  Handles& handles = *handles_;
  open_instance(handles, options);
  handles.device = create_device(handles, options.broker);
  handles.queue = handles.device.getQueue(handles.queue_family, 0);
  handles.allocator = create_allocator(handles);
  handles.sampler = create_sampler(handles.device);
  handles.set_layout = create_set_layout(handles.device);
  handles.pipeline_layout = create_pipeline_layout(handles);
}

Device::~Device() = default;

std::string Device::name() const { return handles_->physical.getProperties().deviceName; }

bool Device::software() const { return handles_->physical.getProperties().deviceType == vk::PhysicalDeviceType::eCpu; }

int Device::validation_messages() const { return handles_->validation_messages; }

void Device::run(const std::function<void(Commands&)>& record) const {
  Commands commands(*this);
  commands.begin();
  record(commands);
  commands.submit();
  commands.wait();
}

void Device::wait_idle() const { vkDeviceWaitIdle(*handles_->device); }

}  // namespace neonhold::gpu
