#include "render/passes/outline_pass.hpp"

#include "gpu/shaders.hpp"

namespace neonhold::render {
namespace {

constexpr std::uint32_t kCopies = 16;

/// As in outline.vert.
struct Constants {
  Vec4 rotation;
  Vec3 position;
  float copies = kCopies;
  Vec3 color;
};

}  // namespace

OutlinePass::OutlinePass()
    : pipeline_({gpu::shaders::outline_vert, gpu::shaders::outline_frag, gpu::Blend::replace, gpu::Depth::test}) {}

void OutlinePass::draw(gpu::Commands& commands, std::span<const Outline> outlines) {
  commands.bind(pipeline_, gpu::Cull::back);
  for (const Outline& outline : outlines) {
    commands.push(Constants{
        .rotation = PartPose(outline.pose).rotation, .position = outline.pose.position, .color = outline.color});
    commands.draw(outline.model.mesh.vertices, {0, kCopies});
  }
}

}  // namespace neonhold::render
