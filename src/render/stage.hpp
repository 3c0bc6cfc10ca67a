#pragma once

#include "render/light_volume.hpp"
#include "render/meshes.hpp"
#include "view/view.hpp"

namespace neonhold::render {

/// What stays the same for a whole run: the arena with its light, its terrain and boxes, the horizon and every mesh.
class Stage {
 public:
  Stage(const gpu::Device& device, const Content& content, const Layout& layout);

  [[nodiscard]] const Meshes& meshes() const { return meshes_; }
  [[nodiscard]] const LightVolume& light() const { return light_; }
  [[nodiscard]] bool has_lava() const { return arena_.lava_radius.has_value(); }
  /// Its colours and sizes, with no time or flashes, and the fog as a share of the usual.
  [[nodiscard]] const WorldData& world() const { return world_; }

  void gather(const Moment& moment, FrameMemory& memory, Scene& scene) const;

 private:
  const Content& content_;
  const ArenaDef& arena_;
  Meshes meshes_;
  LightVolume light_;
  WorldData world_;
};

}  // namespace neonhold::render
