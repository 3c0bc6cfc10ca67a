#include "render/passes/outline_pass.hpp"

#include "gpu/shaders.hpp"

namespace neonhold::render {
namespace {

/// As in outline.vert.
struct Stroke {
  Vec3 color{0};
  float copies = 1;
  float width = 0;
  float range = 0;
};

constexpr Stroke kCandidate{.copies = 16, .width = 1.0F / 140};
constexpr Stroke kMask{.range = 0.9F};
constexpr Stroke kBeyondWalls{.copies = 8, .width = 1.0F / 450, .range = 0.95F};

void trace(gpu::Commands& commands, std::span<const Outline> outlines, Stroke stroke) {
  for (const auto& [model, rim] : outlines) {
    if (rim.through_walls != (stroke.range > 0)) continue;
    if (stroke.width > 0) stroke.color = rim.color;
    commands.bind(binding::kInstances, model.instances.items);
    commands.bind(binding::kPoses, model.poses);
    commands.push(stroke);
    commands.draw(model.mesh.vertices, {0, static_cast<std::uint32_t>(stroke.copies)});
  }
}

}  // namespace

OutlinePass::OutlinePass()
    : rims_({gpu::shaders::outline_vert, gpu::shaders::outline_frag, gpu::Blend::replace, gpu::Depth::test}),
      masks_({gpu::shaders::outline_vert, gpu::shaders::outline_frag, gpu::Blend::over, gpu::Depth::write}) {}

void OutlinePass::draw(gpu::Commands& commands, std::span<const Outline> outlines) {
  commands.bind(rims_, gpu::Cull::back);
  trace(commands, outlines, kCandidate);
}

void OutlinePass::draw_through_walls(gpu::Commands& commands, std::span<const Outline> outlines) {
  commands.bind(masks_, gpu::Cull::back);
  trace(commands, outlines, kMask);
  commands.bind(rims_, gpu::Cull::back);
  trace(commands, outlines, kBeyondWalls);
}

}  // namespace neonhold::render
