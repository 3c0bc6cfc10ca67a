#include <SDL3/SDL_version.h>
#include <gmock/gmock.h>
#include <imgui.h>

#include <csignal>

#include "core/files.hpp"
#include "window/desktop.hpp"

namespace neonhold::testing {
namespace {

constexpr const char* kSettings = "config/neonhold/settings.toml";

/// A returning player's, with few frames a second to spare the processor.
struct SlowProfile : TempFolder {
  SlowProfile() { write(kSettings, "[game]\noffer_tutorial = false\n[display]\nframe_cap = 10\n"); }
};

/// Swarm on the flat arena with nothing that can kill the player, however slow the machine, but their own grenade.
class SafeContent {
 public:
  SafeContent() {
    folder_.write("modes/swarm.toml", R"(
      title = "Swarm"
      arena = "flat"
      rig = "frail"
      enemy_damage = 0
      share = [{ enemy = "tetra", per_wave = 8 }])");
    folder_.write("rigs/frail.toml", "inherits = 'runner'\nhealth = 1");
  }

  [[nodiscard]] std::vector<std::string> before(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"--content", folder_.path().string()});
    return arguments;
  }

 private:
  TempFolder folder_;
};

void look_about(Desktop& desktop) {
  desktop.until("mouse", "captured");
  desktop.act({"mousemove_relative", "--", "100", "-50"});
  const State turned = desktop.until("a turn", [](const State& state) { return state.number("yaw") < -6.5; });
  EXPECT_NEAR(turned.number("yaw"), -6.6, 0.1);
  EXPECT_NEAR(turned.number("pitch"), 3.3, 0.1);
}

void walk_and_jump(Desktop& desktop) {
  desktop.act({"keydown", "w"});
  desktop.until("a walk forward", [](const State& state) { return state.number("z") < -2; });
  desktop.act({"keyup", "w", "keydown", "a", "keydown", "space"});
  desktop.until("a hop", [](const State& state) { return state.number("y") > 0.5; });
  desktop.act({"keyup", "space"});
  desktop.until("a step to the left", [](const State& state) { return state.number("x") < -2; });
  desktop.act({"keyup", "a"});
}

void switch_and_shoot(Desktop& desktop) {
  desktop.act({"key", "4"});
  desktop.until("weapon", "shotgun");
  desktop.act({"click", "4"});  // The wheel, up.
  desktop.until("weapon", "smg");
  desktop.act({"key", "q"});
  const double full = desktop.until("weapon", "shotgun").number("pool");
  desktop.act({"mousedown", "1"});
  desktop.until("a shot", [&](const State& state) { return state.number("pool") < full; });
  desktop.act({"mouseup", "1"});
}

void pause_and_resume(Desktop& desktop) {
  desktop.act({"key", "Escape"});
  const State paused = desktop.until("screen", "paused");
  EXPECT_EQ(paused.text("mouse"), "free");
  desktop.act({"mousemove_relative", "--", "0", "-500"});
  desktop.choose("SETTINGS");
  desktop.until("screen", "settings");
  desktop.seek("DISPLAY", "e");
  desktop.seek("Quality");
  desktop.act({"key", "Right", "Right"});
  EXPECT_EQ(desktop.until("quality", "medium").text("tick"), paused.text("tick"));
  desktop.act({"key", "Left", "Escape", "Escape"});
  const State resumed = desktop.until("screen", "playing");
  EXPECT_EQ(resumed.text("mouse"), "captured");
  EXPECT_EQ(desktop.after_frames(3).text("pitch"), paused.text("pitch"));
}

void resize(Desktop& desktop) {
  for (const auto& [width, height] : {std::pair{"301", "133"}, {"200", "240"}}) {
    desktop.act({"windowsize", desktop.window(), width, height});
    desktop.until("size", std::string(width) + "x" + height);
  }
}

void die_and_restart(Desktop& desktop) {
  desktop.act({"mousemove_relative", "0", "2000", "key", "5"});
  desktop.until("weapon", "launcher");
  desktop.act({"mousedown", "1"});
  desktop.until("a grenade", [](const State& state) { return state.number("pool") < 3; });
  desktop.act({"mousedown", "3"});
  const State dead = desktop.until("screen", "over");
  EXPECT_EQ(dead.text("mouse"), "free");
  EXPECT_GT(dead.number("score"), 0);
  desktop.act({"mouseup", "1", "mouseup", "3", "key", "r"});
  const State fresh = desktop.until("run", "2");
  EXPECT_EQ(fresh.text("screen"), "playing");
  EXPECT_EQ(fresh.number("health"), 1);
  EXPECT_EQ(fresh.text("weapon"), "pistol");
  EXPECT_EQ(fresh.number("pitch"), 0);
}

