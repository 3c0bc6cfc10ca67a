#include "recipe/measure.hpp"

#include <Jolt/Jolt.h>
#include <Jolt/Physics/Collision/Shape/ConvexHullShape.h>

#include <array>
#include <numbers>

#include "content/recipe/recipe.hpp"
#include "content/sources.hpp"
#include "support/support.hpp"

namespace neonhold::testing {
namespace {

Hull hull_of(const Solid& solid) {
  JPH::Array<JPH::Vec3> points;
  for (const Vec3 point : solid.points) points.emplace_back(point.x, point.y, point.z);
  const JPH::ConvexHullShapeSettings settings(points, 0);
  JPH::Shape::ShapeResult result;
  const JPH::Ref<JPH::ConvexHullShape> shape = new JPH::ConvexHullShape(settings, result);
  if (result.HasError()) throw std::runtime_error(result.GetError().c_str());
  Hull hull{.volume = shape->GetVolume()};
  for (const JPH::Plane& plane : shape->GetPlanes()) {
    const JPH::Vec3 normal = plane.GetNormal();
    hull.planes.push_back(
        {{normal.GetX(), normal.GetY(), normal.GetZ()}, normal.Dot(shape->GetCenterOfMass()) - plane.GetConstant()});
  }
  return hull;
}

std::array<Vec3, 3> triangle(const Model& model, std::size_t first, Vec3 origin = Vec3(0)) {
  const auto corner = [&](std::size_t i) { return model.vertices[first + i].position - origin; };
  return {corner(0), corner(1), corner(2)};
}

}  // namespace

Catalog<Model> build_models(const std::map<std::string, std::string>& recipes) {
  const TempFolder folder;
  for (const auto& [name, text] : recipes) folder.write("models/" + name + ".toml", text);
  Catalog<Material> palette;
  for (const char* name : {"plain", "red", "blue"}) palette.add(name);
  Catalog<Model> models;
  load_models(ContentSources({folder.path()}), palette, models);
  return models;
}

Model build_recipe(const std::string& text) { return build_models({{"m", "material = \"plain\"\n" + text}})[{}]; }

Model build_shape(const std::string& keys) { return build_recipe("shape = [{ " + keys + " }]"); }

Bounds bounds_of(const Model& model) {
  Bounds bounds;
  for (const MeshVertex& vertex : model.vertices) bounds.include(vertex.position);
  return bounds;
}

double mesh_volume(const Model& model) {
  double volume = 0;
  for (std::size_t i = 0; i < model.vertices.size(); i += 3) {
    const auto [a, b, c] = triangle(model, i, model.vertices[0].position);
    volume += glm::dot(a, glm::cross(b, c)) / 6;
  }
  return volume;
}

bool is_closed(const Model& model) {
  std::map<std::array<float, 6>, int> balance;
  for (std::size_t i = 0; i < model.vertices.size(); ++i) {
    const Vec3 from = model.vertices[i].position;
    const Vec3 to = model.vertices[i % 3 == 2 ? i - 2 : i + 1].position;
    ++balance[{from.x, from.y, from.z, to.x, to.y, to.z}];
    --balance[{to.x, to.y, to.z, from.x, from.y, from.z}];
  }
  return std::ranges::all_of(balance, [](const auto& side) { return side.second == 0; });
}

double winding(const Model& model, Vec3 point) {
  double half_solid_angle = 0;
  for (std::size_t i = 0; i < model.vertices.size(); i += 3) {
    auto [a, b, c] = triangle(model, i, point);
    for (Vec3* corner : {&a, &b, &c}) *corner = glm::normalize(*corner);
    half_solid_angle += std::atan2(glm::dot(a, glm::cross(b, c)), 1 + glm::dot(a, b + c) + glm::dot(b, c));
  }
  return half_solid_angle / (2 * std::numbers::pi);
}

float Hull::height_of(Vec3 point) const {
  float height = -kInfinity;
  for (const Plane& plane : planes) height = std::max(height, glm::dot(plane.normal, point) - plane.distance);
  return height;
}

std::vector<Hull> hulls_of(const Model& model) {
  JPH::RegisterDefaultAllocator();
  std::vector<Hull> hulls(model.solids.size());
  std::ranges::transform(model.solids, hulls.begin(), hull_of);
  return hulls;
}

float height_above(const std::vector<Hull>& hulls, Vec3 point) {
  float least = kInfinity;
  for (const Hull& hull : hulls) least = std::min(least, hull.height_of(point));
  return least;
}

}  // namespace neonhold::testing
