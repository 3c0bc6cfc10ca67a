#include <gtest/gtest.h>

#include "content/content.hpp"
#include "recipe/measure.hpp"
#include "support/support.hpp"

namespace neonhold::testing {
namespace {

const ArenaDef& arena() { return shipped_content().arenas[shipped_content().arenas.get("crossroads")]; }
const Model& crossroads() { return shipped_content().models[*arena().model]; }

TEST(ShippedModels, AreClosedAndThePhysicsTakesEverySolid) {
  const Catalog<Model>& models = shipped_content().models;
  for (const ModelId id : models.ids()) {
    SCOPED_TRACE(models.name(id));
    EXPECT_TRUE(is_closed(models[id]));
    for (const Hull& hull : hulls_of(models[id])) EXPECT_GT(hull.volume, 0);
  }
}

TEST(Crossroads, KeepsToItsBudget) {
  EXPECT_LE(crossroads().solids.size(), 3000);
  EXPECT_LE(crossroads().vertices.size() / 3, 80000);
  EXPECT_LE(crossroads().edges.size(), 50000);
  EXPECT_LE(crossroads().lights.size(), 48);
}

TEST(Crossroads, StandsClearOfTheLavaAndBelowTheSky) {
  float widest = 0;
  float highest = 0;
  for (const Solid& solid : crossroads().solids) {
    for (const Vec3 point : solid.points) {
      if (point.y < 10) widest = std::max(widest, glm::length(level(point)));
      highest = std::max(highest, point.y);
    }
  }
  EXPECT_LE(widest, *arena().lava_radius - 4);
  EXPECT_LT(highest, 45);
}

TEST(Crossroads, HasRoomAtTheMarkerAndClearLanesForHopping) {
  const std::vector<Hull> hulls = hulls_of(crossroads());
  const auto clear = [&](Vec3 feet, float radius) { return height_above(hulls, feet + kUp * 2.0F) > radius; };
  EXPECT_TRUE(clear(arena().marker, 3));
  for (int along = -74; along <= 74; ++along) {
    const float offset = static_cast<float>(along) * cos_degrees(45);
    EXPECT_TRUE(clear({offset, 0, offset}, 2) && clear({offset, 0, -offset}, 2)) << along << " m along a diagonal";
  }
}

}  // namespace
}  // namespace neonhold::testing
