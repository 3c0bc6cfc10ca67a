#include <gmock/gmock.h>

#include <algorithm>
#include <csignal>

#include "core/files.hpp"
#include "render/camera.hpp"
#include "vr/booth.hpp"

namespace neonhold::testing {
namespace {

using ::testing::HasSubstr;

/// The real binary against Monado. With NEONHOLD_NEED_VR set, as in CI, it is never skipped.
class InMonado : public ::testing::Test {
 protected:
  void SetUp() override {
    const std::string missing = monado_missing();
    if (std::getenv("NEONHOLD_NEED_VR") != nullptr) {
      ASSERT_EQ(missing, "");
    }
    if (!missing.empty()) GTEST_SKIP() << missing;
    monado_.emplace();
  }

  /// The shipped content, and a round whose suits come at once and do no harm.
  std::string with_drill() {
    const TempFolder& folder = monado_->folder;
    std::ignore = folder.write("drill/arenas/yard.toml", R"(inherits = "flat"
      [bastion]
      crystal = [0, 0, 3]
      rig = [{ name = "blade", at = [2, 0, 0] }]
      gate = [{ name = "north", at = [1, 0, -7], yaw = 180 }])");
    std::ignore = folder.write("drill/enemies/dummy.toml", "inherits = 'suit'\nhealth = 20\nfoe.attack.damage = 0");
    std::ignore = folder.write("drill/rounds/drill.toml", R"(name = "Drill"
      number = 1
      arena = "yard"
      wave = [{ enemy = "dummy", gate = "north", wait_for_kills = true },
              { enemy = "dummy", gate = "north", wait_for_kills = true, delay = 1 },
              { enemy = "dummy", gate = "north", delay = 600 }])");
    return folder.path() / "drill";
  }

  [[nodiscard]] std::string record() const { return monado_->folder.path() / "run.replay"; }

