#pragma once

#include <string>

#include "app/viewpoints.hpp"
#include "render/renderer.hpp"
#include "ui/hud/hud.hpp"
#include "ui/overlay.hpp"

namespace neonhold {

/// High on a graphics card, and low on integrated graphics or a processor.
Quality usual_quality(const gpu::Device& device);

/// The scene with the HUD over it: what a window and a capture have in common.
class Stage {
 public:
  Stage(const gpu::Device& device, const Content& content, const Layout& layout, Quality quality);

  /// Call it once for every View, in order.
  void observe(const View& view);
  /// For a new run.
  void reset();
  [[nodiscard]] Renderer& renderer() { return renderer_; }
  [[nodiscard]] Overlay& overlay() { return overlay_; }

  struct Dressing {
    float field_of_view = 0;
    HudStyle hud;
    Painting above;  // Drawn over the HUD, if there is any.
    std::optional<Guidance> guidance;
  };
  [[nodiscard]] Hud hud(const View& view, const Viewpoint& from, const Dressing& dressing) const;
  void draw(gpu::Commands& commands, const View& view, const Viewpoint& from, const Dressing& dressing,
            gpu::Image& target);

 private:
  const Content& content_;
  ArenaId arena_;
  Theme theme_;
  Feedback feedback_;
  Renderer renderer_;
  Overlay overlay_;  // Last, since its end waits for the GPU.
};

}  // namespace neonhold
