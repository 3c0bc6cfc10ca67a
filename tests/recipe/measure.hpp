#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "content/model.hpp"

namespace neonhold::testing {

/// The test palette's materials, in order.
inline constexpr MaterialId kPlain{0};
inline constexpr MaterialId kRed{1};
inline constexpr MaterialId kBlue{2};

/// Builds the recipes, given by name, over a palette of "plain", "red" and "blue".
Catalog<Model> build_models(const std::map<std::string, std::string>& recipes);
/// Builds one recipe whose first line is `material = "plain"` and whose second starts `text`.
Model build_recipe(const std::string& text);
/// Builds one shape, given as the inside of its table.
Model build_shape(const std::string& keys);

Bounds bounds_of(const Model& model);
/// Negative if the faces look inward.
double mesh_volume(const Model& model);
/// Whether every triangle's side meets another that runs the opposite way.
bool is_closed(const Model& model);
/// How many times the faces wrap round a point: 1 inside and 0 outside.
double winding(const Model& model, Vec3 point);

/// A solid as the physics engine sees it.
struct Hull {
  struct Plane {
    Vec3 normal;
    float distance;
  };
  std::vector<Plane> planes;
  double volume = 0;

  /// Negative inside.
  [[nodiscard]] float height_of(Vec3 point) const;
};

/// Throws if the physics engine refuses one.
std::vector<Hull> hulls_of(const Model& model);
/// The least height above any of them.
float height_above(const std::vector<Hull>& hulls, Vec3 point);

}  // namespace neonhold::testing
