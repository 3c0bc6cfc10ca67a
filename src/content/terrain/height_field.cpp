#include "content/terrain/height_field.hpp"

#include <Jolt/Jolt.h>
// After Jolt.h.
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>

#include <mutex>

namespace neonhold::terrain {

void describe_to_jolt(const Terrain& terrain, JPH::HeightFieldShapeSettings& settings) {
  const Vec2 first = terrain.place(0, 0);
  settings.mOffset = {first.x, 0, first.y};
  settings.mScale = {terrain.cell, 1, terrain.cell};
  settings.mSampleCount = terrain.cells + 1;
  settings.mHeightSamples.assign(terrain.samples.begin(), terrain.samples.end());
  settings.mMinHeightValue = 0;  // A level terrain would have no range to divide.
  settings.mMaxHeightValue = Terrain::kTop;
}

std::vector<float> rounded_heights(const Terrain& terrain) {
  static std::once_flag once;
  std::call_once(once, JPH::RegisterDefaultAllocator);
  JPH::HeightFieldShapeSettings settings;
  describe_to_jolt(terrain, settings);
  const JPH::Ref<JPH::Shape> shape = settings.Create().Get();
  const auto& field = static_cast<const JPH::HeightFieldShape&>(*shape);
  std::vector<float> heights;
  for (int z = 0; z <= terrain.cells; ++z) {
    for (int x = 0; x <= terrain.cells; ++x) heights.push_back(field.GetPosition(x, z).GetY());
  }
  return heights;
}

}  // namespace neonhold::terrain
