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
Lens mirrored_in_floor(Lens lens, float height);

/// The point between the eyes, facing as the first does.
Pose head_of(const Camera& camera);

/// What at least one eye can see.
class Frustum {
 public:
  explicit Frustum(const Camera& camera);

  [[nodiscard, gnu::always_inline]] bool sees(Vec3 centre, float radius) const {
    int hidden = -1;
    for (const Sides& sides : eyes_) {
      int outside = 0;
      for (std::size_t i = 0; i < 4; ++i) {  // As one vector, with no branch.
        outside |= -static_cast<int>(
            sides.x[i] * centre.x + sides.y[i] * centre.y + sides.z[i] * centre.z + sides.offset[i] <= -radius);
      }
      hidden &= outside;
    }
    return hidden == 0;
  }

 private:
  struct Sides {
    std::array<float, 4> x{}, y{}, z{}, offset{};  // Four planes that face inward.
  };
  std::vector<Sides> eyes_;
};

}  // namespace neonhold::render
