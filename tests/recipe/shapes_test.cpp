#include <gtest/gtest.h>
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"  // rapidcheck uses std::aligned_storage.
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>
#pragma GCC diagnostic pop

#include <format>

#include "core/error.hpp"
#include "core/random.hpp"
#include "recipe/measure.hpp"

namespace neonhold::testing {
namespace {

constexpr float kSkin = 0.012F;  // m: slivers thinner than a centimetre are drawn but have no solid.

/// Empty if the model is a sound body whose collision fills exactly what is drawn.
std::string flaw_of(const Model& model) {
  if (!is_closed(model)) return "the surface has a hole";
  if (mesh_volume(model) <= 0) return "the faces look inward";
  for (std::size_t i = 0; i < model.vertices.size(); i += 3) {
    const Vec3 a = model.vertices[i].position;
    const Vec3 area = glm::cross(model.vertices[i + 1].position - a, model.vertices[i + 2].position - a);
    if (glm::dot(area, model.vertices[i].normal) < 0.999F * glm::length(area) - 1e-9F) return "a normal is wrong";
  }
  const std::vector<Hull> hulls = hulls_of(model);
  double volume = 0;
  for (const Hull& hull : hulls) volume += hull.volume;
  if (std::abs(volume / mesh_volume(model) - 1) > 0.005) {
    return std::format("the solids fill {} m^3 and the faces enclose {}", volume, mesh_volume(model));
  }
  const Bounds bounds = bounds_of(model).grown(0.1F);
  Random random(1);
  for (int i = 0; i < 300; ++i) {
    const Vec3 point = glm::mix(bounds.low, bounds.high, Vec3{random.unit(), random.unit(), random.unit()});
    const float height = height_above(hulls, point);
    if (std::abs(height) > kSkin && (height < 0) != (winding(model, point) > 0.5)) {
      return std::format("picture and collision differ at {} {} {}", point.x, point.y, point.z);
    }
  }
  return "";
}

struct Sample {
  const char* keys;
  double volume = 0;  // m^3, worked out by hand. 0 where that is not simple.
};

const Sample kSamples[] = {
    {"box = [2, 3, 4]", 24},
    {"box = [2, 3, 4], taper = [0, 0]", 8},
    {"box = [2, 3, 4], taper = [1, 0], lean = [1, 2]", 12},
    {"box = [2, 3, 4], bevel = 0.3, centred = true"},
    {"ramp = [2, 3, 4]", 12},
    {"stairs = [2, 1, 4]", 5},
    {"stairs = [3.5, 5.6, 11], steps = 22", 112.7},
    {"arch = [6, 5, 1], opening = [4, 4], rise = 0", 14},
    {"arch = [6, 5, 1], opening = [4, 4], sides = 2", 18},
    {"arch = [6, 3, 1], opening = [4, 2], sides = 9"},
    {"extrusion = [[0, 0], [3, 0], [3, 1], [1, 1], [1, 3], [0, 3]], depth = 2", 10},
    {"extrusion = [[0, 3], [1, 3], [1, 1], [3, 1], [3, 0], [2, 0], [0, 0], [0, 3]], depth = 2, axis = 'x'", 10},
    {"extrusion = [[0, 0], [3, 0], [3, 1], [1, 1], [1, 3], [0, 3]], depth = 2, axis = 'y', bevel = 0.1"},
    {"prism = [1, 3], sides = 4", 6},
    {"prism = [1, 3], sides = 2, arc = 180", 3},
    {"cone = [1, 3], sides = 4", 2},
    {"ball = 1, sides = 4, bands = 2", 4.0 / 3},
    {"ball = 2, sides = 40, bands = 12"},
    {"ball = 2, arc = 270"},
    {"lathe = [[2, 0], [2, 1], [1, 1], [1, 2]], sides = 4", 10},
    {"lathe = [[1, 2], [1, 1], [2, 1], [2, 0]], sides = 4", 10},
    {"lathe = [[2, 0], [2, 2], [1, 2], [1, 1]], sides = 4", 14},
    {"lathe = [[0, 0], [1, 0], [1, 1], [0, 1]], sides = 4", 2},
    {"ring = [[1, 0], [2, 0], [2, 1], [1, 1]], sides = 4", 6},
    {"ring = [[3, 0], [2.5, 2], [0, 3], [0, 2.6], [2.2, 1.8], [2.6, 0]], arc = 200"},
    {"limb = [[0, 0, 0], [0, 3, 0], [4, 3, 0], [4, 3, 2]], sizes = [[1, 1]], sides = 4", 9},
    {"limb = [[0, 0, 0], [1, 2, 0], [3, 2, 1]], radii = [0.6, 0.3, 0]"},
    {"loft = [[0, 0, 0], [1, 1, -3]], sizes = [[2, 1], [2, 1]], sides = 4", 6},
    {"loft = [[3, 0, 0], [0, 0, 0]], radii = [1, 0], section = [[0, 0], [2, 0], [2, 1], [1, 1], [1, 2], [0, 2]]", 3},
    {"loft = [[0, 0, 0], [0, 1, 0], [0.5, 3, 0]], sizes = [[3, 1], [1, 2], [2, 2]], sides = 7"},
    {"hull = [[0, 0, 0], [3, 0, 0], [0, 2, 0], [0, 0, 1], [1, 0, 0], [0.5, 0.5, 0.1], [1, 1, 0], [0, 2, 0]]", 1},
    {"rock = 2, corners = 48, rough = 0"},
    {"box = [6, 4, 1], fracture = { pieces = 20, missing = 0 }", 24},
    {"arch = [6, 5, 1], opening = [4, 4], rise = 0, fracture = { missing = 0 }", 14},
    {"box = [1, 1, 1], at = [2, 2, 2], turn = [10, 20, 30], stretch = [1, 2, 1], mirror = 'xyz'", 16},
};

TEST(Shapes, EveryKindIsClosedFacesOutAndCollidesAsItLooks) {
  for (const Sample& sample : kSamples) {
    SCOPED_TRACE(sample.keys);
    const Model model = build_shape(sample.keys);
    EXPECT_EQ(flaw_of(model), "");
    if (sample.volume > 0) {
      EXPECT_NEAR(mesh_volume(model), sample.volume, 0.002 * sample.volume);
    }
  }
}

/// Checks the shapes that `write` makes from 100 seeds.
void expect_sound(std::string (*write)(Random&)) {
  const rc::detail::TestParams params{.seed = 1};
  const auto property = [&] {
    Random random(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())));
    const std::string keys = write(random);
    RC_LOG() << keys;
    RC_ASSERT(flaw_of(build_shape(keys)) == "");
  };
  rc::detail::TestListenerAdapter quiet;
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), params, quiet);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