/// Until the page takes keys, which it does not for its first second.
void wake(Desktop& desktop, const std::string& screen, const std::string& way) {
  const std::string first =
      desktop
          .until("a page",
                 [&](const State& state) { return state.text("screen") == screen && !state.text("focus").empty(); })
          .text("focus");
  ASSERT_TRUE(wait_for([&] { return desktop.act({"key", way}), desktop.after_frames(2).text("focus") != first; }));
}

void try_the_tutorial(Desktop& desktop) {
  desktop.until("focus", "LEARN_TO_PLAY");
  desktop.act({"windowsize", desktop.window(), "160", "90", "mousemove", "--window", desktop.window(), "80", "45"});
  desktop.act({"key", "Return"});
  desktop.until("tutorial", "true");
  desktop.act({"keydown", "w"});
  desktop.until("the second step's targets", [](const State& state) { return state.number("enemies") > 0; });
  desktop.act({"keyup", "w", "key", "Escape"});
  desktop.until("screen", "paused");
  desktop.choose("SKIP_TUTORIAL");
  wake(desktop, "trained", "Up");
  desktop.choose("MAIN_MENU");
  desktop.until("focus", "PLAY");
}

void die_and_sign(Desktop& desktop) {
  desktop.act({"key", "Return", "Right", "Return"});
  EXPECT_EQ(desktop.until("mode", "overload").text("ranked"), "true");
  wake(desktop, "over", "Right");
  desktop.choose("ENTER_YOUR_NAME", "Left");
  desktop.until("screen", "text");
  desktop.act({"type", "Ward Sx"});
  desktop.act({"key", "BackSpace", "Return"});
  desktop.until("focus", "NAME:_Ward_S");
  desktop.choose("BOARD", "Right");
  desktop.until("screen", "boards");
  desktop.act({"key", "Escape", "r"});
  EXPECT_EQ(desktop.until("run", "3").text("screen"), "playing");
}

void rebind_jump(Desktop& desktop) {
  desktop.act({"key", "Escape"});
  desktop.until("screen", "paused");
  desktop.choose("SETTINGS");
  desktop.act({"key", "e"});
  desktop.until("focus", "KEYS");
  desktop.choose("Jump_1");
  desktop.act({"key", "j", "Escape"});
  desktop.until("screen", "paused");
  desktop.choose("QUIT");
}

TEST(Window, FromAnEmptyProfileTheTutorialARunANameTheBoardAndARebindThatSurvivesARestart) {
  const TempFolder profile;
  {
    Desktop first({}, profile);
    for (const auto step : {try_the_tutorial, die_and_sign, rebind_jump}) step(first);
    EXPECT_EQ(first.game().finish(), 0);
    EXPECT_EQ(first.complaints(), "");
  }
  EXPECT_THAT(run_game({"scores"}, profile_settings(profile)).out, ::testing::HasSubstr("Ward S"));
  Desktop again({"play", "swarm", "--arena", "flat", "--size", "160x90"}, profile);
  again.act({"keydown", "space"});
  EXPECT_EQ(again.after_frames(6).number("y"), 0);
  again.act({"keyup", "space", "keydown", "j"});
  again.until("a jump", [](const State& state) { return state.number("y") > 0.3; });
}

TEST(Window, RunsWithANoticeOnSettingsThatCannotBeParsedAndLeavesThemAlone) {
  const TempFolder profile;
  const std::filesystem::path file = profile.write(kSettings, "[sound]\nvolume = = 1\n");
  Desktop desktop({"play", "swarm", "--arena", "flat", "--size", "160x90"}, profile);
  desktop.act({"key", "F3"});
  EXPECT_EQ(desktop.until("timings", "true").text("notices"), "1");
  desktop.game().signal(SIGTERM);
  EXPECT_EQ(desktop.game().finish(), 0);
  EXPECT_THAT(desktop.complaints(), ::testing::StartsWith(file.string() + ":2: "));
  EXPECT_EQ(read_file(file, 100), "[sound]\nvolume = = 1\n");
}

