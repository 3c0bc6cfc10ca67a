#include "gpu/commands.hpp"

#include <algorithm>

#include "gpu/handles.hpp"

namespace neonhold::gpu {
namespace {

constexpr std::uint32_t kTimestamps = 32;
constexpr std::uint64_t kForever = UINT64_MAX;

using Stage = vk::PipelineStageFlagBits2;
using Access = vk::AccessFlagBits2;
using Layout = vk::ImageLayout;

struct UseState {
  vk::PipelineStageFlags2 stages;
  vk::AccessFlags2 access;
  Layout layout;
};

UseState state_of(Use use) {
  constexpr auto kColorStage = Stage::eColorAttachmentOutput;
  switch (use) {
    case Use::color:
      return {kColorStage, Access::eColorAttachmentRead | Access::eColorAttachmentWrite,
              Layout::eColorAttachmentOptimal};
    case Use::depth:
      return {Stage::eEarlyFragmentTests | Stage::eLateFragmentTests,
              Access::eDepthStencilAttachmentRead | Access::eDepthStencilAttachmentWrite, Layout::eAttachmentOptimal};
    case Use::sampled:
      return {Stage::eVertexShader | Stage::eFragmentShader | Stage::eComputeShader, Access::eShaderRead,
              Layout::eShaderReadOnlyOptimal};
    case Use::storage: return {Stage::eComputeShader, Access::eShaderRead | Access::eShaderWrite, Layout::eGeneral};
    case Use::copy_from: return {Stage::eAllTransfer, Access::eTransferRead, Layout::eTransferSrcOptimal};
    case Use::copy_to: return {Stage::eAllTransfer, Access::eTransferWrite, Layout::eTransferDstOptimal};
    // A swapchain's image is acquired at the colour stage, so its first barrier must wait there.
    case Use::present: return {kColorStage, {}, Layout::ePresentSrcKHR};
    case Use::none: break;
  }
  return {kColorStage, {}, Layout::eUndefined};
}

VkDescriptorType type_of(std::uint32_t binding) {
  return std::ranges::find_if(kBindings, [&](Bindings range) { return binding < range.first + range.count; })->type;
}

VkBufferImageCopy whole(const Image& image) {
  const ImageSpec& spec = image.spec();
  return {.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, spec.layers},
          .imageExtent = {spec.size.width, spec.size.height, spec.depth}};
}

vk::AttachmentLoadOp load_op(Load load) {
  if (load == Load::discard) return vk::AttachmentLoadOp::eDontCare;
  return load == Load::clear ? vk::AttachmentLoadOp::eClear : vk::AttachmentLoadOp::eLoad;
}

}  // namespace

struct Commands::Objects {
  explicit Objects(const Handles& handles)
      : pool(handles.device, {.queueFamilyIndex = handles.queue_family}),
        buffer(std::move(handles.device.allocateCommandBuffers({.commandPool = pool, .commandBufferCount = 1})[0])),
        fence(handles.device, {.flags = vk::FenceCreateFlagBits::eSignaled}),
        timestamps(handles.device, {.queryType = vk::QueryType::eTimestamp, .queryCount = kTimestamps}) {}

  vk::raii::CommandPool pool;
  vk::raii::CommandBuffer buffer;
  vk::raii::Fence fence;
  vk::raii::QueryPool timestamps;
};

Commands::Commands(const Device& device) : device_(&device), objects_(std::make_unique<Objects>(device.handles())) {}
Commands::Commands(Commands&&) noexcept = default;

Commands::~Commands() {
  if (!objects_) return;
  VkFence fence = *objects_->fence;
  vkWaitForFences(*device_->handles().device, 1, &fence, VK_TRUE, kForever);
}

void Commands::begin() {
  wait();
  objects_->pool.reset();
  objects_->buffer.begin({.flags = vk::CommandBufferUsageFlagBits::eOneTimeSubmit});
  objects_->buffer.resetQueryPool(objects_->timestamps, 0, kTimestamps);
  objects_->buffer.writeTimestamp2(Stage::eAllCommands, objects_->timestamps, 0);
  draw_calls_ = 0;
  marks_.clear();
}

