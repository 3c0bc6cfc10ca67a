#include <png.h>

#include <format>

#include "content/fields.hpp"
#include "content/terrain.hpp"
#include "support/play.hpp"

namespace neonhold::testing {
namespace {

constexpr std::string_view kYard = "floor_size = 64\nfloor_material = 'moor'\n[terrain]\n";  // Three lines.

Terrain terrain_of(const TempFolder& folder, const std::string& keys) {
  ArenaDef arena;
  Fields::read_file(folder.write("arenas/yard.toml", std::string(kYard) + keys),
                    [&](Fields& fields) { read_arena(fields, arena, shipped_content()); });
  return *arena.terrain;
}

Terrain terrain_of(const std::string& keys) { return terrain_of(TempFolder(), keys); }

/// From the line number on.
std::string refusal_of(const TempFolder& folder, const std::string& keys) {
  try {
    terrain_of(folder, keys);
  } catch (const UserError& error) {
    const std::string message = error.what();
    return message.substr(message.find("yard.toml:") + 10);
  }
  return "accepted";
}

/// Each pixel is 100 for each step to the right, and 1,000 for each step down.
std::string png(int width, int height, png_uint_32 format = PNG_FORMAT_LINEAR_Y) {
  std::vector<std::uint16_t> pixels(3 * static_cast<std::size_t>(width) * height);
  for (int i = 0; i < width * height; ++i) pixels[i] = static_cast<std::uint16_t>(i % width * 100 + i / width * 1000);
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(width),
                  .height = static_cast<png_uint_32>(height),
                  .format = format};
  std::string bytes(1 << 20, '\0');
  png_alloc_size_t size = bytes.size();
  EXPECT_TRUE(png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels.data(), 0, nullptr));
  return bytes.substr(0, size);
}

TEST(Description, ASeedGivesItsOwnHillsWithinTheirHeights) {
  const Terrain first = terrain_of("seed = 1\nheights = [4, 14]\nhills = 12");
  EXPECT_EQ(first.heights, terrain_of("seed = 1\nheights = [4, 14]\nhills = 12").heights);
  EXPECT_NE(first.heights, terrain_of("seed = 2\nheights = [4, 14]\nhills = 12").heights);
  const auto [lowest, highest] = std::ranges::minmax(first.heights);
  EXPECT_GE(lowest, 4);
  EXPECT_LE(highest, 14);
  EXPECT_GT(highest - lowest, 5);
}

TEST(Description, LandformsRaiseCarveAndLevelInTheirOrder) {
  const Terrain land = terrain_of(R"(heights = [10, 10]
landform = [
  { raise = [[-16, 16, -16]], radius = 4, slope = 45 },
  { carve = [[16, 4, -16]], radius = 2, slope = 45, bank = 2 },
  { raise = [[0, 2, 0]], radius = 4 },
  { level = [[-20, 6, 20], [20, 14, 20]], radius = 2, slope = 45 },
  { carve = [[-16, 12, -16]], slope = 80 },
])");
  for (const Vec3 point :
       {Vec3(-12, 16, -16), Vec3(-10, 14, -16), Vec3(-16, 12, -16), Vec3(18, 4, -16), Vec3(20, 6, -16),
        Vec3(22, 10, -16), Vec3(0, 10, 0), Vec3(-10, 8, 20), Vec3(10, 12, 22), Vec3(-20, 8, 24), Vec3(20, 12, 24)}) {
    EXPECT_NEAR(land.height_at(point), point.y, 0.03) << text(point);
  }
}

TEST(Description, FacetsArePaintedAndCopiesStandOnlyOnTheirMaterial) {
  const Terrain land = terrain_of(R"(heights = [2, 2]
cliff = "crag"
band = [{ heights = [7, 9], material = "snow" }]
landform = [{ raise = [[16, 8, 0]], radius = 8, slope = 70 }, { level = [[-16, 2, 0]], radius = 6, material = "trail" }]
scatter = [{ model = "highlands_pine", on = "snow", count = 5, spacing = 3 }])");
  const auto material = [&](Vec3 point) {
    return shipped_content().palette.name(land.model.vertices[3UL * land.triangle_at(point)].material);
  };
  EXPECT_EQ(material({0, 0, -20}), "moor");
  EXPECT_EQ(material({16, 0, 0}), "snow");
  EXPECT_EQ(material({25, 0, 0.5}), "crag");
  EXPECT_EQ(material({-16, 0, 0}), "trail");
  ASSERT_EQ(land.model.solids.size(), 5);
  for (const Solid& trunk : land.model.solids) {
    EXPECT_LT(glm::distance(level(trunk.points[0]), Vec3(16, 0, 0)), 9.5);
    EXPECT_GT(trunk.points[0].y, 6);
  }
}