/// A concave outline round [4, 0] that never crosses itself.
std::string star(Random& random) {
  const std::uint32_t count = 4 + random.below(20);
  std::string points;
  for (std::uint32_t i = 0; i < count; ++i) {
    const float degrees = 360.0F * static_cast<float>(i) / static_cast<float>(count);
    const float radius = random.between(1, 3);
    points += std::format("[{}, {}], ", 4 + radius * cos_degrees(degrees), radius * sin_degrees(degrees));
  }
  return "[" + points + "]";
}

TEST(Shapes, AnyExtrusionIsSound) {
  expect_sound([](Random& random) { return "depth = 2, turn = [20, 30, 40], extrusion = " + star(random); });
}

TEST(Shapes, AnyRingIsSound) {
  expect_sound([](Random& random) {
    const float arc = std::min(360.0F, random.between(30, 500));
    return std::format("sides = 5, arc = {}, ring = {}", arc, star(random));
  });
}

TEST(Shapes, AnyLatheIsSound) {
  expect_sound([](Random& random) {
    std::string profile = "[1, -1]";
    for (std::uint32_t i = 0, y = 0; i < 8; ++i, y += random.below(2)) {
      profile += std::format(", [{}, {}]", 1 + 0.3 * (i % 2) + random.below(2), y);
      if (i % 2 == 1) ++y;
    }
    return std::format("sides = {}, lathe = [{}, [1, 15]]", 3 + random.below(12), profile);
  });
}

TEST(Shapes, AnyHullOfLatticePointsIsSound) {
  expect_sound([](Random& random) {
    std::string points = "[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]";
    for (std::uint32_t i = random.below(40); i > 0; --i) {
      const std::uint32_t cell = random.below(64);
      points += std::format(", [{}, {}, {}]", cell % 4 * 0.7, cell / 4 % 4 * 0.3, cell / 16);
    }
    return "hull = [" + points + "]";
  });
}

TEST(Shapes, AnyFracturedRockIsSound) {
  expect_sound([](Random& random) {
    const std::uint32_t seed = random.below(1000000);
    return std::format("rock = 4, seed = {0}, fracture = {{ seed = {0}, pieces = {1}, missing = 0.2 }}", seed,
                       8 + random.below(24));
  });
}

// Lengths stop at 20 m: Jolt's hull builder can fail on millimetres of detail in a solid 90 m long.
TEST(Shapes, OddProportionsAreRefusedOrGiveSolidsThatThePhysicsTakes) {
  const std::string_view patterns[] = {
      "box = [#, #, #], taper = [#, #], lean = [#, -#]",
      "box = [#, #, #], bevel = #, fracture = { pieces = 9 }",
      "box = [#, #, #], fracture = { pieces = 30, shift = # }",
      "stairs = [#, #, #]",
      "arch = [#, #, #], opening = [#, #]",
      "lathe = [[#, #], [#, #], [#, #]], arc = 200",
      "ball = #, sides = 16, bands = 4",
      "extrusion = [[#, #], [-#, #], [-#, -#], [#, -#]], depth = #, bevel = #",
      "limb = [[#, #, #], [#, #, #], [#, #, #]], radii = [#, #, #]",
      "hull = [[#, #, #], [#, #, #], [#, #, #], [#, #, #], [#, #, #], [#, #, #], [#, #, #]]",
  };
  const std::string_view lengths[] = {"0", "0.001", "0.011", "0.02", "0.3", "1", "1.0001", "3", "7", "20"};
  Random random(1);
  std::size_t solids = 0;
  for (int i = 0; i < 2000; ++i) {
    std::string keys;
    for (const char letter : std::string(patterns[i % std::size(patterns)]) + ", turn = [#, #, #], at = [#, #, #]") {
      keys += letter == '#' ? lengths[random.below(std::size(lengths))] : std::string_view(&letter, 1);
    }
    SCOPED_TRACE(keys);
    try {
      solids += hulls_of(build_shape(keys)).size();
    } catch (const UserError& error) {
      EXPECT_NE(std::string_view(error.what()).find("m.toml:2: "), std::string_view::npos);
    } catch (const std::runtime_error& error) {
      ADD_FAILURE() << error.what();
    }
  }
  EXPECT_GT(solids, 2000);
}