void Commands::submit(VkSemaphore wait, VkSemaphore signal) {
  barrier();
  objects_->buffer.end();
  const vk::SemaphoreSubmitInfo waits{.semaphore = wait, .stageMask = Stage::eColorAttachmentOutput};
  const vk::SemaphoreSubmitInfo signals{.semaphore = signal, .stageMask = Stage::eAllCommands};
  const vk::CommandBufferSubmitInfo buffer{.commandBuffer = objects_->buffer};
  device_->handles().device.resetFences(*objects_->fence);
  device_->handles().queue.submit2(vk::SubmitInfo2{.waitSemaphoreInfoCount = wait != nullptr ? 1U : 0U,
                                                   .pWaitSemaphoreInfos = &waits,
                                                   .commandBufferInfoCount = 1,
                                                   .pCommandBufferInfos = &buffer,
                                                   .signalSemaphoreInfoCount = signal != nullptr ? 1U : 0U,
                                                   .pSignalSemaphoreInfos = &signals},
                                   objects_->fence);
}

void Commands::wait() const { std::ignore = device_->handles().device.waitForFences(*objects_->fence, true, kForever); }
bool Commands::done() const { return objects_->fence.getStatus() == vk::Result::eSuccess; }
VkCommandBuffer Commands::handle() const { return *objects_->buffer; }
VkPipelineLayout Commands::layout() const { return *device_->handles().pipeline_layout; }

void Commands::prepare(Image& image, Use use) const {
  if (use == Use::sampled && image.use_ == use) return;
  const UseState before = state_of(std::exchange(image.use_, use));
  const UseState after = state_of(use);
  vk::ImageMemoryBarrier2 barrier{.srcStageMask = before.stages,
                                  .srcAccessMask = before.access,
                                  .dstStageMask = after.stages,
                                  .dstAccessMask = after.access,
                                  .oldLayout = before.layout,
                                  .newLayout = after.layout,
                                  .image = image.handle()};
  barrier.subresourceRange = image.range();
  objects_->buffer.pipelineBarrier2({.imageMemoryBarrierCount = 1, .pImageMemoryBarriers = &barrier});
}

void Commands::barrier() const {
  const vk::MemoryBarrier2 barrier{.srcStageMask = Stage::eComputeShader | Stage::eAllTransfer,
                                   .srcAccessMask = Access::eMemoryWrite,
                                   .dstStageMask = Stage::eAllCommands | Stage::eHost,
                                   .dstAccessMask = Access::eMemoryRead | Access::eMemoryWrite};
  objects_->buffer.pipelineBarrier2({.memoryBarrierCount = 1, .pMemoryBarriers = &barrier});
}

void Commands::copy(const Buffer& from, const Buffer& to, std::size_t bytes) const {
  objects_->buffer.copyBuffer(from.handle(), to.handle(), vk::BufferCopy{.size = bytes});
}

void Commands::copy(const Buffer& from, Image& to) const {
  prepare(to, Use::copy_to);
  const VkBufferImageCopy region = whole(to);
  vkCmdCopyBufferToImage(handle(), from.handle(), to.handle(), VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL, 1, &region);
}

void Commands::copy(Image& from, const Buffer& to) const {
  prepare(from, Use::copy_from);
  const VkBufferImageCopy region = whole(from);
  vkCmdCopyImageToBuffer(handle(), from.handle(), VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, to.handle(), 1, &region);
}

