#pragma once

#include "render/meshes.hpp"
#include "render/passes/outline_pass.hpp"

namespace neonhold::render {

/// A Scene once the GPU can read it.
struct Drawables {
  Drawables(const Scene& scene, FrameMemory& memory);

  std::vector<ModelBatch> models;
  std::vector<Outline> outlines;
  std::vector<std::pair<Mesh, Batch>> shatters;
  Batch sparks, rings, beams, glows, blasts, emps;
};

/// Draws inside a pass whose lens, world, meshes and volumes are bound. Its calls grow with the kinds of thing in
/// the scene, never with their numbers, and every pipeline is compiled by the first frame.
class ScenePass {
 public:
  ScenePass();

  void draw_world(gpu::Commands& commands, const Drawables& world, bool lava, bool mirrored);
  void draw_held(gpu::Commands& commands, const Drawables& held);

 private:
  void draw_faces(gpu::Commands& commands, const Drawables& drawables, bool mirrored);
  void draw_outlines(gpu::Commands& commands, const Drawables& drawables);
  void draw_edges(gpu::Commands& commands, const Drawables& drawables, bool mirrored);
  void draw_particles(gpu::Commands& commands, const Drawables& drawables);
  void draw_balls(gpu::Commands& commands, const Drawables& drawables);

  gpu::DrawPipeline faces_, backdrop_, edges_, curtain_, motes_, particles_, beams_, glows_, blasts_, emps_;
  OutlinePass outlines_;
};

}  // namespace neonhold::render
