#include "render/figures.hpp"

#include <map>

#include "content/animation.hpp"

namespace neonhold::render {
namespace {

constexpr float kMostStretch = 0.3F;  // m by which a limb's joints part to reach further.

/// Takes a bone from rest to start at `joint` and point along `direction`.
Pose bone(Vec3 rest_joint, Vec3 rest_end, Vec3 joint, Vec3 direction) {
  const Quat turn(unit_or(rest_end - rest_joint, -kUp), unit_or(direction, -kUp));
  return {joint - turn * rest_joint, turn};
}

/// Where two bones of these lengths meet, from the origin to `span`.
Vec3 joint_of(Vec3 span, float upper, float lower, Vec3 bend) {
  const Vec3 direction = unit_or(span, -kUp);
  const float length = std::max(std::min(glm::length(span), upper + lower), std::abs(upper - lower) + 0.01F);
  const float along = (square(upper) - square(lower) + square(length)) / (2 * length);
  const Vec3 aside = unit_or(bend - direction * glm::dot(bend, direction), kRight);
  return direction * along + aside * std::sqrt(std::max(square(upper) - square(along), 0.0F));
}

struct Copies {
  std::vector<Instance> instances;
  std::vector<PartPose> poses;

  void add(const Figure& figure) {
    instances.push_back({figure.pose.position, figure.flash, -figure.pose.forward(), figure.heat,
                         figure.pose.rotation * kUp, static_cast<std::uint32_t>(poses.size())});
    poses.append_range(figure.parts);
  }

  [[nodiscard]] ModelBatch batch(const Mesh& mesh, FrameMemory& memory) const {
    return {mesh, memory.put_all(instances), memory.put_all(poses).items, {.fixed_in_place = 0}};
  }
};

}  // namespace

Figure figure_of(ModelId model, const Pose& pose, std::span<const Pose> parts) {
  return {model, pose, std::vector<PartPose>(parts.begin(), parts.end())};
}

Figure figure_at_rest(const Content& content, ModelId model, const Pose& pose) {
  return {model, pose, std::vector(content.models[model].parts.size(), PartPose({}))};
}

PartPose* part_named(const Content& content, Figure& figure, std::string_view name) {
  const auto part = find_part(content.models[figure.model], name);
  return part ? &figure.parts[*part] : nullptr;
}

void recolor(Figure& figure, Vec3 tint) {
  for (PartPose& part : figure.parts) part.tint = tint;
}

void reach(const Model& model, std::span<Pose> parts, std::string_view marker, Vec3 target, Vec3 bend) {
  const ModelMarker* end = find_marker(model, marker);
  if (end == nullptr || model.parts[end->part].parent == 0) return;
  const ModelPart& lower = model.parts[end->part];
  const ModelPart& upper = model.parts[lower.parent];
  const Vec2 lengths(glm::distance(upper.pivot, lower.pivot), glm::distance(lower.pivot, end->at));
  const Vec3 root = parts[upper.parent] * upper.pivot;
  const Vec3 span = target - root;
  const Vec3 joint = joint_of(span, lengths.x, lengths.y, bend);
  const Vec3 stretch = limit_length(span - limit_length(span, lengths.x + lengths.y), kMostStretch);
  parts[lower.parent] = bone(upper.pivot, lower.pivot, root + stretch / 2.0F, joint);
  parts[end->part] = bone(lower.pivot, end->at, root + joint + stretch, span - joint);
}

void batch_figures(const Meshes& meshes, FrameMemory& memory, Scene& scene) {
  std::map<ModelId, Copies> by_model;
  for (const Figure& figure : scene.figures) {
    by_model[figure.model].add(figure);
    if (!figure.rim) continue;
    Copies alone;
    alone.add(figure);
    scene.outlines.push_back({alone.batch(meshes[figure.model], memory), *figure.rim});
  }
  for (const auto& [model, copies] : by_model) scene.models.push_back(copies.batch(meshes[model], memory));
}

}  // namespace neonhold::render
