#include "render/renderer.hpp"

#include <algorithm>

#include "render/crowd.hpp"
#include "render/effects.hpp"
#include "render/first_person.hpp"
#include "render/fixtures.hpp"
#include "render/foes.hpp"
#include "render/handling.hpp"
#include "render/painter.hpp"
#include "render/shots.hpp"
#include "render/underwater.hpp"

namespace neonhold {
namespace {

using namespace render;

constexpr float kFogDensity = 1.0F / 70;  // A metre.
constexpr float kMostLight = 7;           // That all flashes together approach.
constexpr double kClockSeconds = 3600;    // The shaders' clock starts again after this, to stay precise.

/// How many times larger the weapon's lens shows things than the camera does.
float weapon_zoom(const Camera& camera, const RenderOptions& options) {
  const Eye& eye = camera.eyes.front();
  return options.weapon_lens ? (eye.high.y - eye.low.y) / 2 / std::tan(kWeaponFieldOfView / 2 * kRadiansPerDegree) : 1;
}

Lens weapon_lens(Camera camera, gpu::Size size, const RenderOptions& options) {
  const float zoom = weapon_zoom(camera, options);
  for (Eye& eye : camera.eyes) eye = {eye.pose, eye.low / zoom, eye.high / zoom};
  Lens lens = lens_for(camera, size);
  lens.depth_shift = options.weapon_depth ? kWeaponDepthShift : 0;
  lens.floor_clip = 0;
  return lens;
}

/// Keeps those that matter most from where the eye is.
void choose_lights(std::vector<FlashLight>& lights, Vec3 eye, WorldData& world) {
  const auto weight = [&](const FlashLight& light) {
    return glm::length(light.color) * light.radius / (light.radius + glm::distance(light.at, eye));
  };
  const auto chosen = std::ranges::partial_sort_copy(lights, world.lights, std::greater{}, weight, weight);
  const std::span kept(world.lights.begin(), chosen.out);
  float total = 0;
  for (const FlashLight& light : kept) total += weight(light);
  for (FlashLight& light : kept) light.color /= 1 + total / kMostLight;
  world.light_count = static_cast<std::int32_t>(kept.size());
}

}  // namespace

struct Renderer::Parts {
  Parts(const gpu::Device& gpu_device, const Content& content, const Layout& layout, const RenderOptions& first_options)
      : device(gpu_device),
        options(first_options),
        memory(device),
        stage(device, content, layout),
        crowd(content, stage.meshes()),
        effects(content, layout, stage.meshes()),
        shots(content),
        first_person(content, stage.meshes()),
        trails(content),
        foes(content, stage.meshes(), trails),
        rigs(content),
        handling(content, stage.meshes(), trails),
        fixtures(content, layout),
        underwater(content, layout),
        painter(device, stage) {}

  /// Returns where the muzzle appears to be in the world, from the eye.
  Vec3 gather_held(const View& view, const FrameRequest& request, const Moment& moment, Scene& held, Scene& world) {
    if (const auto& exhibit = request.exhibit) {
      const Pose pose = request.first_person ? moment.head : exhibit->pose;
      (request.first_person ? held : world)
          .models.push_back(single(memory, stage.meshes()[exhibit->model], pose, exhibit->parts));
      return {};
    }
    if (!request.first_person || !view.hands.empty()) return {};
    const Vec3 muzzle = first_person.gather(view, moment, memory, held, world);
    const float zoom = weapon_zoom(request.camera, options);
    return options.muzzle_start ? moment.head.rotation * (muzzle * Vec3(zoom, zoom, 1)) : Vec3(0);
  }

  void gather_figures(const View& view, const FrameRequest& request, const Moment& moment, Scene& world) {
    const LateHands hands = late_hands(view, request, moment.head);
    foes.gather(view, moment, world);
    rigs.gather(view, moment, hands, request.first_person, world);
    handling.gather(view, moment, hands, world);
    fixtures.gather(view, moment, world);
    if (options.reduced_flashes) {
      for (Figure& figure : world.figures) figure.flash /= 2;
    }
    batch_figures(stage.meshes(), memory, world);
  }

  WorldData describe(const Moment& moment, const Camera& camera, Scene& scene) const {
    WorldData world = stage.world();
    world.time = static_cast<float>(std::fmod(moment.now, kClockSeconds));
    world.fog_density *= options.fog ? kFogDensity : 0;
    world.reflectivity = reflects(options) ? 1 : 0;
    world.eye_count = static_cast<float>(camera.eyes.size());
    underwater.describe(moment, world);
    if (options.reduced_flashes) scene.lights.clear();
    choose_lights(scene.lights, moment.head.position, world);
    return world;
  }

  Frame gather(const View& view, const FrameRequest& request, gpu::Size size) {
    const Camera& camera = request.camera;
    const Moment moment{to_seconds(view.tick) - request.seconds_before, request.seconds_before, head_of(camera),
                        Frustum(camera), reflects(options)};
    Scene world;
    Scene held;
    stage.gather(moment, memory, world);
    crowd.gather(view, moment, memory, world);
    gather_figures(view, request, moment, world);
    underwater.gather(moment, world);
    effects.gather(view, moment, world);
    shots.gather(view, moment, gather_held(view, request, moment, held, world), world);
    if (options.reduced_flashes) {
      for (auto& muzzle_flash : held.glows) muzzle_flash.color *= kReducedFlash;
    }
    return {describe(moment, camera, world),    camera,         {world, memory},
            weapon_lens(camera, size, options), {held, memory}, request.overlay};
  }

  const gpu::Device& device;
  RenderOptions options;
  FrameMemory memory;
  Stage stage;
  Crowd crowd;
  Effects effects;
  Shots shots;
  FirstPerson first_person;
  Trails trails;
  Foes foes;
  Rigs rigs;
  Handling handling;
  Fixtures fixtures;
  Underwater underwater;
  Painter painter;
};

Renderer::Renderer(const gpu::Device& device, const Content& content, const Layout& layout,
                   const RenderOptions& options)
    : parts_(std::make_unique<Parts>(device, content, layout, options)) {}

Renderer::~Renderer() { parts_->device.wait_idle(); }

void Renderer::observe(const View& view) {
  parts_->crowd.observe(view);
  parts_->effects.observe(view, parts_->options);
  parts_->shots.observe(view);
  parts_->first_person.observe(view, parts_->options.weapon_sway);
  parts_->trails.observe(view);
  parts_->rigs.observe(view);
  parts_->handling.observe(view);
  parts_->fixtures.observe(view);
}

void Renderer::draw(gpu::Commands& commands, const View& view, const FrameRequest& request, gpu::Image& target) {
  parts_->memory.next_frame();
  const Frame frame = parts_->gather(view, request, scene_size(target.spec().size, parts_->options));
  parts_->painter.paint(commands, frame, parts_->options, parts_->memory, target);
}

void Renderer::reset() {
  parts_->crowd.reset();
  parts_->effects.reset();
  parts_->shots.reset();
  parts_->first_person.reset();
  parts_->trails.reset();
  parts_->rigs.reset();
  parts_->handling.reset();
  parts_->fixtures.reset();
}

void Renderer::set_options(const RenderOptions& options) { parts_->options = options; }

}  // namespace neonhold