void Commands::begin_pass(Image& color, Load load, Image* depth) {
  const ImageSpec& spec = color.spec();
  pass_ = {spec.format, depth != nullptr ? depth->spec().format : VK_FORMAT_UNDEFINED, spec.samples,
           spec.layers > 1 ? (1U << spec.layers) - 1 : 0};
  prepare(color, Use::color);
  if (depth != nullptr) prepare(*depth, Use::depth);
  const vk::RenderingAttachmentInfo color_info{
      .imageView = color.view(), .imageLayout = state_of(Use::color).layout, .loadOp = load_op(load)};
  const vk::RenderingAttachmentInfo depth_info{.imageView = depth != nullptr ? depth->view() : nullptr,
                                               .imageLayout = state_of(Use::depth).layout,
                                               .loadOp = vk::AttachmentLoadOp::eClear,
                                               .storeOp = vk::AttachmentStoreOp::eDontCare};
  const vk::Rect2D area{.extent = {spec.size.width, spec.size.height}};
  objects_->buffer.beginRendering({.renderArea = area,
                                   .layerCount = 1,
                                   .viewMask = pass_.view_mask,
                                   .colorAttachmentCount = 1,
                                   .pColorAttachments = &color_info,
                                   .pDepthAttachment = &depth_info});
  objects_->buffer.setViewport(0, vk::Viewport{0, 0, float(spec.size.width), float(spec.size.height), 0, 1});
  objects_->buffer.setScissor(0, area);
}

void Commands::end_pass() {
  objects_->buffer.endRendering();
  pass_ = {};
}

void Commands::write(VkWriteDescriptorSet write) const {
  write.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET;
  write.descriptorCount = 1;
  write.descriptorType = type_of(write.dstBinding);
  const auto point = pass_ == PassFormat{} ? VK_PIPELINE_BIND_POINT_COMPUTE : VK_PIPELINE_BIND_POINT_GRAPHICS;
  objects_->buffer.getDispatcher()->vkCmdPushDescriptorSetKHR(handle(), point, layout(), 0, 1, &write);
}

void Commands::bind(std::uint32_t binding, const Slice& slice) const {
  const VkDescriptorBufferInfo info{slice.buffer, slice.offset, slice.bytes};
  write({.dstBinding = binding, .pBufferInfo = &info});
}

void Commands::bind(std::uint32_t binding, const Image& image) const {
  const VkDescriptorImageInfo info{*device_->handles().sampler, image.view(),
                                   VkImageLayout(state_of(image.use_).layout)};
  write({.dstBinding = binding, .pImageInfo = &info});
}

void Commands::bind(DrawPipeline& pipeline, Cull cull) const {
  objects_->buffer.bindPipeline(vk::PipelineBindPoint::eGraphics, pipeline.handle(*device_, pass_));
  objects_->buffer.setCullMode(vk::CullModeFlagBits(cull));
}

void Commands::bind_indices(const Buffer& indices) const {
  objects_->buffer.bindIndexBuffer(indices.handle(), 0, vk::IndexType::eUint32);
}

void Commands::draw(Range vertices, Range instances) {
  objects_->buffer.draw(vertices.count, instances.count, vertices.first, instances.first);
  ++draw_calls_;
}

void Commands::draw_indexed(std::uint32_t indices, std::uint32_t first_vertex, Range instances) {
  objects_->buffer.drawIndexed(indices, instances.count, 0, std::int32_t(first_vertex), instances.first);
  ++draw_calls_;
}

void Commands::dispatch(const ComputePipeline& pipeline, std::uint32_t x, std::uint32_t y, std::uint32_t z) const {
  objects_->buffer.bindPipeline(vk::PipelineBindPoint::eCompute, pipeline.handle());
  objects_->buffer.dispatch(x, y, z);
}

void Commands::mark(std::string_view name) {
  marks_.push_back(name);
  objects_->buffer.writeTimestamp2(Stage::eAllCommands, objects_->timestamps, std::uint32_t(marks_.size()));
}

std::vector<PassTime> Commands::times() const {
  if (marks_.empty()) return {};
  wait();
  const auto count = std::uint32_t(marks_.size() + 1);
  constexpr std::size_t kStride = sizeof(std::uint64_t);
  const auto stamps =
      objects_->timestamps.getResults<std::uint64_t>(0, count, count * kStride, kStride, vk::QueryResultFlagBits::e64)
          .value;
  const double period = device_->handles().physical.getProperties().limits.timestampPeriod * 1e-6;
  std::vector<PassTime> times(marks_.size());
  for (std::size_t i = 0; i < times.size(); ++i) times[i] = {marks_[i], double(stamps[i + 1] - stamps[i]) * period};
  return times;
}

}  // namespace neonhold::gpu
