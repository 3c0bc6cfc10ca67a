#pragma once

#include "render/meshes.hpp"

namespace neonhold::render {

/// Paints each model's silhouette a few pixels too large and masks the inside, as a stencil would. Both happen in each
/// eye's own picture.
class OutlinePass {
 public:
  OutlinePass();
  /// Those that what stands in front hides. Drawing their faces again is the mask.
  void draw(gpu::Commands& commands, std::span<const Outline> outlines);
  /// The rest, which only the player's own hands hide. Their mask is in the depth, so nothing may follow them.
  void draw_through_walls(gpu::Commands& commands, std::span<const Outline> outlines);

 private:
  gpu::DrawPipeline rims_, masks_;
};

}  // namespace neonhold::render
