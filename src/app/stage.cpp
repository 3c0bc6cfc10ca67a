#include "app/stage.hpp"

#include "gpu/handles.hpp"
#include "ui/hud/hud.hpp"

namespace neonhold {

Quality usual_quality(const gpu::Device& device) {
  const bool card = device.handles().physical.getProperties().deviceType == vk::PhysicalDeviceType::eDiscreteGpu;
  return card ? Quality::high : Quality::low;
}

Stage::Stage(const gpu::Device& device, const Content& content, const Layout& layout, Quality quality)
    : content_(content),
      arena_(layout.arena),
      theme_(content),
      renderer_(device, content, layout, {.quality = quality}),
      overlay_(device, kFramesInFlight) {}

void Stage::observe(const View& view) {
  renderer_.observe(view);
  feedback_.observe(view);
}

void Stage::reset() {
  renderer_.reset();
  feedback_ = {};
}

Hud Stage::hud(const View& view, const Viewpoint& from, const Dressing& dressing) const {
  const Sight sight{from.eye, dressing.field_of_view, from.lag};
  return {content_, theme_, view, feedback_, sight, arena_, dressing.hud, dressing.guidance};
}

void Stage::draw(gpu::Commands& commands, const View& view, const Viewpoint& from, const Dressing& dressing,
                 gpu::Image& target) {
  const gpu::Size size = target.spec().size;
  gpu::Image& overlay = overlay_.draw(commands, size, [&](Canvas& canvas) {
    if (from.hud) draw_hud(canvas, hud(view, from, dressing));
    if (dressing.above) dressing.above(canvas);
  });
  const Camera camera = screen_camera(from.eye, dressing.field_of_view, static_cast<float>(size.width) / size.height);
  renderer_.draw(commands, view, {camera, from.lag, from.first_person, &overlay}, target);
}

}  // namespace neonhold
