#include "render/stage.hpp"

#include "content/animation.hpp"
#include "content/atmosphere.hpp"
#include "render/scenery.hpp"

namespace neonhold::render {
namespace {

constexpr float kNoLava = 1e9F;  // m
constexpr Style kHorizonStyle{.fog = 0.25F};

void describe_dusk(const Atmosphere& air, const Catalog<Material>& palette, WorldData& world) {
  world.dusk = 1;
  world.to_sun = air.to_sun;
  world.eclipse_color = light_of(palette[air.sun]);
  world.horizon_color = light_of(palette[air.horizon]);
  world.sky_color = light_of(palette[air.sky]);
  world.haze_color = light_of(palette[air.haze]);
  world.fog_density = air.fog;
  world.mirror_height = air.mirror;
}

WorldData describe(const ArenaDef& arena, const Catalog<Material>& palette) {
  const auto named = [&](std::string_view name) { return light_of(palette[palette.get(name)]); };
  WorldData world{.floor_color = light_of(palette[arena.floor_material]),
                  .floor_reach = arena.terrain ? 0 : arena.floor_size / 2,
                  .lava_color = named("lava"),
                  .lava_radius = arena.lava_radius.value_or(kNoLava),
                  .sky_color = named("sky"),
                  .haze_color = named("haze"),
                  .fog_density = 1,
                  .eclipse_color = named("eclipse")};
  if (arena.atmosphere) describe_dusk(*arena.atmosphere, palette, world);
  return world;
}

}  // namespace

Stage::Stage(const gpu::Device& device, const Content& content, const Layout& layout)
    : content_(content),
      arena_(content.arenas[layout.arena]),
      meshes_(device, content, model_of_land(arena_, layout.boxes, content.palette),
              model_of_horizon(arena_, content.palette)),
      light_(device, arena_, content),
      world_(describe(arena_, content.palette)) {
  light_.describe(world_);
}

void Stage::gather(const Moment& moment, FrameMemory& memory, Scene& scene) const {
  scene.models.push_back(single(memory, meshes_.horizon(), {}, {Pose{}}, kHorizonStyle));
  scene.models.push_back(single(memory, meshes_.boxes(), {}, {Pose{}}));
  if (!arena_.model) return;
  const Model& model = content_.models[*arena_.model];
  std::vector<PartMotion> motions(model.parts.size());
  for (const Animation& animation : model.animations) {
    if (animation.loop) add_animation(motions, animation, static_cast<float>(moment.now));
  }
  scene.models.push_back(single(memory, meshes_[*arena_.model], {}, part_poses(model, motions)));
}

}  // namespace neonhold::render