  std::optional<Monado> monado_;
};

constexpr Vec2 kFirstRound{0.25F, 0.3F};

void open_rounds(Booth& booth) {
  booth.click("PLAY", {0.15F, 0.58F});
  booth.until("screen", "modes");
  booth.click("BASTION", {0.75F, 0.5F});
  booth.until("screen", "rounds");
}

bool has_enemy(const State& state) { return state.fields.contains("enemy"); }

auto killed(int count) {
  return [count](const State& state) { return state.number("kills") >= count; };
}

/// Repeats `attack`, which is told where the nearest enemy is, until the player has `count` kills.
void fight(Booth& booth, int count, const std::function<void(Vec3)>& attack) {
  for (int tries = 0; tries < 200; ++tries) {
    const State state = booth.until("an enemy", [&](const State& now) { return has_enemy(now) || killed(count)(now); });
    if (killed(count)(state)) return;
    attack(place(state, "enemy"));
  }
  FAIL() << "no kill";
}

void slash_at(Booth& booth, Vec3 enemy) {
  const Vec3 shoulder = booth.puppet.head.position - kUp * 0.3F;
  if (glm::length(level(enemy - shoulder)) > 1.6F) {
    booth.settle();
    return;
  }
  const Pose facing = looking_at(shoulder, shoulder + level(enemy - shoulder));
  booth.move(booth.puppet.right, facing * Pose{{0.6F, 0, -0.1F}, rotation_about(kUp, -60)}, 0.3);
  booth.move(booth.puppet.right, facing * Pose{{-0.4F, 0, -0.5F}, rotation_about(kUp, 40)}, 0.15);
}

void shoot_at(Booth& booth, Puppet::Hand& hand, Vec3 enemy) {
  hand.pose = looking_at(hand.pose.position, enemy);
  hand.trigger = 1;
  booth.settle();
}

/// Pixels by which the left eye sees this part of its picture further to the right than the right eye does.
int parallax(const Screenshot& shot, Vec2 low, Vec2 high) {
  const Vec2 size(shot.width / 2, shot.height);
  const glm::ivec2 from = low * size;
  const glm::ivec2 to = high * size;
  const auto mismatch = [&](int shift) {
    float sum = 0;
    for (int y = from.y; y < to.y; ++y) {
      for (int x = from.x; x < to.x; ++x) sum += glm::distance(shot.at(0, x, y), shot.at(1, x - shift, y));
    }
    return sum;
  };
  const int most = shot.width / 12;
  return std::ranges::min(std::views::iota(-most, most + 1), {}, mismatch);
}

TEST_F(InMonado, BastionIsPlayedFromTheMenuToQuittingAndReplaysToTheSameHash) {
  Booth booth(*monado_, {"play", "--content", with_drill(), "--record", record()});
  Puppet& puppet = booth.puppet;
  std::ignore = monado_->screenshot("title");
  open_rounds(booth);
  booth.click("DRILL", kFirstRound);
  EXPECT_EQ(booth.until("screen", "playing").text("rig"), "gunner");

  booth.settle();
  booth.press(puppet.right.b, "rig", "blade");
  booth.draw(puppet.right, "sword");
  const double pulses = booth.settle().number("pulses");
  fight(booth, 1, [&](Vec3 enemy) { slash_at(booth, enemy); });
  EXPECT_GT(booth.settle().number("pulses"), pulses) << "the blow is felt";

  puppet.right.awake = false;
  puppet.right.grip = 0;
  puppet.send();
  booth.until("awake", "10");
  puppet.right = {.pose = {{0.2F, 1.35F, -0.35F}}};
  puppet.send();
  booth.until("awake", "11");
  EXPECT_EQ(booth.settle().text("right"), "sword") << "after the controller has slept";

  booth.press(puppet.right.b, "rig", "gunner");
  booth.draw(puppet.right, "laser");
  fight(booth, 2, [&](Vec3 enemy) { shoot_at(booth, puppet.right, enemy); });
  puppet.right.trigger = 0;
  booth.press(puppet.left.b, "screen", "paused");
  std::ignore = monado_->screenshot("paused");
  const Vec3 menu = place(booth.settle(), "menu_low");
  puppet.head.position.x += 0.3F;
  EXPECT_EQ(place(booth.settle(), "menu_low"), menu);
  EXPECT_EQ(run_program(monado_->words({"/usr/bin/env", "monado-ctl", "-c"})).status, 0);
  booth.until("a recentring", [&](const State& state) { return place(state, "menu_low").x > menu.x + 0.29F; });
  booth.click("QUIT", {0.15F, 0.7F});
  EXPECT_EQ(booth.game().finish(), 0);
  EXPECT_EQ(booth.violations(), "");
  EXPECT_THAT(booth.complaints(), HasSubstr("Core Validation Layer is initialized"));

  const ProgramResult again = run_program(
      monado_->beside({program_folder() / "neonhold", "replay", record(), "--verify", "--content", with_drill()}));
  EXPECT_EQ(again.status, 0) << again.err;
  EXPECT_THAT(again.out, HasSubstr(R"("dummy":2)"));
}

TEST_F(InMonado, SwarmIsSeenInDepthAndARuntimeThatDiesLosesNoScore) {
  Booth booth(*monado_, {"play", "swarm"});
  Puppet& puppet = booth.puppet;
  booth.draw(puppet.left, "katana");
  booth.draw(puppet.right, "pistol");
  booth.move(puppet.right, {{0, 1.5F, -0.4F}, rotation_about(kUp, 90)}, 0.2);
  booth.until("dark", "0.00");
  booth.after_frames(3);
  const Screenshot shot = monado_->screenshot("swarm");
  // The eyes are 63 mm apart, and see 1.83 m across at 1 m.
  const double expected = 0.063 / 0.4 / 1.83 * shot.width / 2;
  EXPECT_NEAR(parallax(shot, {0.4F, 0.58F}, {0.6F, 0.72F}), expected, expected / 4) << "the pistol";
  EXPECT_NEAR(parallax(shot, {0.45F, 0.4F}, {0.8F, 0.5F}), 0, 1) << "the far scenery";
  for (const int eye : {0, 1}) {
    const Vec3 dome = shot.at(eye, shot.width / 4, shot.height * 3 / 10);
    EXPECT_GT(dome.z, 2 * dome.x) << "it is blue";
    EXPECT_LT(glm::length(shot.at(eye, shot.width / 6, 2)), 0.2F) << "the night is not encoded twice";
  }

  booth.move(puppet.left, {{0.08F, 1.5F, -0.3F}, rotation_from_turn({0, -90, -140})}, 0.2);
  booth.move(puppet.right, {{0.25F, 1.35F, -0.4F}}, 0.2);
  std::ignore = monado_->screenshot("wrist");
  const State before = booth.move(puppet.left, {{-0.2F, 1.3F, -0.35F}}, 0.2);
  puppet.left.stick = {0, 1};
  puppet.send();
  booth.until("aim", "true");
  booth.after_frames(2);
  std::ignore = monado_->screenshot("teleport");
  puppet.left.stick = {};
  puppet.send();
  booth.until("a teleport", [&](const State& state) { return state.number("z") < before.number("z") - 2; });

  const double score =
      booth.until("a score", [](const State& state) { return state.number("score") > 0; }).number("score");
  EXPECT_EQ(booth.violations(), "");
  monado_->kill();
  EXPECT_EQ(booth.game().finish(), 2);
  EXPECT_THAT(booth.complaints(), HasSubstr("neonhold: the VR runtime failed"));
  const std::string boards = run_program(monado_->beside({program_folder() / "neonhold", "scores", "--json"})).out;
  const std::size_t filed = boards.find("\"score\":");
  ASSERT_NE(filed, std::string::npos) << boards;
  EXPECT_GE(std::stod(boards.substr(filed + 8)), score);

  const ProgramResult without = run_program(
      monado_->beside({source_path("scripts/monado"), "run", program_folder() / "neonhold", "play", "swarm", "--vr"}));
  EXPECT_EQ(without.status, 2);
  EXPECT_THAT(without.err, ::testing::MatchesRegex("neonhold: no VR runtime answers[^\n]*\n"));
}

TEST_F(InMonado, ASecondPlayerTakesTheOtherRigOnTheScreen) {
  Booth booth(*monado_, {"play", "--content", with_drill()});
  open_rounds(booth);
  booth.click("Second_player_on_the_screen", {0.25F, 0.8F});
  std::ignore = monado_->screenshot("rounds");
  booth.click("DRILL", kFirstRound);
  const State start = booth.until("screen", "playing");
  EXPECT_EQ(start.text("ranked"), "false");
  booth.draw(booth.puppet.right, "laser");
  run_program(monado_->beside(
      {"xdotool", "search", "--name", "^Neonhold$", "windowmove", "0", "0", "windowraise", "windowfocus"}));
  run_program(monado_->beside({"xdotool", "keydown", "w"}));
  const State later = booth.until(
      "the blade to walk", [&](const State& state) { return place(state, "other").z < place(start, "other").z - 1; });
  std::ignore = monado_->screenshot("two_players");
  EXPECT_EQ(later.text("rig"), "gunner");
  EXPECT_EQ(later.text("z"), start.text("z"));
  booth.game().signal(SIGTERM);
  EXPECT_EQ(booth.game().finish(), 0);
  EXPECT_EQ(booth.violations(), "");
}

TEST(NoRuntime, GetsOneLineThatSaysWhatToDo) {
  const TempFolder folder;
  const ProgramResult result =
      run_game({"play", "swarm", "--vr"}, {"XR_RUNTIME_JSON=" + (folder.path() / "none").string()});
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(result.out, "");
  EXPECT_THAT(result.err, ::testing::MatchesRegex("neonhold: [^\n]*start SteamVR, Monado or WiVRn[^\n]*\n"));
}

}  // namespace
}  // namespace neonhold::testing
