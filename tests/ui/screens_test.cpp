#include "screens/screens.hpp"

#include <gmock/gmock.h>

#include "render/options.hpp"
#include "ui/scene.hpp"

namespace neonhold::testing {
namespace {

using ::testing::ElementsAre;
constexpr Vec2 kCanvas{1920, 1080};

class ScreensTest : public ::testing::Test {
 protected:
  void press(std::initializer_list<MenuKey> keys) {
    for (const MenuKey key : keys) screens.handle({key}, kCanvas);
  }
  void click(Vec2 at) { screens.handle({MenuKey::click, at / kCanvas}, kCanvas); }

  Scene scene;
  Settings settings;
  std::vector<std::string> asked;
  Screens screens{scene.content,
                  settings,
                  {[this](ModeId mode) { asked.push_back(scene.content.modes.name(mode)); },
                   [this] { asked.emplace_back("leave"); }, [this] { asked.emplace_back("quit"); }}};
};

using enum MenuKey;

TEST_F(ScreensTest, OneKeyStartsSwarm) {
  press({accept});
  EXPECT_THAT(asked, ElementsAre("swarm"));
  EXPECT_EQ(screens.current(), Screen::playing);
}

TEST_F(ScreensTest, OneClickAnywhereStartsSwarmButNotTheRestOfADoubleClick) {
  click({1000, 20});
  EXPECT_EQ(screens.current(), Screen::title);
  screens.advance(0.5F);
  press({up});  // To "quit".
  click({1000, 20});
  EXPECT_THAT(asked, ElementsAre("swarm"));
}

TEST_F(ScreensTest, RestartKeepsTheMode) {
  press({down, accept, pause, down, accept});
  EXPECT_THAT(asked, ElementsAre("overload", "overload"));
  EXPECT_EQ(screens.current(), Screen::playing);
}

TEST_F(ScreensTest, NoMenuKeyActsDuringPlay) {
  press({accept, accept, down, restart, back, up, accept});
  click({300, 680});
  EXPECT_THAT(asked, ElementsAre("swarm"));
  EXPECT_EQ(screens.current(), Screen::playing);
}

TEST_F(ScreensTest, LosingTheFocusPausesAndNeverResumes) {
  press({accept, interrupt, interrupt});
  EXPECT_EQ(screens.current(), Screen::paused);
  press({pause});
  EXPECT_EQ(screens.current(), Screen::playing);
}

TEST_F(ScreensTest, ThePauseMenuChangesSettingsWithinTheirLimits) {
  press({accept, pause, down, down, left});
  EXPECT_EQ(settings.quality, Quality::high);
  EXPECT_EQ(name_of(Quality::high), "high");
  press({down, right, right, left, left, left});
  EXPECT_FLOAT_EQ(settings.sensitivity, 0.95F);
  for (int i = 0; i < 100; ++i) press({left});
  EXPECT_FLOAT_EQ(settings.sensitivity, kLeastSensitivity);
  for (int i = 0; i < 100; ++i) press({right});
  EXPECT_FLOAT_EQ(settings.sensitivity, kMostSensitivity);
  press({down, left, down, left, left, down, accept, down, accept, down, down, accept});
  EXPECT_FLOAT_EQ(settings.music, 0.8F);
  EXPECT_EQ(settings.headphones, true);
  EXPECT_FLOAT_EQ(settings.volume, 0.9F);
  EXPECT_TRUE(settings.fullscreen);
  EXPECT_THAT(asked, ElementsAre("swarm", "leave"));
}

TEST_F(ScreensTest, TheFightsLastJumpDoesNotDismissTheScoreButRestartWorksAtOnce) {
  press({accept});
  screens.finish(scene.view);
  press({accept, down, back});
  EXPECT_EQ(screens.current(), Screen::over);
  press({restart});
  screens.finish(scene.view);
  screens.advance(1.1F);
  press({accept});
  EXPECT_THAT(asked, ElementsAre("swarm", "swarm", "swarm"));
}

TEST(Menu, AClickOnAnArrowStepsThatWay) {
  int value = 0;
  std::size_t selected = 0;
  const Menu menu{{100, 100}, {{"BUTTON", [] {}}, {.label = "VALUE", .step = [&](int by) { value += by; }}}};
  const Vec2 right_end(menu.row(1).high.x, menu.row(1).centre().y);
  EXPECT_TRUE(menu.handle(MenuKey::click, right_end - Vec2(198, 0), selected));
  EXPECT_EQ(value, -1);
  EXPECT_EQ(selected, 1);
  EXPECT_TRUE(menu.handle(MenuKey::click, right_end - Vec2(26, 0), selected));
  EXPECT_FALSE(menu.handle(MenuKey::click, right_end + Vec2(5, 0), selected));
  EXPECT_EQ(value, 0);
}

TEST(Result, TellsWhatKilledThePlayerAndWhereEachPointCameFrom) {
  Scene scene;
  const EnemyId tick = scene.content.enemies.get("tick");
  scene.view.wave = 3;
  scene.view.stats = {2, scene.view.stats.kills, 300, 120, 75 * kTicksPerSecond};
  scene.view.stats.kills[tick.index] = 4;
  scene.view.score = {20000, 400, 3000, 750, -600, 23550};
  scene.pass(1, {{.kind = EventKind::death, .cause = {CauseKind::enemy, false, tick.index}}});
  const Result result = result_of(scene.content, scene.view, 0);
  EXPECT_THAT(result.summary, ::testing::EndsWith("KILLED BY TICK"));
  std::int64_t sum = 0;
  for (const ScoreLine& line : result.lines) sum += line.points;
  EXPECT_EQ(sum, result.total);
  EXPECT_EQ(result.lines[5].amount, "1:15");
}

}  // namespace
}  // namespace neonhold::testing
