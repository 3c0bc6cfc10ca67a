#include <gmock/gmock.h>

#include "content/animation.hpp"
#include "content/gltf/blueprint.hpp"
#include "content/gltf/gltf.hpp"
#include "core/files.hpp"
#include "import/sketch.hpp"
#include "inspect/findings.hpp"
#include "support/play.hpp"

namespace neonhold::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::HasSubstr;

void expect_at(Vec3 found, Vec3 wanted) { EXPECT_LT(glm::distance(found, wanted), 0.05F) << text(found); }

struct Courtyard {
  Content content = load_content(std::array{exports()});
  inspect::Site site{content, content.arenas.get("courtyard")};
  const Level& level = site.level;
  const Model& model = content.models[*level.arena.model];

  /// Of the upward face nearest to a point.
  [[nodiscard]] MaterialId material_at(Vec3 point) const {
    return std::ranges::min(model.vertices, {},
                            [&](const MeshVertex& vertex) {
                              return vertex.normal.y > 0.5F ? glm::distance(vertex.position, point) : kInfinity;
                            })
        .material;
  }
  [[nodiscard]] bool enemies_reach(Vec3 point) const {
    const Node node = site.ground().under(point, 0.3F);
    return node != kNoNode && site.ground().graph().island(node) == site.ground().home();
  }
};

/// Where the player ends up.
Vec3 play(const Content& content, const std::string& scenario, std::vector<Event>* events = nullptr) {
  ScenarioRun run(content, parse_scenario(scenario, content), {}, nullptr);
  while (!run.done()) run.game().step(run.prepare());
  if (events != nullptr) run.game().take_events(*events);
  PlayerView view;
  run.game().peek(view);
  return view.feet;
}

TEST(BlenderArena, ItsEmptiesMaterialsAndPropertiesMakeTheArena) {
  const Courtyard yard;
  const Stronghold& hold = yard.level.arena.stronghold.value();
  expect_at(yard.level.arena.marker, {0, 0, 10});
  expect_at(hold.console.at, {3, 0, 4});
  ASSERT_EQ(std::tuple(hold.gates.size(), hold.rigs.size(), hold.props.size()), std::tuple(3, 2, 2));
  EXPECT_EQ(hold.gates[0].name, "north");
  expect_at(hold.gates[1].at, {36, 0, 0});
  EXPECT_NEAR(hold.gates[1].yaw, 90, 0.1);

  const Catalog<Material>& palette = yard.content.palette;
  EXPECT_EQ(palette.name(yard.material_at({41, 6, 41})), "hall");      // "Hall"
  EXPECT_EQ(palette.name(yard.material_at({8, 5.5, -28})), "temple");  // "temple.001"
  expect_at(palette[yard.material_at({13, 0, 20})].color, {0.0625, 1, 0.5});
  EXPECT_EQ(palette[yard.material_at({14, 8.4, 4})].surface, Surface::glow);

  EXPECT_NEAR(yard.level.water_level({-26, 0, -24}, 1).value_or(0), 0.4, 0.01);
  EXPECT_TRUE(yard.level.in_lava({26, 0, -24}));
  EXPECT_FALSE(yard.level.in_lava({26, 0.5, -24}) || yard.level.in_lava({20.8, 0, -24}));
  EXPECT_FALSE(yard.enemies_reach({26, 0, -24}));
  EXPECT_FALSE(yard.level.scenery.blocks({10, 7.8, 4}, {18, 7.8, 4})) << "decoration";
  ASSERT_EQ(yard.model.lights.size(), 5);
  expect_at(palette[yard.model.lights.back().material].color, {1, 0.5, 0.1});
  const auto tower = std::ranges::find(yard.level.boxes, BoxKind::climbable, &Box::kind);
  ASSERT_NE(tower, yard.level.boxes.end());
  expect_at(tower->size, {5, 8, 5});
  EXPECT_TRUE(yard.site.reach.has(yard.site.ground().under({0, 8, 28}, 0.2F)));
}

