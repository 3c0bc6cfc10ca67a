#pragma once

#include <filesystem>
#include <vector>

#include "content/gltf/scene.hpp"
#include "content/palette.hpp"

namespace neonhold::gltf {

/// Finds the palette's entry for each of a file's materials: the one of its name, or else a new one of its colour.
class Paints {
 public:
  Paints(std::filesystem::path file, const Scene& scene, Catalog<Material>& palette);

  [[nodiscard]] MaterialId of_face(const Object& object, const Face& face) const;
  MaterialId of_light(const Object& object);

  [[nodiscard]] MaterialId water() const { return water_; }
  [[nodiscard]] MaterialId climbable() const { return climbable_; }

 private:
  MaterialId entry_for(const Paint& paint);
  /// The one that its `material` property names.
  [[nodiscard]] MaterialId chosen_by(const Object& object) const;

  std::filesystem::path file_;
  Catalog<Material>& palette_;
  MaterialId water_;
  MaterialId lava_;
  MaterialId climbable_;
  float edge_width_;  // m, to suit the model's size.
  std::vector<MaterialId> entries_;
};

}  // namespace neonhold::gltf
