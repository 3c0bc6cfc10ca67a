#include "gpu/pipeline.hpp"

#include <array>

#include "gpu/handles.hpp"

namespace neonhold::gpu {
namespace {

class Stage {
 public:
  Stage(const Handles& handles, vk::ShaderStageFlagBits stage, Shader shader)
      : stage_(stage), module_(handles.device, {.codeSize = shader.size_bytes(), .pCode = shader.data()}) {}
  [[nodiscard]] vk::PipelineShaderStageCreateInfo info() const {
    return {.stage = stage_, .module = module_, .pName = "main"};
  }

 private:
  vk::ShaderStageFlagBits stage_;
  vk::raii::ShaderModule module_;
};

template <class Info>
std::shared_ptr<VkPipeline_T> create(const Handles& handles, const Info& info) {
  const auto owner = std::make_shared<vk::raii::Pipeline>(handles.device, nullptr, info);
  return {owner, static_cast<VkPipeline>(**owner)};
}

vk::PipelineColorBlendAttachmentState blending(Blend blend) {
  return {.blendEnable = blend == Blend::over,
          .srcColorBlendFactor = vk::BlendFactor::eOne,
          .dstColorBlendFactor = vk::BlendFactor::eOneMinusSrcAlpha,
          .srcAlphaBlendFactor = vk::BlendFactor::eOne,
          .dstAlphaBlendFactor = vk::BlendFactor::eOneMinusSrcAlpha,
          .colorWriteMask = vk::FlagTraits<vk::ColorComponentFlagBits>::allFlags};
}

std::shared_ptr<VkPipeline_T> compile(const Handles& handles, const DrawSpec& spec, const PassFormat& format) {
  const Stage vertex(handles, vk::ShaderStageFlagBits::eVertex, spec.vertex);
  const Stage fragment(handles, vk::ShaderStageFlagBits::eFragment, spec.fragment);
  const std::array stages{vertex.info(), fragment.info()};
  const vk::PipelineVertexInputStateCreateInfo input;
  const vk::PipelineInputAssemblyStateCreateInfo assembly{.topology = vk::PrimitiveTopology::eTriangleList};
  const vk::PipelineViewportStateCreateInfo viewport{.viewportCount = 1, .scissorCount = 1};
  const vk::PipelineRasterizationStateCreateInfo raster{.lineWidth = 1};
  const vk::PipelineMultisampleStateCreateInfo samples{.rasterizationSamples = vk::SampleCountFlagBits(format.samples)};
  const vk::PipelineDepthStencilStateCreateInfo depth{.depthTestEnable = spec.depth != Depth::ignore,
                                                      .depthWriteEnable = spec.depth == Depth::write,
                                                      .depthCompareOp = vk::CompareOp::eGreaterOrEqual};
  const auto attachment = blending(spec.blend);
  const vk::PipelineColorBlendStateCreateInfo blend{.attachmentCount = 1, .pAttachments = &attachment};
  const std::array states{vk::DynamicState::eViewport, vk::DynamicState::eScissor, vk::DynamicState::eCullMode};
  const vk::PipelineDynamicStateCreateInfo dynamic{.dynamicStateCount = states.size(), .pDynamicStates = states.data()};
  const auto color = vk::Format(format.color);
  const vk::PipelineRenderingCreateInfo rendering{.viewMask = format.view_mask,
                                                  .colorAttachmentCount = 1,
                                                  .pColorAttachmentFormats = &color,
                                                  .depthAttachmentFormat = vk::Format(format.depth)};
  return create(handles, vk::GraphicsPipelineCreateInfo{.pNext = &rendering,
                                                        .stageCount = stages.size(),
                                                        .pStages = stages.data(),
                                                        .pVertexInputState = &input,
                                                        .pInputAssemblyState = &assembly,
                                                        .pViewportState = &viewport,
                                                        .pRasterizationState = &raster,
                                                        .pMultisampleState = &samples,
                                                        .pDepthStencilState = &depth,
                                                        .pColorBlendState = &blend,
                                                        .pDynamicState = &dynamic,
                                                        .layout = handles.pipeline_layout});
}

}  // namespace

VkPipeline DrawPipeline::handle(const Device& device, const PassFormat& format) {
  for (const auto& [known, pipeline] : compiled_) {
    if (known == format) return pipeline.get();
  }
  return compiled_.emplace_back(format, compile(device.handles(), spec_, format)).second.get();
}

ComputePipeline::ComputePipeline(const Device& device, Shader shader) {
  const Handles& handles = device.handles();
  const Stage stage(handles, vk::ShaderStageFlagBits::eCompute, shader);
  pipeline_ = create(handles, vk::ComputePipelineCreateInfo{.stage = stage.info(), .layout = handles.pipeline_layout});
}

}  // namespace neonhold::gpu