TEST(BlenderArena, DoorwaysStayOpenAndMirroredRampsAreWalked) {
  const Courtyard yard;
  for (const Vec3 place : {Vec3(0, 0, -22), {6, 0, -25}, {25, 3, 18}, {-25, 3, 18}}) {
    EXPECT_TRUE(yard.enemies_reach(place)) << text(place);
  }
  EXPECT_TRUE(yard.level.navigation.clearance.open_between({0, 2, -10}, {0, 2, -34}));
  const auto on_west_deck = [](const MeshVertex& vertex) {
    return glm::distance(vertex.position, {-29, 3, 22}) < 0.01F && std::abs(vertex.normal.y) > 0.9F;
  };
  const auto corner = std::ranges::find_if(yard.model.vertices, on_west_deck);
  ASSERT_NE(corner, yard.model.vertices.end());
  EXPECT_GT(corner->normal.y, 0) << "a mirrored box still faces outward";
  const auto run = [&](Vec3 from, float yaw, double length) {
    return play(yard.content, "arena = 'courtyard'\n" + seconds(length) + player("at = " + text(from)) +
                                  input(0, "move = [0, 1]\nyaw = " + number(yaw)));
  };
  EXPECT_LT(run({0, 0, -12}, 0, 3).z, -30) << "through the house";
  EXPECT_NEAR(run({5, 0, -12}, 0, 3).z, -15.6, 0.1) << "into its wall";
  EXPECT_NEAR(run({-11, 0, 18}, 90, 2.2).y, 3, 0.1) << "up a mirrored plane";
}

TEST(BlenderModel, ServesAsAnEnemyAWeaponAndAProp) {
  const TempFolder mod;
  mod.write("enemies/drone.toml", "inherits = 'soldier'\nmodel = 'scout drone'\n");
  mod.write("weapons/dart.toml", "inherits = 'pistol'\nslot = 6\nmodel = 'scout drone'\n");
  mod.write("props/hoop.toml", "model = 'scout drone'\nmass = 2\n");
  mod.write("models/pair.toml", "material = 'box'\nshape = [{ place = 'scout drone', repeat = { count = 2 } }]\n");
  const Content content = load_content(std::array{exports(), mod.path()});
  const Model& drone = content.models[content.models.get("scout drone")];
  const std::uint16_t turret = find_part(drone, "turret").value();
  EXPECT_EQ(drone.parts[turret].parent, find_part(drone, "body"));
  expect_at(drone.parts[turret].pivot, {0, 0.25, 0});
  EXPECT_EQ(std::ranges::count(drone.edges, turret, &MeshEdge::part), 12) << "a welded box";
  EXPECT_EQ(std::ranges::count(drone.vertices, turret, &MeshVertex::part), 36) << "and one-sided";
  EXPECT_EQ(find_marker(drone, "muzzle")->part, turret);
  expect_at(content.props[content.props.get("hoop")].muzzle, {0, 0.25, -0.3});
  EXPECT_EQ(loose_solids(drone).size(), 2);
  EXPECT_EQ(content.models[content.models.get("pair")].vertices.size(), 2 * drone.vertices.size());

  std::vector<Event> events;
  play(content, seconds(4) + spawn("drone", {0, 1, -15}) + spawn("hoop", {3, 2, 0}), &events);
  EXPECT_TRUE(std::ranges::contains(events, EventKind::hurt, &Event::kind));
}

TEST(Gltf, AnOpenMeshOfHillsIsRaisedAboveTheFloorAndRunAcross) {
  const auto ground = [](int x, int z) {
    return Vec3(x, 1.5F * sin_degrees(static_cast<float>(x) * 12) * cos_degrees(static_cast<float>(z) * 9) - 2, z);
  };
  std::vector<Vec3> corners;
  for (int i = 0; i < 60 * 60; ++i) {
    for (const Vec3 corner : quad(Vec3(i % 60 - 30, 0, i / 60 - 30), -kForward, kRight)) {
      corners.push_back(ground(static_cast<int>(corner.x), static_cast<int>(corner.z)));
    }
  }
  const TempFolder mod;
  write_gltf(mod, "hills", corners,
             R"({"mesh": 0, "children": [1]}, {"name": "Player", "translation": [-25, 0, 0.3]})");
  mod.write("arenas/hills.toml", "model = 'hills'\n");
  const Content content = load_content(std::array{mod.path()});
  const Vec3 end = play(content, "arena = 'hills'\n" + seconds(7) + input(0, "move = [0, 1]\nyaw = -90"));
  EXPECT_GT(end.x, 15);
  EXPECT_NEAR(end.y, 1.5F * sin_degrees(end.x * 12) + 1.5F, 0.25);
}

