#include <gmock/gmock.h>

#include "core/files.hpp"
#include "import/sketch.hpp"
#include "inspect/findings.hpp"
#include "support/play.hpp"

namespace neonhold::testing {
namespace {

using ::testing::HasSubstr;

/// Walls 6 m high round a square of 70 m, but for the north side.
std::string three_walls() {
  return box({35, 3, 0}, {1, 6, 71}) + box({-35, 3, 0}, {1, 6, 71}) + box({0, 3, 35}, {71, 6, 1});
}

std::string walls() { return three_walls() + box({0, 3, -35}, {71, 6, 1}); }

std::string bastion() {
  return "[bastion]\ncrystal = [0, 0, 5]\nconsole = { at = [3, 0, 5] }\ngate = [{ name = 'east', at = [28, 0, 0] }]\n";
}

/// Checks the arena `yard`, which has these keys, and a model with these shapes.
inspect::Findings faults_of(const std::string& keys, const std::string& shapes = "") {
  const TempFolder mod;
  mod.write("models/yard.toml", "material = 'hall'\nshape = [" + shapes + "]\n");
  mod.write("arenas/yard.toml", "floor_size = 90\nfloor_material = 'floor'\nmodel = 'yard'\n" + keys);
  const Content content = load_content(std::array{mod.path()});
  return inspect::find_faults({content, content.arenas.get("yard")});
}

void expect_one(const inspect::Findings& found, const std::string& problem, Vec3 place, float within) {
  ASSERT_EQ(found.size(), 1) << (found.empty() ? "" : found.front().problem + "; " + found.back().problem);
  EXPECT_THAT(found[0].problem, HasSubstr(problem));
  EXPECT_LE(glm::distance(found[0].at, place), within) << text(found[0].at);
}

TEST(Check, ASoundYardHasNoFault) {
  EXPECT_TRUE(faults_of(walls() + bastion(), "{ box = [6, 3, 1], at = [10, 0, 10] }").empty());
}

TEST(Check, FindsAWallWithoutCollisionButNotGrassOrALight) {
  expect_one(faults_of(walls(),
                       "{ box = [6, 3, 1], at = [10, 0, 10], solid = false },"
                       "{ cone = [0.1, 0.6], solid = false, scatter = { count = 300, size = [30, 30] } },"
                       "{ box = [6, 3, 1], at = [-20, 0, 10], solid = false, material = 'hall_lamp' }"),
             "no collision", {10, 1, 10}, 3.2F);
}

TEST(Check, FindsAMarkerInsideAWall) {
  expect_one(faults_of(walls(), "{ box = [3, 3, 3] }"), "the player's marker is inside a wall", {}, 0);
  expect_one(faults_of(walls() + bastion(), "{ box = [1, 3, 9], at = [28, 0, 0] }"), "\"east\" is inside a wall",
             {28, 0, 0}, 0);
}

TEST(Check, FindsAMarkerInsideAHollowWall) {
  expect_one(faults_of(walls(), "{ ring = [[3, 0], [4, 0], [4, 5], [3, 5]] }"), "shut off", {}, 0);
}

TEST(Check, FindsAGateWithNoPath) {
  expect_one(faults_of(walls() + box({20, 3, 0}, {1, 6, 70}) + bastion()), "no path to the crystal", {28, 0, 0}, 0);
}

TEST(Check, FindsAPlaceWithNoSpawnFarEnough) { expect_one(faults_of("lava_radius = 34\n"), "no spawn is 35 m", {}, 1); }

TEST(Check, FindsACoveredPerchButNotAnOpenOne) {
  const auto tower = [](float height) { return box({15, height / 2, 0}, {4, height, 4}) + "kind = 'climbable'\n"; };
  EXPECT_TRUE(faults_of(walls() + tower(30)).empty());
  expect_one(faults_of("ceiling = 20\n" + walls() + tower(30) + box({15, 33, 0}, {6, 1, 6})), "perch", {15, 30, 0}, 3);
}

TEST(Check, FindsAGapInTheBoundaryAndAWallLowEnoughToJump) {
  const std::string gapped = three_walls() + box({-12.5, 3, -35}, {45, 6, 1}) + box({24, 3, -35}, {22, 6, 1});
  expect_one(faults_of(gapped), "hole", {11.5, 0, -35}, 3);
  expect_one(faults_of(gapped + box({11.5, 0.6, -35}, {3, 1.2, 0.3})), "hole", {11.5, 0, -35}, 3);
  EXPECT_TRUE(faults_of(gapped + box({11.5, 1.5, -35}, {3, 3, 0.3})).empty());
  expect_one(faults_of("lava_radius = 50\nmarker = [0, 0, -5]\n"), "before the lava", {0, 0, -44}, 2);
}

TEST(Check, PassesTheExportsAndSaysWhereAFaultIs) {
  EXPECT_EQ(run_game({"check", exports().string(), "--arena", "courtyard"}).err, "");
  const TempFolder mod;
  const auto file = mod.write("arenas/moved.toml", "inherits = 'courtyard'\nmarker = [25, 1, 18]\n");
  const std::string picture = (mod.path() / "map.png").string();
  const ProgramResult result =
      run_game({"check", mod.path().string(), "--content", exports().string(), "--arena", "moved", "--png", picture});
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.err, file.string() +
                            ": #1 at [25, 1, 18] (in Blender [25, -18, 1] of courtyard.glb): "
                            "the player's marker is inside a wall\n");
  EXPECT_THAT(read_file(picture, 1 << 22), ::testing::StartsWith("\x89PNG"));
}

}  // namespace
}  // namespace neonhold::testing