/// Runs the pointer up the title's menu from its lower half, so the test holds however many items that has.
void click_on_play(Desktop& desktop) {
  int y = 150;
  const auto point = [&] { desktop.act({"mousemove", "--window", desktop.window(), "50", std::to_string(y -= 5)}); };
  while (y > 0 && desktop.after_frames(2).text("focus") != "BOARDS") point();
  while (y > 0 && desktop.after_frames(2).text("focus") != "PLAY") point();
  desktop.act({"click", "1"});
}

TEST(Window, IsPlayedFromTheTitleToDeathAndAgainWithNoValidationMessage) {
  const SafeContent content;
  const SlowProfile profile;
  Desktop desktop(content.before({}), profile);
  EXPECT_EQ(desktop.until("screen", "title").text("mouse"), "free");
  click_on_play(desktop);
  desktop.until("screen", "modes");
  desktop.act({"mousemove", "--window", desktop.window(), "90", "90", "click", "1"});
  EXPECT_EQ(desktop.until("screen", "playing").text("mode"), "swarm");
  desktop.act({"key", "F3"});
  desktop.until("timings", "true");
  for (const auto step : {look_about, walk_and_jump, switch_and_shoot, pause_and_resume, resize, die_and_restart}) {
    step(desktop);
  }
  desktop.act({"key", "Escape", "Up", "Return"});
  EXPECT_EQ(desktop.game().finish(), 0);
  EXPECT_EQ(desktop.complaints(), "");
}

TEST(Window, PausesAndFreesTheMouseWhenItLosesTheFocusOrIsHiddenAndGoesOnWhereItWas) {
  const SafeContent content;
  const SlowProfile profile;
  Desktop desktop(content.before({"play", "swarm", "--size", "192x108"}), profile);
  const std::string window = desktop.window();
  desktop.act({"windowfocus", "--sync", window});
  desktop.after_frames(2);
  desktop.act({"windowfocus", "0"});
  EXPECT_EQ(desktop.until("screen", "paused").text("mouse"), "free");
  desktop.act({"windowfocus", "--sync", window, "key", "Escape"});
  desktop.until("mouse", "captured");
  desktop.act({"windowunmap", "--sync", window});
  const State hidden = desktop.until("screen", "paused");
  desktop.act({"windowmap", "--sync", window, "windowfocus", "--sync", window});
  const State shown = desktop.after_frames(3);
  EXPECT_EQ(shown.text("screen"), "paused");
  EXPECT_EQ(shown.text("tick"), hidden.text("tick"));
  desktop.act({"key", "Escape"});
  desktop.until("play", [&](const State& state) { return state.number("tick") > hidden.number("tick"); });
  desktop.game().signal(SIGINT);
  EXPECT_EQ(desktop.game().finish(), 0);
  EXPECT_EQ(desktop.complaints(), "");
}

TEST(Window, PlayStartsTheShippedArenaAtOnceAndSigtermInThePauseEndsItWithZero) {
  const SlowProfile profile;
  Desktop desktop({"PLAY", "Overload", "--seed", "7", "--size", "192x108", "--quality", "Medium"}, profile);
  const State state = desktop.until("enemies", [](const State& now) { return now.number("enemies") > 0; });
  EXPECT_EQ(state.text("mode"), "overload");
  EXPECT_EQ(state.text("arena"), "crossroads");
  EXPECT_EQ(state.text("seed"), "7");
  EXPECT_EQ(state.text("size"), "192x108");
  EXPECT_EQ(state.text("quality"), "medium");
  desktop.act({"key", "Escape"});
  desktop.until("screen", "paused");
  desktop.game().signal(SIGTERM);
  EXPECT_EQ(desktop.game().finish(), 0);
  EXPECT_EQ(desktop.complaints(), "");
}

TEST(Window, ASignalOnTheTitleScreenEndsItWithZero) {
  const SafeContent content;
  const SlowProfile profile;
  Desktop desktop(content.before({}), profile);
  desktop.game().signal(SIGINT);
  EXPECT_EQ(desktop.game().finish(), 0);
  EXPECT_EQ(desktop.complaints(), "");
}

TEST(Window, SdlIsVersion3EvenBesideImguiWhichLoadsVersion2) {
  EXPECT_STREQ(ImGui::GetVersion(), IMGUI_VERSION);
  EXPECT_EQ(SDL_VERSIONNUM_MAJOR(SDL_GetVersion()), 3);
}

}  // namespace
}  // namespace neonhold::testing
