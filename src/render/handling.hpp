#pragma once

#include "render/meshes.hpp"
#include "view/view.hpp"

namespace neonhold::render {

/// Tracked hands with their fingers, the props, and an outline on each that a hand would take.
class Handling {
 public:
  Handling(const Content& content, const Meshes& meshes);
  void gather(const View& view, const Moment& moment, FrameMemory& memory, Scene& scene) const;

 private:
  void gather_hands(const View& view, const Moment& moment, FrameMemory& memory, Scene& scene) const;
  ModelBatch at_rest(ModelId model, const std::vector<Instance>& instances, FrameMemory& memory) const;

  const Content& content_;
  const Meshes& meshes_;
  Vec3 outline_color_;
};

/// Rows of holds on each upright face of a climbable box.
void add_holds(Model& model, const Box& box, MaterialId material);

}  // namespace neonhold::render
