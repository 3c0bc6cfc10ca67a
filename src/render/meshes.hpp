#pragma once

#include "render/scene.hpp"

namespace neonhold::render {

/// Every model's faces and edges, in one buffer each.
class Meshes {
 public:
  Meshes(const gpu::Device& device, const Content& content, const Model& boxes, const Model& horizon);

  const Mesh& operator[](ModelId model) const { return meshes_[model.index]; }
  [[nodiscard]] const Mesh& boxes() const { return meshes_.end()[-2]; }
  [[nodiscard]] const Mesh& horizon() const { return meshes_.back(); }

  /// Also binds indices that make a quad of every four vertices.
  void bind(const gpu::Commands& commands) const;

 private:
  struct Geometry;
  Meshes(const gpu::Device& device, const Geometry& geometry);

  std::vector<Mesh> meshes_;
  gpu::Buffer vertices_, edges_, quad_indices_;
};

inline void draw_quads(gpu::Commands& commands, gpu::Commands::Range quads, std::uint32_t instances) {
  commands.draw_indexed(quads.count * 6, quads.first * 4, {0, instances});
}

}  // namespace neonhold::render
