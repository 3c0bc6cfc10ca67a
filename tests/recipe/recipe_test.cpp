#include <gmock/gmock.h>

#include <ctime>
#include <format>

#include "content/animation.hpp"
#include "core/error.hpp"
#include "recipe/measure.hpp"

namespace neonhold::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

MATCHER_P(is_at, place, std::format("is at {} {} {}", place.x, place.y, place.z)) {
  *result_listener << std::format("which is {} {} {}", arg.x, arg.y, arg.z);
  return glm::distance(arg, place) < 1e-3F;
}

/// A light shows where a shape's origin ends up.
std::vector<Vec3> spots(const std::string& keys) {
  std::vector<Vec3> found;
  for (const Light& light : build_shape("light = 1, " + keys).lights) found.push_back(light.at);
  return found;
}

TEST(Placing, StretchesThenTurnsThenMoves) {
  const Bounds bounds =
      bounds_of(build_shape("box = [1, 1, 1], stretch = [4, 1, 1], turn = [0, 90, 0], at = [9, 0, 0]"));
  EXPECT_THAT(bounds.low, is_at(Vec3(8.5, 0, -2)));
  EXPECT_THAT(bounds.high, is_at(Vec3(9.5, 1, 2)));
}

TEST(Placing, RepeatsThenMirrors) {
  EXPECT_THAT(spots("at = [1, 0, 0], repeat = { count = 2, step = [2, 1, 0] }, mirror = 'x'"),
              ElementsAre(is_at(Vec3(1, 0, 0)), is_at(Vec3(3, 1, 0)), is_at(Vec3(-1, 0, 0)), is_at(Vec3(-3, 1, 0))));
  EXPECT_THAT(spots("at = [5, 0, -1], repeat = { count = 4, about = [5, 0, 0] }"),
              ElementsAre(is_at(Vec3(5, 0, -1)), is_at(Vec3(4, 0, 0)), is_at(Vec3(5, 0, 1)), is_at(Vec3(6, 0, 0))));
}

TEST(Placing, ScatterKeepsItsRulesAndFollowsItsSeed) {
  const auto scatter = [](int seed) {
    return spots(
        std::format("scatter = {{ count = 40, seed = {}, radius = [3, 12], spacing = 2, avoid = [[8, 0, 4]] }}", seed));
  };
  const std::vector<Vec3> all = scatter(1);
  ASSERT_EQ(all.size(), 40);
  for (const Vec3 spot : all) {
    EXPECT_NEAR(glm::length(spot), 7.5, 4.501);
    EXPECT_GE(glm::distance(spot, Vec3(8, 0, 0)), 4);
    EXPECT_EQ(std::ranges::count_if(all, [&](Vec3 other) { return glm::distance(spot, other) < 2; }), 1);
  }
  EXPECT_TRUE(scatter(1) == all);
  EXPECT_FALSE(scatter(2) == all);
}

TEST(Placing, AMaterialReplacesOnlyAPlacedModelsDefault) {
  const auto models = build_models({
      {"a", "material = 'red'\nshape = [{ place = 'z' }, { place = 'Z', material = 'red' }]"},
      {"z", "material = 'plain'\nshape = [{ light = 1 }, { light = 1, material = 'blue' }]"},
  });
  std::vector<MaterialId> materials;
  for (const Light& light : models[models.get("a")].lights) materials.push_back(light.material);
  EXPECT_TRUE((materials == std::vector{kPlain, kBlue, kRed, kBlue}));
}

TEST(Placing, AModelsPartsAreKeptByNameOnlyIfAsked) {
  const auto models = build_models({
      {"a", R"(material = "red"
          part = [{ name = "arm" }, { name = "lid" }]
          shape = [{ place = "z", part = "arm", keep_parts = true }, { place = "z", at = [9, 0, 0] }])"},
      {"z", R"(material = "red"
          part = [{ name = "lid" }, { name = "other" }]
          shape = [{ circle = 1, sides = 3, part = "lid" }, { circle = 2, sides = 4, part = "other" }])"},
  });
  const Model& model = models[models.get("a")];
  EXPECT_EQ(std::ranges::count(model.edges, 2, &MeshEdge::part), 3);
  EXPECT_EQ(std::ranges::count(model.edges, 1, &MeshEdge::part), 4);
  EXPECT_EQ(std::ranges::count(model.edges, 0, &MeshEdge::part), 7);
}

