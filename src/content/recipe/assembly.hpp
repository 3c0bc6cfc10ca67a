#pragma once

#include <memory>
#include <vector>

#include "content/model.hpp"
#include "content/recipe/placement.hpp"

namespace neonhold::recipe {

/// Stands for whatever material the enclosing shape or model turns out to have.
inline constexpr MaterialId kInherited{0xffff};

/// Copies of one shape, group or model.
struct Stamp {
  std::shared_ptr<const Model> source;
  std::vector<Transform> copies;
  MaterialId replaced = kInherited;  // The source's material that becomes `material`.
  MaterialId material = kInherited;
  std::uint16_t part = 0;  // For whatever is in the source's root.
  /// If the source is another model: this model's part for each of its parts. 0 stands for `part`.
  std::vector<std::uint16_t> parts;
  bool solid = true;
};

/// Gathers stamps into one model. It counts before it copies, so that too much is refused at once.
class Assembly {
 public:
  /// `work` is a count that all assemblies share.
  explicit Assembly(std::size_t& work) : work_(work) {}

  /// Blames the shape in `fields` for passing a limit.
  void add(const Fields& fields, Stamp stamp);
  /// Fills in the vertices, edges, solids and lights.
  void build(Model& model) const;

 private:
  std::size_t& work_;
  std::vector<Stamp> stamps_;
  std::size_t triangles_ = 0;
  std::size_t edges_ = 0;
  std::size_t solids_ = 0;
  std::size_t lights_ = 0;
};

}  // namespace neonhold::recipe
