#pragma once

#include "render/meshes.hpp"

namespace neonhold::render {

/// Paints each model's silhouette a few pixels too large. Drawing its faces again then masks the inside, as a stencil
/// would. Both happen in each eye's own picture, and what stands in front hides them.
class OutlinePass {
 public:
  OutlinePass();
  void draw(gpu::Commands& commands, std::span<const Outline> outlines);

 private:
  gpu::DrawPipeline pipeline_;
};

}  // namespace neonhold::render
