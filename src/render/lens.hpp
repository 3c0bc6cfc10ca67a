#pragma once

#include <array>
#include <vector>

#include "gpu/resources.hpp"
#include "render/camera.hpp"
#include "render/shader_data.hpp"

namespace neonhold::render {

/// Reversed depth, with no far plane.
Lens lens_for(const Camera& camera, gpu::Size size);

/// The same picture of the world turned upside down in the floor.
Lens mirrored_in_floor(Lens lens);

/// The point between the eyes, facing as the first does.
Pose head_of(const Camera& camera);

/// What at least one eye can see.
class Frustum {
 public:
  explicit Frustum(const Camera& camera);

  [[nodiscard]] bool sees(Vec3 centre, float radius) const {
    for (const Sides& sides : eyes_) {
      const Vec4 inside = sides.x * centre.x + sides.y * centre.y + sides.z * centre.z + sides.offset;
      if (std::min(std::min(inside.x, inside.y), std::min(inside.z, inside.w)) > -radius) return true;
    }
    return false;
  }

 private:
  struct Sides {
    Vec4 x, y, z, offset;  // Four planes that face inward.
  };
  std::vector<Sides> eyes_;
};

}  // namespace neonhold::render
