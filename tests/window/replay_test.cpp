#include <gmock/gmock.h>

#include <csignal>

#include "core/files.hpp"
#include "window/desktop.hpp"
#include "window/flashes.hpp"

namespace neonhold::testing {
namespace {
namespace fs = std::filesystem;

std::vector<fs::path> recordings_of(const TempFolder& profile) {
  return {fs::directory_iterator(profile.path() / "data/neonhold/replays"), {}};
}

State at_tick(Desktop& desktop, int tick) { return desktop.until("tick", std::to_string(tick)); }

TEST(Replays, ASignalSavesTheRunWhichVerifiesAndCanBeKeptAndWatched) {
  const TempFolder profile;
  const fs::path copy = profile.path() / "copy.nhr";
  {
    Desktop desktop({"play", "swarm", "--record", copy, "--quality", "low"}, profile);
    desktop.act({"keydown", "w", "mousemove_relative", "90", "0", "mousedown", "1"});
    EXPECT_EQ(desktop.until("a walk", [](const State& state) { return state.number("tick") > 60; }).text("ranked"),
              "true");
    desktop.game().signal(SIGTERM);
    EXPECT_EQ(desktop.game().finish(), 0);
  }
  ASSERT_EQ(recordings_of(profile).size(), 1U);
  EXPECT_EQ(read_file(recordings_of(profile).front(), 1 << 20), read_file(copy, 1 << 20));
  const ProgramResult verified = run_game({"replay", copy, "--verify"});
  EXPECT_EQ(verified.status, 0);
  EXPECT_EQ(verified.err, "");

  Desktop desktop({}, profile);
  desktop.choose("REPLAYS");
  desktop.until("screen", "replays");
  desktop.choose("KEEP", "Right");
  desktop.until("focus", "KEPT");
  EXPECT_EQ(recordings_of(profile).size(), 2U);
  desktop.act({"key", "Left", "Return"});
  desktop.until("screen", "viewer");
  desktop.act({"key", "Escape"});
  desktop.until("screen", "replays");
  EXPECT_EQ(desktop.complaints(), "");
}

TEST(Replays, TheViewerPausesSeeksAndPlaysACutFileUpToTheCut) {
  const TempFolder profile;
  const fs::path file = profile.path() / "run.nhr";
  const fs::path scenario = profile.write("run.toml", "seconds = 61\n[[input]]\nmove = [0, 0.1]\n");
  ASSERT_EQ(run_game({"sim", scenario, "--quiet", "--record", file}).status, 0);
  fs::resize_file(file, fs::file_size(file) - 40);

  Desktop desktop({"replay", file, "--quality", "low"}, profile);
  desktop.act({"key", "space", "Left", "Left", "Left", "Right", "e"});
  const State paused = at_tick(desktop, 602);
  EXPECT_LT(paused.number("z"), -1);
  EXPECT_EQ(desktop.after_frames(3).text("tick"), "602");
  desktop.act({"key", "c", "d", "q"});  // D flies the camera, and does not skip.
  at_tick(desktop, 600);
  desktop.act({"key", "Up", "Up", "Up", "space"});
  at_tick(desktop, 7200);
  EXPECT_EQ(desktop.complaints(), file.string() + ": it is cut short after 60.0 s\n");
}

TEST(Replays, AFolderThatCannotBeWrittenGetsANoticeAndTheGameGoesOn) {
  const TempFolder profile;
  profile.write("data/neonhold/replays", "a file in the way");
  Desktop desktop({"play", "swarm", "--arena", "flat", "--quality", "low"}, profile);
  desktop.until("notices", "1");
  desktop.until("play", [](const State& state) { return state.number("tick") > 30; });
  desktop.game().signal(SIGINT);
  EXPECT_EQ(desktop.game().finish(), 0);
}

TEST(Replays, ACaptureOfOneLooksLikeACaptureOfItsScenario) {
  const TempFolder folder;
  const fs::path file = folder.path() / "run.nhr";
  const auto picture = [&](const fs::path& source) {
    const fs::path png = folder.path() / "last.png";
    const ProgramResult result = run_game({"capture", source, "--png", png, "--size", "320x180", "--quality", "low"});
    EXPECT_EQ(result.status, 0) << result.err;
    return read_patches(png);
  };
  for (const std::string name : {"swarm", "bastion"}) {
    const fs::path scenario = source_path("tests/replay/scenarios/sample-" + name + ".toml");
    ASSERT_EQ(run_game({"sim", scenario, "--quiet", "--record", file}).status, 0);
    EXPECT_THAT(picture(file), ::testing::Pointwise(::testing::FloatNear(0.01F), picture(scenario))) << name;
  }
}

}  // namespace
}  // namespace neonhold::testing
