#include "render/passes/scene_pass.hpp"

#include "gpu/shaders.hpp"

namespace neonhold::render {
namespace {

namespace shaders = gpu::shaders;

constexpr std::uint32_t kCurtainQuads = 192;
constexpr std::uint32_t kMotes = 1500;
constexpr std::uint32_t kBlastRows = 18;
constexpr std::uint32_t kEmpRows = 32;

/// As in particle.vert.
struct Particles {
  std::uint32_t kind;
  float lines;
};
constexpr Particles kSparks{0, 16};
constexpr Particles kRings{1, 40};
constexpr Particles kShards{2, 0};

gpu::DrawPipeline glowing(gpu::Shader vertex, gpu::Shader fragment) {
  return gpu::DrawPipeline({vertex, fragment, gpu::Blend::over, gpu::Depth::test});
}

void draw_batch(gpu::Commands& commands, const Batch& batch, gpu::Commands::Range quads) {
  commands.bind(binding::kInstances, batch.items);
  draw_quads(commands, quads, batch.count);
}

void bind_model(const gpu::Commands& commands, const ModelBatch& batch) {
  commands.bind(binding::kInstances, batch.instances.items);
  commands.bind(binding::kPoses, batch.poses);
  commands.push(batch.style);
}

void draw_spheres(gpu::Commands& commands, gpu::DrawPipeline& pipeline, const Batch& balls, std::uint32_t rows) {
  commands.bind(pipeline);
  commands.push(rows);
  draw_batch(commands, balls, {0, 2 * rows * rows});
}

}  // namespace

Drawables::Drawables(const Scene& scene, FrameMemory& memory)
    : models(scene.models),
      outlines(scene.outlines),
      sparks(memory.put_all(scene.sparks)),
      rings(memory.put_all(scene.rings)),
      beams(memory.put_all(scene.beams)),
      glows(memory.put_all(scene.glows)),
      blasts(memory.put_all(scene.blasts)),
      emps(memory.put_all(scene.emps)) {
  for (const Shatters& kind : scene.shatters) shatters.emplace_back(kind.mesh, memory.put_all(kind.emitters));
}

ScenePass::ScenePass()
    : faces_({shaders::face_vert, shaders::face_frag, gpu::Blend::replace, gpu::Depth::write}),
      backdrop_({shaders::screen_vert, shaders::backdrop_frag, gpu::Blend::replace, gpu::Depth::test}),
      edges_(glowing(shaders::edge_vert, shaders::line_frag)),
      curtain_(glowing(shaders::curtain_vert, shaders::curtain_frag)),
      motes_(glowing(shaders::mote_vert, shaders::line_frag)),
      particles_(glowing(shaders::particle_vert, shaders::line_frag)),
      beams_(glowing(shaders::beam_vert, shaders::line_frag)),
      glows_(glowing(shaders::glow_vert, shaders::glow_frag)),
      blasts_(glowing(shaders::ball_vert, shaders::blast_frag)),
      emps_(glowing(shaders::ball_vert, shaders::emp_frag)) {}

void ScenePass::draw_world(gpu::Commands& commands, const Drawables& world, bool lava, bool mirrored) {
  draw_faces(commands, world, mirrored);
  commands.bind(backdrop_);
  commands.draw({0, 3});
  if (lava) {
    commands.bind(curtain_);
    commands.push(static_cast<float>(kCurtainQuads));
    draw_quads(commands, {0, kCurtainQuads}, 1);
  }
  if (!mirrored) draw_outlines(commands, world);
  draw_edges(commands, world, mirrored);
  if (!mirrored) {
    commands.bind(motes_);
    draw_quads(commands, {0, kMotes}, 1);
  }
  draw_balls(commands, world);
  draw_particles(commands, world);
  if (!mirrored) outlines_.draw_through_walls(commands, world.outlines);
}

void ScenePass::draw_held(gpu::Commands& commands, const Drawables& held) {
  draw_faces(commands, held, false);
  draw_edges(commands, held, false);
  draw_particles(commands, held);
}

void ScenePass::draw_faces(gpu::Commands& commands, const Drawables& drawables, bool mirrored) {
  commands.bind(faces_, mirrored ? gpu::Cull::front : gpu::Cull::back);
  for (const ModelBatch& batch : drawables.models) {
    if (batch.mesh.vertices.count == 0 || (mirrored && !batch.reflected)) continue;
    bind_model(commands, batch);
    commands.draw(batch.mesh.vertices, {0, batch.instances.count});
  }
}

void ScenePass::draw_outlines(gpu::Commands& commands, const Drawables& drawables) {
  outlines_.draw(commands, drawables.outlines);
  commands.bind(faces_, gpu::Cull::back);
  for (const Outline& outline : drawables.outlines) {
    if (outline.rim.through_walls) continue;
    bind_model(commands, outline.model);
    commands.draw(outline.model.mesh.vertices, {0, 1});
  }
}

void ScenePass::draw_edges(gpu::Commands& commands, const Drawables& drawables, bool mirrored) {
  commands.bind(edges_);
  for (const ModelBatch& batch : drawables.models) {
    if (mirrored && !batch.reflected) continue;
    bind_model(commands, batch);
    draw_quads(commands, batch.mesh.edges, batch.instances.count);
  }
}

void ScenePass::draw_balls(gpu::Commands& commands, const Drawables& drawables) {
  draw_spheres(commands, blasts_, drawables.blasts, kBlastRows);
  draw_spheres(commands, emps_, drawables.emps, kEmpRows);
}

void ScenePass::draw_particles(gpu::Commands& commands, const Drawables& drawables) {
  commands.bind(particles_);
  commands.push(kShards);
  for (const auto& [mesh, emitters] : drawables.shatters) draw_batch(commands, emitters, mesh.edges);
  for (const auto& [kind, emitters] : {std::pair(kSparks, drawables.sparks), std::pair(kRings, drawables.rings)}) {
    commands.push(kind);
    draw_batch(commands, emitters, {0, static_cast<std::uint32_t>(kind.lines)});
  }
  commands.bind(beams_);
  draw_batch(commands, drawables.beams, {0, 1});
  commands.bind(glows_);
  draw_batch(commands, drawables.glows, {0, 1});
}

}  // namespace neonhold::render
