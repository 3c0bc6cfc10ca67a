#include <SDL3/SDL_audio.h>
#include <SDL3/SDL_surface.h>
#include <gtest/gtest.h>

#include <cmath>
#include <format>

#include "core/files.hpp"
#include "support/support.hpp"
#include "window/flashes.hpp"

namespace neonhold::testing {
namespace {
namespace fs = std::filesystem;

class Capture : public ::testing::Test {
 protected:
  /// With no display, and under validation.
  void capture(const std::string& scenario, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"capture", folder.write("scenario.toml", scenario)});
    const ProgramResult result = run_game(arguments, {"-uDISPLAY", "-uWAYLAND_DISPLAY", "NEONHOLD_VALIDATE=1"});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.err, "");
  }

  [[nodiscard]] fs::path file(const std::string& name) const { return folder.path() / name; }
  [[nodiscard]] fs::path frame(int number) const { return file(std::format("frames/frame_{:05}.png", number)); }

  [[nodiscard]] std::vector<Patches> frames() const {
    std::vector<Patches> all;
    for (int number = 1; fs::exists(frame(number)); ++number) all.push_back(read_patches(frame(number)));
    return all;
  }

  TempFolder folder;
};

struct Sound {
  SDL_AudioSpec spec{};
  std::vector<std::int16_t> samples;

  explicit Sound(const fs::path& wav) {
    Uint8* bytes = nullptr;
    Uint32 length = 0;
    if (!SDL_LoadWAV(wav.c_str(), &spec, &bytes, &length)) throw std::runtime_error(SDL_GetError());
    samples.resize(length / 2);
    SDL_memcpy(samples.data(), bytes, length);
    SDL_free(bytes);
  }

  [[nodiscard]] double energy(std::size_t channel) const {
    double sum = 0;
    for (std::size_t i = channel; i < samples.size(); i += 2) sum += std::pow(samples[i], 2);
    return sum;
  }
};

TEST_F(Capture, ShowsTheHudInThePlayersViewAndNotThroughACamera) {
  constexpr std::size_t kHealthBar = (kPatchRows - 1) * kPatchColumns + 1;
  capture("seconds = 0.1", {"--png", file("player.png"), "--size", "320x180", "--quality", "low"});
  capture("seconds = 0.1\n[camera]\nat = [0, 1.65, 0]\nlook_at = [0, 1.65, -1]",
          {"--png", file("camera.png"), "--size", "320x180", "--quality", "low"});
  EXPECT_GT(read_patches(file("player.png"))[kHealthBar], read_patches(file("camera.png"))[kHealthBar] + 0.03);

  SDL_Surface* picture = SDL_LoadPNG(file("player.png").c_str());
  EXPECT_EQ(std::pair(picture->w, picture->h), std::pair(320, 180));
  SDL_DestroySurface(picture);
}

TEST_F(Capture, WritesEveryFrameAndTheLastIsThePng) {
  capture("seconds = 0.2\n[[input]]\nt = 0\nyaw = 0\n[[input]]\nt = 0.2\nyaw = 40",
          {"--frames", file("frames"), "--fps", "50", "--png", file("last.png"), "--size", "96X54"});
  const std::vector<Patches> all = frames();
  ASSERT_EQ(all.size(), 10);
  EXPECT_EQ(std::ranges::adjacent_find(all), all.end());  // The view turns in each.
  EXPECT_EQ(all.back(), read_patches(file("last.png")));
}

TEST_F(Capture, AShotOnTheLeftIsLouderOnTheLeft) {
  const auto left_over_right = [&](int x) {
    constexpr auto kScene = "seconds = 2.5\n[[spawn]]\nkind = 'soldier'\nat = [{}, 1, 0]\ncount = 3\nspread = 2";
    capture(std::format(kScene, x), {"--wav", file("shot.wav")});
    const Sound sound(file("shot.wav"));
    EXPECT_EQ(sound.spec.channels, 2);
    EXPECT_EQ(sound.samples.size(), 2 * 2.5 * sound.spec.freq);
    return sound.energy(0) / sound.energy(1);
  };
  EXPECT_GT(left_over_right(-8), 1.5);
  EXPECT_LT(left_over_right(8), 1 / 1.5);
}

TEST_F(Capture, TheBusiestSceneHasAtMostThreeLargeFlashesASecond) {
  capture(read_file(source_path("tests/window/busiest.toml"), 1 << 20),
          {"--frames", file("frames"), "--fps", "30", "--size", "128x72", "--quality", "low"});
  ASSERT_EQ(frames().size(), 330);
  const int flashes = large_flashes_a_second(frames(), 30);
  RecordProperty("flashes", flashes);
  EXPECT_LE(flashes, 3);
}

TEST_F(Capture, AStrobeIsHeldBackThoughTheMeasureSeesOneCutFromItsFrames) {
  std::string scenario = "seconds = 1.2\n[[box]]\nat = [0, 2, 1]\nsize = [20, 20, 0.1]\n";
  for (int i = 0; i <= 12; ++i) scenario += std::format("[[input]]\nt = {}\nyaw = {}\n", i / 10.0, i % 2 * 180);
  folder.write("bright/palette.toml", "box = { color = '#ffffff', glow = 1, surface = 'glow' }");
  capture(scenario, {"--content", file("bright"), "--frames", file("frames"), "--fps", "20", "--size", "96x54"});
  const std::vector<Patches> all = frames();
  EXPECT_LE(large_flashes_a_second(all, 20), 3);

  std::vector<Patches> first_turn_again(all.size());
  for (std::size_t i = 0; i < all.size(); ++i) first_turn_again[i] = all[i % 4];
  EXPECT_EQ(large_flashes_a_second(first_turn_again, 20), 5);
}

TEST(FlashMeasure, IgnoresWhatIsSmallFaintOrSlow) {
  const auto flashes = [](int hertz, float swing, int patches) {
    std::vector<Patches> frames(120);
    for (int i = 0; i < 120; ++i) std::fill_n(frames[i].begin(), patches, swing * (i * hertz / 30 % 2));
    return large_flashes_a_second(frames, 60);
  };
  EXPECT_EQ(flashes(6, 0.12F, 20), 6);
  EXPECT_EQ(flashes(2, 0.12F, 20), 2);
  EXPECT_EQ(flashes(6, 0.08F, 144), 0);
  EXPECT_EQ(flashes(6, 1, 5), 0);
}

}  // namespace
}  // namespace neonhold::testing
