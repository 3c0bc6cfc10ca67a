#include "content/recipe/assembly.hpp"

#include <format>

#include "content/recipe/limits.hpp"
#include "content/recipe/shell.hpp"

namespace neonhold::recipe {
namespace {

/// Copies a source into a model once.
struct Copier {
  const Stamp& stamp;
  const Transform& transform;
  Model& model;

  [[nodiscard]] MaterialId material(MaterialId own) const { return own == stamp.replaced ? stamp.material : own; }
  [[nodiscard]] std::uint16_t part(std::uint16_t own) const {
    const std::uint16_t here = stamp.parts.empty() ? own : stamp.parts[own];
    return here == 0 ? stamp.part : here;
  }

  void copy_triangles() const {
    const std::vector<MeshVertex>& vertices = stamp.source->vertices;
    const std::size_t second = transform.mirrors() ? 2 : 1;
    for (std::size_t i = 0; i < vertices.size(); i += 3) {
      const Vec3 a = transform * vertices[i].position;
      const Vec3 b = transform * vertices[i + second].position;
      const Vec3 c = transform * vertices[i + 3 - second].position;
      const Vec3 normal = unit_or(unit_normal(glm::cross(b - a, c - a)), kUp);
      const MaterialId colour = material(vertices[i].material);
      for (const Vec3 corner : {a, b, c}) model.vertices.push_back({corner, normal, colour, part(vertices[i].part)});
    }
  }

  void copy() const {
    copy_triangles();
    for (const MeshEdge& edge : stamp.source->edges) {
      model.edges.push_back({transform * edge.from, transform * edge.to, material(edge.material), part(edge.part)});
    }
    for (const Light& light : stamp.source->lights) {
      model.lights.push_back({transform * light.at, material(light.material), light.radius, light.strength});
    }
    if (!stamp.solid) return;
    for (const Solid& solid : stamp.source->solids) {
      for (Vec3& point : model.solids.emplace_back(solid).points) point = transform * point;
    }
  }
};

Bounds bounds_of(const Model& model) {
  Bounds bounds;
  for (const MeshVertex& vertex : model.vertices) bounds.include(vertex.position);
  for (const MeshEdge& edge : model.edges) {
    bounds.include(edge.from);
    bounds.include(edge.to);
  }
  for (const Light& light : model.lights) bounds.include(light.at);
  return bounds;
}

void check_reach(const Fields& fields, const Stamp& stamp) {
  const Bounds bounds = bounds_of(*stamp.source);
  if (bounds.empty()) return;
  const Vec3 half = (bounds.high - bounds.low) / 2.0F;
  for (const Transform& copy : stamp.copies) {
    Vec3 reach = glm::abs(copy * (bounds.low + half));
    for (int i = 0; i < 3; ++i) reach += glm::abs(copy.linear[i]) * half[i];
    if (std::max({reach.x, reach.y, reach.z}) > kMaxReach) {
      fields.fail({}, std::format("this reaches over the limit of {} m from the model's origin", kMaxReach));
    }
  }
}

}  // namespace

void Assembly::add(const Fields& fields, Stamp stamp) {
  const auto count = [&](std::size_t& total, std::size_t each, std::size_t limit, std::string_view what) {
    total += each * stamp.copies.size();
    if (total > limit) fields.fail({}, std::format("over the limit of {} {}", limit, what));
  };
  const Model& source = *stamp.source;
  count(triangles_, source.vertices.size() / 3, kMaxTriangles, "triangles in one model");
  count(edges_, source.edges.size(), kMaxEdges, "edges in one model");
  count(solids_, stamp.solid ? source.solids.size() : 0, kMaxSolids, "solids in one model");
  count(lights_, source.lights.size(), kMaxLights, "lights in one model");
  count(work_, 1 + source.vertices.size() / 3 + source.edges.size(), kMaxWork, "triangles and edges in all models");
  check_reach(fields, stamp);
  stamps_.push_back(std::move(stamp));
}

void Assembly::build(Model& model) const {
  model.vertices.reserve(3 * triangles_);
  model.edges.reserve(edges_);
  model.solids.reserve(solids_);
  for (const Stamp& stamp : stamps_) {
    for (const Transform& transform : stamp.copies) Copier{stamp, transform, model}.copy();
  }
}

}  // namespace neonhold::recipe
