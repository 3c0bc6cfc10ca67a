#pragma once

#include "render/passes/bloom_pass.hpp"
#include "render/passes/canvas.hpp"
#include "render/passes/fog_pass.hpp"
#include "render/passes/scene_pass.hpp"
#include "render/passes/tone_pass.hpp"
#include "render/stage.hpp"

namespace neonhold::render {

/// The size at which the scene is drawn for a target.
gpu::Size scene_size(gpu::Size target, const RenderOptions& options);

/// A frame, ready to record.
struct Frame {
  WorldData world;
  Camera camera;
  Drawables drawables;
  Lens held_lens;
  Drawables held;
  gpu::Image* overlay = nullptr;
};

inline bool reflects(const RenderOptions& options) { return options.reflections && options.quality == Quality::high; }

/// Records a frame's passes in order, and owns the images between them.
class Painter {
 public:
  Painter(const gpu::Device& device, const Stage& stage);
  void paint(gpu::Commands& commands, const Frame& frame, const RenderOptions& options, FrameMemory& memory,
             gpu::Image& target);

 private:
  struct Images {
    Images(const gpu::Device& device, const gpu::ImageSpec& target, const RenderOptions& wanted);

    RenderOptions options;
    Canvas scene;
    std::optional<Canvas> mirror;
    gpu::Image fog;
    std::vector<gpu::Image> bloom;
    FlashHistory flashes;
  };

  void fit(const gpu::ImageSpec& target, const RenderOptions& options);
  void begin(gpu::Commands& commands, Canvas& canvas, const gpu::Slice& lens, const gpu::Slice& world,
             const gpu::Image& reflection);

  const gpu::Device& device_;
  const Stage& stage_;
  FogPass fog_;
  ScenePass scene_;
  gpu::DrawPipeline resolve_;
  BloomPass bloom_;
  TonePass tone_;
  gpu::Image unused_;  // Stands in for a reflection that is not read.
  std::optional<Images> images_;
};

}  // namespace neonhold::render