TEST(Placing, GroupsAndPiecesHandDownMaterialAndPart) {
  const Model model = build_recipe(R"(part = [{ name = "a" }, { name = "b" }]
      piece = [{ name = "p", shape = [{ circle = 1, sides = 3 }, { circle = 2, sides = 4, part = "b" }] }]
      shape = [{ material = "red", part = "a", group = [{ place = "p" }] }])");
  EXPECT_EQ(std::ranges::count(model.edges, kRed, &MeshEdge::material), 7);
  EXPECT_EQ(std::ranges::count(model.edges, 1, &MeshEdge::part), 3);
  EXPECT_EQ(std::ranges::count(model.edges, 2, &MeshEdge::part), 4);
}

const char* const kArm = R"(
    part = [{ name = "upper", pivot = [0, 1, 0] }, { name = "lower", parent = "upper", pivot = [0, 1, -1] }]
    marker = [{ name = "tip", at = [0, 1, -2], part = "lower" }]
    [[animation]]
    name = "bend"
    seconds = 0.7
    track = [{ part = "upper", keys = [{ time = 0.1 }, { time = 0.7, turn = [90, 0, 0] }] },
             { part = "lower", keys = [{ time = 0.1 }, { time = 0.7, turn = [90, 0, 0] }] }]
    [[animation]]
    name = "bob"
    seconds = 2
    loop = true
    track = [{ keys = [{ time = 0.2, move = [0, 1, 0] }, { time = 0.5, move = [0, 2, 0] }, { time = 1.5 }] }])";

Vec3 tip(const Model& arm, std::string_view animation, float seconds) {
  const ModelMarker& marker = *find_marker(arm, "tip");
  return part_poses(arm, *find_animation(arm, animation), seconds)[marker.part] * marker.at;
}

TEST(Animation, TurnsPartsAboutTheirPivotsAndHoldsItsEnds) {
  const Model arm = build_recipe(kArm);
  EXPECT_THAT(tip(arm, "bend", -1), is_at(Vec3(0, 1, -2)));
  EXPECT_THAT(tip(arm, "bend", 0.4F), is_at(Vec3(0, 2.7071, -0.7071)));
  EXPECT_THAT(tip(arm, "bend", 9), is_at(Vec3(0, 2, 1)));
  EXPECT_EQ(find_part(arm, "lower"), 2);
  EXPECT_FALSE(find_part(arm, "tip") || find_marker(arm, "bend") || find_animation(arm, "lower"));
}

TEST(Animation, ALoopPassesThroughItsKeysWithNoKinkOrOvershoot) {
  const Model arm = build_recipe(kArm);
  const auto lift = [&](float seconds) { return tip(arm, "bob", seconds).y - 1; };
  EXPECT_NEAR(lift(0.2F), 1, 1e-4);
  EXPECT_NEAR(lift(4.5F), 2, 1e-4);
  EXPECT_NEAR(lift(-0.5F), 0, 1e-4);
  for (int step = 0; step < 500; ++step) {
    const float seconds = static_cast<float>(step) * 0.005F;
    EXPECT_NEAR(lift(seconds), 1, 1.0001);
    EXPECT_NEAR(lift(seconds - 0.005F) + lift(seconds + 0.005F), 2 * lift(seconds), 0.002) << seconds;
  }
}

std::string error_of(const std::function<void()>& build) {
  try {
    build();
  } catch (const UserError& error) {
    return error.what();
  }
  return "no error";
}

