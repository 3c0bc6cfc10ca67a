#include <gmock/gmock.h>

#include <csignal>

#include "core/files.hpp"
#include "window/desktop.hpp"

namespace neonhold::testing {
namespace {

constexpr const char* kHints = "state/neonhold/hints.toml";

/// A profile with few frames a second, and a mod in which Swarm is flat and harmless.
struct GuidedWindow : ::testing::Test {
  GuidedWindow() {
    profile.write("config/neonhold/settings.toml", "[display]\nframe_cap = 10\n");
    profile.write("mod/modes/swarm.toml", R"(
      title = "Swarm"
      arena = "flat"
      rig = "runner"
      enemy_damage = 0
      share = [{ enemy = "tetra", per_wave = 8 }])");
  }

  /// Long enough for the hint about a dry weapon.
  void empty_the_pistol_and_quit() {
    Desktop desktop({"--content", (profile.path() / "mod").string(), "play", "swarm", "--size", "192x108"}, profile);
    desktop.until("mouse", "captured");
    desktop.act({"mousedown", "1"});
    desktop.until("an empty pistol", [](const State& state) { return state.number("pool") < 1; });
    desktop.after_frames(2);
    desktop.game().signal(SIGTERM);
    EXPECT_EQ(desktop.game().finish(), 0);
  }

  TempFolder profile;
};

/// In pixels of a 480 x 270 window.
State click(Desktop& desktop, int x, int y) {
  desktop.act({"mousemove", std::to_string(x), std::to_string(y), "click", "1"});
  return desktop.after_frames(6);
}

TEST_F(GuidedWindow, TheDirectorFreesTheMouseUnranksOnlyWhenAskedAndPausesStepsAndSpawns) {
  Desktop desktop({"play", "bastion", "--size", "480x270"}, profile);  // The shipped content, which is ranked.
  desktop.until("mouse", "captured");
  desktop.act({"key", "F1"});
  desktop.until("mouse", "free");
  EXPECT_EQ(desktop.after_frames(3).text("ranked"), "true");
  EXPECT_EQ(click(desktop, 215, 95).text("ranked"), "false");  // Direct this run

  const State paused = click(desktop, 178, 71);  // Pause
  EXPECT_EQ(desktop.after_frames(2).text("tick"), paused.text("tick"));
  const State stepped = click(desktop, 248, 71);  // Step
  EXPECT_EQ(stepped.number("tick"), paused.number("tick") + 1);
  EXPECT_GT(click(desktop, 194, 213).number("enemies"), stepped.number("enemies"));  // Spawn
  desktop.act({"key", "F1"});
  desktop.until("mouse", "captured");
  EXPECT_EQ(desktop.complaints(), "");
}

TEST_F(GuidedWindow, AHintIsCountedInTheProfile) {
  profile.write(kHints, "version = 1\n[shown]\nchange_weapon = 1\nswap = 3\n");
  empty_the_pistol_and_quit();
  const std::string record = read_file(profile.path() / kHints, 4096);
  EXPECT_THAT(record, ::testing::HasSubstr("\"change_weapon\" = 2"));
  EXPECT_THAT(record, ::testing::HasSubstr("\"swap\" = 3"));
}

TEST_F(GuidedWindow, ARecordOfHintsThatCannotBeReadIsLeftAlone) {
  profile.write(kHints, "not = [toml");
  empty_the_pistol_and_quit();
  EXPECT_EQ(read_file(profile.path() / kHints, 4096), "not = [toml");
}

}  // namespace
}  // namespace neonhold::testing
