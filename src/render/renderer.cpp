#include "render/renderer.hpp"

#include "gpu/shaders.hpp"

namespace neonhold {

struct Renderer::Passes {
  gpu::DrawPipeline overlay{{gpu::shaders::screen_vert, gpu::shaders::overlay_frag, gpu::Blend::over}};
};

Renderer::Renderer(const gpu::Device&, const Content&, const Layout&, const RenderOptions&)
    : passes_(std::make_unique<Passes>()) {}
Renderer::~Renderer() = default;
void Renderer::observe(const View&) {}
void Renderer::reset() {}
void Renderer::set_options(const RenderOptions&) {}

void Renderer::draw(gpu::Commands& commands, const View&, const FrameRequest& request, gpu::Image& target) {
  if (request.overlay != nullptr) commands.prepare(*request.overlay, gpu::Use::sampled);
  commands.begin_pass(target, gpu::Load::clear);
  if (request.overlay != nullptr) {
    commands.bind(passes_->overlay);
    commands.bind(8, *request.overlay);
    commands.draw({0, 3});
  }
  commands.end_pass();
}

}  // namespace neonhold
