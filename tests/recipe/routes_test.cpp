#include <gtest/gtest.h>

#include "content/content.hpp"
#include "nav/navigation.hpp"
#include "support/support.hpp"

namespace neonhold {
namespace {

TEST(Crossroads, WalkersAndFliersReachEveryBuildingStairAndCatwalk) {
  const Content& content = testing::shipped_content();
  const ArenaDef& arena = content.arenas[content.arenas.get("crossroads")];
  const Scenery scenery(arena.floor_size, content.models[*arena.model].solids);
  const Navigation navigation(scenery, bake_ground(scenery, arena.lava_radius), arena.marker, arena.ceiling);
  const std::pair<const char*, Vec3> places[] = {
      {"the hall's front steps", {0, 1, -34}},
      {"the hall's east steps", {25.5, 1.2, -57}},
      {"the hall's west steps", {-25.5, 1.2, -57}},
      {"the hall's back steps", {0, 1.2, -72.5}},
      {"the rotunda", {4, 2.4, -57}},
      {"the nave", {-59, 1.2, 8}},
      {"a tower of the temple", {-59, 1.2, -20}},
      {"the statue's plinth", {-32.3, 1.2, 0}},
      {"the factory's floor", {61, 0, -2}},
      {"the factory's gallery", {54.4, 5.6, 6}},
      {"the factory's north stairs", {43, 2.8, -14.25}},
      {"the factory's south stairs", {30.75, 2.8, 13.25}},
      {"the catwalk over the sludge", {38, 5.6, 6}},
      {"the cooling tower", {58, 0, 26}},
      {"the gazebo", {10, 0.75, 42}},
      {"the pond's bridge", {-9.5, 1.55, 41.3}},
      {"the viaduct", {20.5, 5.5, 8.5}},
      {"a lookout", {49.5, 6, 49.5}},
  };
  for (const auto& [name, feet] : places) {
    const Node floor = navigation.ground.under(feet, 0.6F);
    EXPECT_TRUE(floor != kNoNode && navigation.ground.graph().island(floor) == navigation.ground.home()) << name;
    const Node air = navigation.air.near(feet + kUp);
    EXPECT_TRUE(air != kNoNode && navigation.air.graph().island(air) == navigation.air.home()) << name;
  }
}

}  // namespace
}  // namespace neonhold
