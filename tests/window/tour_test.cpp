#include <gtest/gtest.h>

#include <set>

#include "app/desk_pilot.hpp"
#include "app/options.hpp"
#include "app/shell.hpp"
#include "content/content.hpp"
#include "playtest/bot/bot.hpp"
#include "render/picture.hpp"
#include "window/in_process.hpp"

namespace neonhold::testing {
namespace {

using enum MenuKey;

/// The bot for `ticks` of each run, and then nobody.
class BotPilot final : public Pilot {
 public:
  BotPilot(const Content& content, const Settings& settings) : content_(content), desk_(content, settings) {}

  void enter(const Level& level) override { bot_.emplace(content_, level, BotStyle{}, 1); }
  void begin(const View& /*view*/) override {}
  void take_body(const PlayerView& /*player*/) override {}
  Command command(int /*ticks_left*/) override {
    const Game& game = *shell->session().run()->game;
    return game.tick() < ticks ? bot_->command(game) : Command{};
  }
  [[nodiscard]] Viewpoint viewpoint(const View& view, float lag) const override {
    return player_viewpoint(view, lag, view.player.yaw, view.player.pitch);
  }
  [[nodiscard]] Device device() const override { return Device::desk; }
  [[nodiscard]] std::string control_name(Action action) const override { return desk_.control_name(action); }

  Shell* shell = nullptr;
  Tick ticks = 0;

 private:
  const Content& content_;
  DeskPilot desk_;
  std::optional<Bot> bot_;
};

/// Visits every screen. With NEONHOLD_TOUR=FOLDER it writes each at the sizes in NEONHOLD_TOUR_SIZES.
class Tour : public ::testing::Test {
 protected:
  Tour() { pilot.shell = &shell; }

  void pass(double seconds) {
    for (int left = static_cast<int>(seconds * 10); left > 0; --left) shell.advance(0.1);
  }
  void press(std::initializer_list<MenuKey> keys) {
    for (const MenuKey key : keys) shell.handle({key}, {16, 9});
  }
  void choose(const std::string& label) {
    const std::array ways{down, down, down, down, down, down, down, right, right, up, left, left};
    press({release});
    for (std::size_t step = 0; shell.pages().focused() != label; ++step) press({ways.at(step)});
    press({accept});
  }
  void play_out() {
    for (int second = 0; second < 600 && shell.playing(); ++second) pass(1);
  }

  Picture shoot(gpu::Size size) {
    constexpr float kTallestScene = 540;  // Pixels. A processor draws these, and it is the menus that are judged.
    shell.settings().render_scale = std::min(1.0F, kTallestScene / size.height);
    shell.advance(0);
    gpu::Image target(device, {size});
    device.run([&](gpu::Commands& commands) { shell.draw(commands, target); });
    return read_picture(device, target);
  }

  void look(const std::string& screen, const std::string& name) {
    pass(1.5);
    ASSERT_EQ(shell.screens().current(), screen);
    const Picture small = shoot({128, 72});
    EXPECT_GT(std::ranges::count_if(small.pixels, [](int value) { return value > 80 && value < 255; }), 20) << name;
    EXPECT_TRUE(seen.insert(small.pixels).second) << name;
    if (folder == nullptr) return;
    std::istringstream words(sizes != nullptr ? sizes : "1280x720 3840x2160 2520x1080");
    for (std::string word; words >> word;) {
      const PixelSize size = parse_size("NEONHOLD_TOUR_SIZES", word);
      write_png(shoot({std::uint32_t(size.width), std::uint32_t(size.height)}),
                std::filesystem::path(folder) / std::format("{}_{}.png", name, word));
    }
  }

  void visit_settings();
  void visit_swarm();
  void visit_bastion();

  const char* folder = std::getenv("NEONHOLD_TOUR");
  const char* sizes = std::getenv("NEONHOLD_TOUR_SIZES");
  OwnProfile own;
  gpu::Device device;
  Profile profile;
  BotPilot pilot{shipped_content(), profile.settings()};
  Shell shell{device, shipped_content(), profile, pilot, {}};
  std::set<std::vector<std::uint8_t>> seen;
};

void Tour::visit_settings() {
  choose("SETTINGS");
  press({down});
  look("settings", "settings_game");
  press({next_tab, down, down, down, down, down, accept});
  look("binding", "binding");
  shell.handle({.key = control, .control = controls_of(shell.settings().bindings, Action::left).front()}, {16, 9});
  look("settings", "settings_keys");
  press({next_tab, down, down, down});
  look("settings", "settings_gamepad");
  for (const char* tab : {"display", "sound", "accessibility", "vr"}) {
    press({next_tab, down});
    look("settings", std::string("settings_") + tab);
  }
  shell.settings().bindings = default_bindings();
  press({back});
}

void Tour::visit_swarm() {
  pilot.ticks = 70 * kTicksPerSecond;
  shell.hooks().start({shipped_content().modes.get("swarm")});
  pass(6);
  press({pause});
  look("paused", "paused");
  press({pause});
  play_out();
  look("over", "over");
  choose("ENTER YOUR NAME");
  shell.handle({.key = text, .text = "Zoë"}, {16, 9});
  look("text", "name");
  press({submit});
  shell.hooks().boards({});
  look("boards", "boards");
  press({back});
  shell.hooks().replays();
  look("replays", "replays");
}

void Tour::visit_bastion() {
  pilot.ticks = 600 * kTicksPerSecond;
  shell.show_title();
  choose("PLAY");
  look("modes", "modes");
  press({right, right, accept});
  look("rounds", "rounds");
  press({accept});
  play_out();
  look("won", "won");
}

TEST_F(Tour, ShowsTheTitleAndTheSettingsOverALiveScene) {
  shell.show_title();
  pass(5);
  look("title", "title");
  EXPECT_GT(shell.view().stats.damage_dealt, 0) << "the bot is not playing";
  visit_settings();
}

TEST_F(Tour, ShowsARunOfSwarmAndWhatFollowsIt) { visit_swarm(); }

TEST_F(Tour, ShowsTheWayToBastionAndAVictoryAlsoInLargeText) {
  visit_bastion();
  shell.settings().text_size = 1.3F;
  shell.settings().palette = ColorVision::deuteranopia;
  look("won", "won_large");
  shell.screens().finish_tutorial();
  look("trained", "trained_large");
}

TEST_F(Tour, EachAssistMakesTheRunUnrankedAndSpeedDoesSoEvenHalfwayThrough) {
  const auto start = [&] { shell.hooks().start({shipped_content().modes.get("swarm")}); };
  shell.settings().damage_taken = 0.5F;
  start();
  EXPECT_NE(shell.session().run()->unranked, "");
  EXPECT_EQ(shell.session().run()->plan.setup.damage_taken, 0.5F);
  shell.settings().damage_taken = 1;
  start();
  pass(1);
  EXPECT_EQ(shell.session().run()->unranked, "");
  const Tick before = shell.view().tick;
  shell.settings().game_speed = 0.5F;
  pass(1);
  EXPECT_NEAR(shell.view().tick - before, kTicksPerSecond / 2.0, 1);
  shell.settings().game_speed = 1;
  play_out();
  EXPECT_NE(shell.session().run()->unranked, "");
  EXPECT_EQ(shell.hooks().best({shipped_content().modes.get("swarm")}), 0);
}

}  // namespace
}  // namespace neonhold::testing