TEST(Shapes, AConvexShapeIsOneSolid) {
  for (const char* keys : {"ball = 1", "box = [1, 1, 1], bevel = 0.1", "lathe = [[1, 0], [1.2, 1], [1, 2], [0, 3]]"}) {
    EXPECT_EQ(build_shape(keys).solids.size(), 1) << keys;
  }
}

TEST(Shapes, StairsAndRampsRiseForward) {
  for (const char* keys : {"stairs = [2, 2, 4]", "ramp = [2, 2, 4]"}) {
    const std::vector<Hull> hulls = hulls_of(build_shape(keys));
    EXPECT_LT(height_above(hulls, {0, 1.5, -1.7}), 0) << keys;
    EXPECT_GT(height_above(hulls, {0, 0.5, 1.7}), 0) << keys;
  }
}

TEST(Shapes, FractureTakesPiecesFromTheTop) {
  const Model wall = build_shape("box = [6, 6, 1], fracture = { pieces = 30, missing = 0.5 }");
  const std::vector<Hull> hulls = hulls_of(wall);
  EXPECT_EQ(hulls.size(), 15);
  for (const float x : {-2.5F, 0.0F, 2.5F}) {
    EXPECT_LT(height_above(hulls, {x, 0.5, 0}), 0.001);
    EXPECT_GT(height_above(hulls, {x, 5.5, 0}), 0);
  }
}

TEST(Shapes, FlatTinyAndUnsolidShapesAreDrawnButHaveNoSolid) {
  for (const char* keys :
       {"box = [5, 0.001, 5], turn = [30, 40, 50]", "ball = 0.002", "box = [1, 1, 1], solid = false",
        "stretch = [1, 1, 0.001], group = [{ ball = 1 }]", "limb = [[0, 0, 0], [9, 9, 9]], radius = 0.001"}) {
    const Model model = build_shape(keys);
    EXPECT_FALSE(model.vertices.empty()) << keys;
    EXPECT_TRUE(model.solids.empty()) << keys;
  }
}

TEST(Edges, ArePickedByCreaseAndItsOverrides) {
  const std::pair<const char*, std::size_t> cases[] = {
      {"box = [1, 1, 1]", 12},
      {"box = [1, 1, 1], crease = 0", 12},
      {"box = [1, 1, 1], crease = 180", 0},
      {"extrusion = [[0, 0], [3, 0], [3, 1], [1, 1], [1, 3], [0, 3]], depth = 1, crease = 0", 18},
      {"prism = [1, 1], sides = 12, crease = 29", 36},
      {"prism = [1, 1], sides = 12, crease = 31", 24},
      {"prism = [1, 1], sides = 12, ribs = false", 24},
      {"prism = [1, 1], sides = 40, ribs = true", 120},
      {"lathe = [[1, 0], [1, 1], [1, 2]], sides = 4", 16},
      {"lathe = [[1, 0], [1, 1], [1, 2]], sides = 4, hoops = true", 20},
      {"ring = [[1, 0], [2, 0], [2, 1], [1, 1]], sides = 6, ribs = false", 24},
      {"line = [[0, 0, 0], [1, 0, 0], [1, 1, 0]], closed = true", 3},
      {"circle = 1, sides = 10", 10},
      {"box = [1, 1, 1], repeat = { count = 2, step = [1, 0, 0] }", 20},
      {"box = [1, 1, 1], mirror = 'x'", 12},
  };
  for (const auto& [keys, count] : cases) EXPECT_EQ(build_shape(keys).edges.size(), count) << keys;
}

TEST(Edges, ASharedEdgeTakesTheLaterShapesMaterial) {
  const Model model =
      build_recipe("shape = [{ box = [1, 1, 1] }, { box = [1, 1, 1], at = [0, 1, 0], material = 'red' }]");
  EXPECT_EQ(std::ranges::count(model.edges, kRed, &MeshEdge::material), 12);
  EXPECT_EQ(std::ranges::count(model.edges, kPlain, &MeshEdge::material), 8);
}

}  // namespace
}  // namespace neonhold::testing
