#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "content/model.hpp"
#include "core/math.hpp"
#include "core/sweep.hpp"

namespace neonhold {

class Lava;
struct SceneryShape;
struct Terrain;

/// One convex piece of scenery, for the bakers.
struct Hull {
  struct Plane {
    Vec3 normal;
    float offset = 0;  // dot(normal, point) + offset is the distance outside.
  };
  std::vector<Plane> planes;
  std::vector<Vec3> triangles;  // Three points each, counter-clockwise from outside.
  Bounds bounds;
};

struct Hit {
  float fraction = 0;  // Of the cast. 0 if it starts inside.
  Vec3 point;
  Vec3 normal;  // Out of the scenery.
};

struct Overlap {
  float depth = 0;  // m
  Vec3 point;
  Vec3 normal;  // Out of the scenery.
};

/// All that is solid and never moves, as one Jolt shape. Any thread may ask, and every answer is deterministic.
class Scenery {
 public:
  /// The floor is a square with its top at y = 0, or else a terrain of that size, fenced in.
  Scenery(float floor_size, std::span<const Solid> solids, std::shared_ptr<const Terrain> terrain = {},
          std::shared_ptr<const Lava> lava = {});
  ~Scenery();

  /// Without the floor.
  [[nodiscard]] std::span<const Hull> hulls() const { return hulls_; }
  [[nodiscard]] float floor_size() const { return floor_size_; }
  /// Null on a level floor. It has no inside: from beneath, nothing overlaps it.
  [[nodiscard]] const Terrain* terrain() const { return terrain_.get(); }
  /// The faces that kill, or null.
  [[nodiscard]] const Lava* lava() const { return lava_.get(); }
  /// The height of the floor or terrain at this point's x and z, or none beyond its edge. Nothing belongs below it.
  [[nodiscard]] std::optional<float> floor_height(Vec3 point) const;

  [[nodiscard]] std::optional<Hit> cast_ray(Vec3 from, Vec3 offset) const;
  [[nodiscard]] bool blocks(Vec3 from, Vec3 to) const;
  /// One hit for each piece that the sphere moves into, nearest first.
  [[nodiscard]] std::vector<Hit> cast_sphere(Vec3 centre, float radius, Vec3 offset) const;
  /// One overlap for each piece, deepest first.
  [[nodiscard]] std::vector<Overlap> overlaps(const Capsule& capsule) const;

  [[nodiscard]] const SceneryShape& shape() const { return *shape_; }

 private:
  void add(const Solid& solid);

  float floor_size_;
  std::shared_ptr<const Terrain> terrain_;
  std::shared_ptr<const Lava> lava_;
  std::vector<Hull> hulls_;
  std::unique_ptr<SceneryShape> shape_;
};

}  // namespace neonhold