class BadGltf : public ::testing::Test {
 protected:
  static void expect_refusal(const fs::path& file, const std::string& problem) {
    Catalog<Material> palette = shipped_content().palette;
    EXPECT_THAT(
        [&] { import_gltf(file, palette); },
        ::testing::ThrowsMessage<UserError>(AllOf(::testing::StartsWith(file.string() + ": "), HasSubstr(problem))));
  }

  [[nodiscard]] fs::path with_nodes(const std::string& nodes) const {
    return write_gltf(mod, "m", quad({}, kRight, kUp), nodes);
  }

  [[nodiscard]] fs::path edited(const std::string& old, const std::string& fresh) const {
    std::string text = read_file(with_nodes(R"({"mesh": 0})"), 1 << 20);
    return mod.write("models/m.gltf", text.replace(text.find(old), old.size(), fresh));
  }

  TempFolder mod;
};

TEST_F(BadGltf, ATruncatedOrForeignFileIsRefused) {
  const std::string whole = read_file(exports() / "models/courtyard.glb", 1 << 20);
  for (std::size_t length = 4; length < whole.size(); length += 1 + length / 2) {
    expect_refusal(mod.write("models/m.glb", whole.substr(0, length)), "cut short");
  }
  expect_refusal(mod.write("models/m.glb", ""), "not glTF");
  expect_refusal(mod.write("models/m.glb", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"), "not glTF");
  expect_refusal(edited("2.0", "1.0"), "only glTF 2");
  expect_refusal(edited("m.bin", "gone.bin"), "\"gone.bin\" is missing");
  mod.write("models/short.bin", "1234");
  expect_refusal(edited("m.bin", "short.bin"), "\"short.bin\" is cut short");
  expect_refusal(edited("\"count\": 6", "\"count\": 9"), "does not match its data");
  expect_refusal(with_nodes(R"({"mesh": 3})"), "not sound glTF");
  expect_refusal(with_nodes("{}"), "no faces");
}

TEST_F(BadGltf, ABufferNeverComesFromOutsideTheFolder) {
  const fs::path outside = mod.write("outside.bin", std::string(72, 'a'));
  mod.write("models/m.bin", "");
  fs::create_symlink(outside, mod.path() / "models/link.bin");
  for (const std::string& uri : {outside.string(), {"../outside.bin"}, {"%2e%2e%2Foutside.bin"}, {"link.bin"}}) {
    expect_refusal(edited("m.bin", uri), "leads out of the models folder");
  }
}

TEST_F(BadGltf, WhatIsEnormousOrEndlessIsRefused) {
  expect_refusal(edited("\"count\": 6", "\"count\": 3000000000"), "limit of 1000000 triangles");
  expect_refusal(with_nodes(R"({"mesh": 0, "children": [0]})"), "inside itself");
  expect_refusal(with_nodes(R"({"mesh": 0, "scale": [1e30, 1, 1]})"), "2000 m");
  expect_refusal(with_nodes(std::string(100000, '[')), "64 deep");
  const fs::path file = with_nodes(R"({"mesh": 0})");
  fs::resize_file(mod.path() / "models/m.bin", std::size_t{1} << 30);
  expect_refusal(file, "128 MiB");
}

TEST_F(BadGltf, AWrongPropertyNamesItsObject) {
  expect_refusal(with_nodes(R"({"name": "Sea", "mesh": 0, "extras": {"Water": "deep"}})"), "\"Sea\" needs a number");
  expect_refusal(with_nodes(R"({"mesh": 0, "extras": {"material": "tempel"}})"), "did you mean \"temple\"");
}

TEST_F(BadGltf, AByteOrderMarkAndAnEscapedNameAreNoFault) {
  Catalog<Material> palette = shipped_content().palette;
  EXPECT_EQ(import_gltf(edited("{", "\xef\xbb\xbf{\r\n"), palette).edges.size(), 4);
  EXPECT_EQ(import_gltf(edited("m.bin", "m%2Ebi%6e"), palette).vertices.size(), 12) << "a plane has two sides";
}

}  // namespace
}  // namespace neonhold::testing
