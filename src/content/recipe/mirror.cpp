#include "content/recipe/mirror.hpp"

namespace neonhold::recipe {
namespace {

constexpr Vec3 kFlip{-1, 1, 1};

void mirror_shapes(Model& model) {
  for (MeshVertex& vertex : model.vertices) {
    vertex.position *= kFlip;
    vertex.normal *= kFlip;
  }
  std::ranges::reverse(model.vertices);  // Keeps each triangle counter-clockwise.
  for (MeshEdge& edge : model.edges) {
    edge.from *= kFlip;
    edge.to *= kFlip;
  }
  for (Solid& solid : model.solids) {
    for (Vec3& point : solid.points) point *= kFlip;
  }
  for (Light& light : model.lights) light.at *= kFlip;
}

void mirror_track(AnimationTrack& track) {
  for (Keyframe& key : track.keys) {
    key.move *= kFlip;
    key.turn *= -kFlip;
  }
}

}  // namespace

Model mirrored(Model model) {
  mirror_shapes(model);
  model.blueprint.reset();
  for (ModelPart& part : model.parts) part.pivot *= kFlip;
  for (ModelMarker& marker : model.markers) marker.at *= kFlip;
  for (Animation& animation : model.animations) std::ranges::for_each(animation.tracks, mirror_track);
  return model;
}

}  // namespace neonhold::recipe