TEST(Errors, ABadShapeIsNamedByFileAndLine) {
  const std::pair<const char*, const char*> cases[] = {
      {"prsm = [1, 1], at = [0, 0, 0]", R"(unknown key "prsm"; did you mean "prism"?)"},
      {"at = [0, 0, 0]", "a shape needs one of box, "},
      {"box = [1, 1, 1], ball = 1", "a shape cannot be both box and ball"},
      {"ball = 1, sids = 4", R"(unknown key "sids"; did you mean "sides"?)"},
      {"ball = nan", "ball must be from"},
      {"box = [1, 0, 1]", "box must be from"},
      {"ball = 1, material = 'rad'", R"(unknown material "rad"; did you mean "red"?)"},
      {"ball = 1, part = 'leg'", R"(unknown part "leg")"},
      {"place = 'nothing'", R"(no model or earlier piece is named "nothing")"},
      {"place = 'm'", R"(the model "m" would contain itself)"},
      {"box = [1, 0.2, 1], bevel = 0.15", "bevel is too large"},
      {"extrusion = [[0, 0], [1, 0], [0, 1]]", "depth is missing"},
      {"extrusion = [[0, 0], [2, 1], [2, 0], [0, 2]], depth = 1", "extrusion gives an outline that crosses itself"},
      {"extrusion = [[0, 0], [1, 1], [2, 2]], depth = 1", "extrusion gives an outline that crosses itself"},
      {"lathe = [[0, 0], [0, 1]]", "lathe gives an outline that crosses itself or encloses nothing"},
      {"lathe = [[1, 0], [-1, 1]]", "lathe is a list of [radius, height], and a radius cannot be negative"},
      {"line = []", "line must have from 2 to 128 points, not 0"},
      {"hull = [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0]]", "the points of hull lie in one plane"},
      {"limb = [[0, 0, 0], [0, 0, 0]], radius = 1", "limb has the same point twice"},
      {"limb = [[0, 0, 0], [0, 1, 0], [0, 0, 0]], radius = 1", "limb bends by over 150 degrees"},
      {"limb = [[0, 0, 0], [0, 1, 0]], radii = [1, 1, 1]", "the path has 2 points but 3 radii"},
      {"loft = [[0, 0, 0], [0, 3, 0], [0, 2, 0]], radius = 1", "each point of this loft must lie further along y"},
      {"arch = [4, 4, 1], opening = [4, 2]", "opening must be smaller"},
      {"ball = 1, mirror = 'w'", "mirror must be letters"},
      {"ball = 1, scatter = { count = 50, radius = [0, 1], spacing = 5 }", "there is room for only 1 of 50"},
      {"ball = 1, sides = 20, fracture = {}", "a fractured shape is over the limit"},
      {"ball = 1, repeat = { count = 1e9 }", "count must be from 1 to 4096"},
      {"ball = 1, repeat = { count = 4000 }, mirror = 'x'", "over the limit of 4096 copies"},
      {"ball = 1, repeat = { count = 100, scale = 10 }", "the copies grow or shrink over 1000 times"},
      {"scale = 1000, group = [{ ball = 1000 }]", "this reaches over the limit of 2000 m"},
      {"light = 1, repeat = { count = 300 }", "over the limit of 256 lights"},
      {"repeat = { count = 4096 }, group = [{ ball = 1, repeat = { count = 4096 } }]",
       "over the limit of 500000 triangles"},
  };
  for (const auto& [keys, message] : cases) {
    EXPECT_THAT(error_of([&] { build_shape(keys); }), HasSubstr(std::string("m.toml:2: ") + message)) << keys;
  }
}

TEST(Errors, BadPartsAndAnimationsAreNamedByFileAndLine) {
  const std::pair<const char*, const char*> cases[] = {
      {"part = [{ name = 'a' },\n{ name = 'A' }]", R"(3: the name "A" is already taken)"},
      {"part = [{ name = 'a', parent = 'a' }]", R"(2: unknown parent "a")"},
      {"animation = [{ name = 'a', track = [{ keys = [{ time = 1 },\n{ time = 1 }] }] }]",
       "3: each key's time must be later"},
      {"animation = [{ name = 'a', track = [{ keys = [{ time = 2 }] }] }]", "2: time is past the animation's end"},
  };
  for (const auto& [text, message] : cases) {
    EXPECT_THAT(error_of([&] { build_recipe(text); }), HasSubstr(std::string("m.toml:") + message));
  }
}

/// Models m0 to m`count`, each of which places the next twice. The last has `last` for its shape.
std::string error_of_chain(int count, const std::string& last) {
  std::map<std::string, std::string> recipes;
  for (int i = 0; i <= count; ++i) {
    const std::string shape = i < count ? std::format("place = 'm{}', mirror = 'x'", i + 1) : last;
    recipes[std::format("m{}", i)] = "material = 'plain'\nshape = [{ " + shape + " }]";
  }
  return error_of([&] { build_models(recipes); });
}

TEST(Errors, ModelsThatGrowWithoutBoundAreRefusedAtOnce) {
  const std::clock_t start = std::clock();
  EXPECT_THAT(error_of_chain(2, "place = 'm0'"), HasSubstr("m2.toml:2: the model \"m0\" would contain itself"));
  EXPECT_THAT(error_of_chain(28, "ball = 1"), HasSubstr("over the limit of 500000 triangles"));
  EXPECT_THAT(error_of_chain(40, "ball = 1"), HasSubstr("over the limit of 32 groups and models"));
  EXPECT_LT(std::clock() - start, 2 * CLOCKS_PER_SEC);
}

}  // namespace
}  // namespace neonhold::testing