TEST(Description, MistakesAreRefusedWithTheirLine) {
  const TempFolder folder;
  for (const auto& [keys, refusal] : std::vector<std::pair<std::string, std::string>>{
           {"cell = 3", "4: floor_size must be a whole number of cells"},
           {"heights = [9, 3]", "4: heights must be [lowest, highest]"},
           {"heights = [-1, 3]", "4: heights must be from 0 to 64 m"},
           {"\nlandform = [{ radius = 3 }]", "5: one of raise, carve, level is missing"},
           {"landform = [{ raise = [] }]", "4: give from 1 to 32 points"},
           {"landform = [{ carve = [[0, -2, 0]] }]", "4: heights must be from 0 to 64 m"},
           {"landform = [{ raise = [[0, 2, 0]], slope = 90 }]", "4: slope must be from 1 to 89"},
           {"scatter = [{ count = 2 }]", "4: model is missing"},
           {"scatter = [{ model = 'rock', count = 9, on = 'snow' }]", "4: there is room for only 0 of 9 copies"},
       }) {
    EXPECT_EQ(refusal_of(folder, keys).substr(0, refusal.size()), refusal);
  }
}

TEST(Heightmap, KeepsAllSixteenBitsWithNorthAtTheTopAtAnySize) {
  const TempFolder folder;
  for (const int side : {2, 9, 33, 50}) {
    folder.write("arenas/map.png", png(side, side));
    const Terrain land = terrain_of(folder, "heightmap = 'map.png'\nheights = [1, 61]");
    for (const Vec3 point : {Vec3(-32, 0, -32), Vec3(-30, 0, -32), Vec3(32, 0, -32), Vec3(6, 0, 14), Vec3(32, 0, 32)}) {
      const Vec3 pixel = (point / 64.0F + 0.5F) * static_cast<float>(side - 1);
      EXPECT_NEAR(land.height_at(point), 1 + 60 * (pixel.x * 100 + pixel.z * 1000) / 65535, 0.008) << side;
    }
  }
}

TEST(Heightmap, ABadFileIsRefusedWithWhatIsWrong) {
  const TempFolder folder;
  const std::string good = png(9, 9);
  std::string damaged = good;
  damaged[damaged.find("IDAT") + 12] ^= 0x55;
  for (const auto& [bytes, problem] : std::vector<std::pair<std::string, std::string>>{
           {"", "is not a PNG file"},
           {"GIF89a", "is not a PNG file"},
           {good.substr(0, good.size() - 30), "is cut short"},
           {damaged, "is damaged"},
           {png(9, 9, PNG_FORMAT_GRAY), "is 8-bit; save it as 16-bit grey"},
           {png(9, 9, PNG_FORMAT_LINEAR_RGB), "is in colour"},
           {png(9, 5), "must be square, of 2 to 4097 pixels a side, not 9x5"},
           {png(1, 1), "must be square"},
       }) {
    folder.write("arenas/map.png", bytes);
    const std::string expected = "4: heightmap \"map.png\" " + problem;
    EXPECT_EQ(refusal_of(folder, "heightmap = 'map.png'").substr(0, expected.size()), expected);
  }
}

TEST(Heightmap, IsReadOnlyFromBesideItsArena) {
  const TempFolder folder;
  const auto outside = folder.write("outside.png", png(9, 9));
  folder.write("arenas/other.txt", "");
  std::filesystem::create_symlink(outside, folder.path() / "arenas/link.png");
  for (const auto& [name, problem] : std::vector<std::pair<std::string, std::string>>{
           {"../outside.png", "must be a bare file name"},
           {outside.string(), "must be a bare file name"},
           {"link.png", "is a link"},
           {"absent.png", "is not a file beside this one"},
           {"..", "is not a file beside this one"},
       }) {
    EXPECT_TRUE(refusal_of(folder, std::format("heightmap = '{}'", name)).contains(problem)) << name;
  }
}

TEST(Heightmap, SwarmPlaysOnOne) {
  const TempFolder mod;
  mod.write("arenas/map.png", png(33, 33));
  mod.write("arenas/yard.toml",
            "floor_size = 120\nfloor_material = 'moor'\n"
            "[terrain]\nheightmap = 'map.png'\nheights = [0, 30]\n");
  const auto scenario = mod.write("run.toml", "seconds = 40\narena = 'yard'\nwave = 2\n[player]\nbot = true\n");
  const ProgramResult result = run_game({"sim", scenario.string(), "--content", mod.path().string()});
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_TRUE(result.out.contains(R"("event":"wave_end")"));
  EXPECT_TRUE(result.out.contains(R"("outcome":"time")")) << "the marker was left beneath the terrain";
}

}  // namespace
}  // namespace neonhold::testing
