#include "screens/screens.hpp"

#include <gmock/gmock.h>

#include <set>

#include "screens/result.hpp"
#include "screens/text_entry.hpp"
#include "ui/scene.hpp"
#include "ui/widgets.hpp"

namespace neonhold::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using enum MenuKey;

class ScreensTest : public ::testing::Test {
 protected:
  ScreensTest() {
    ScreenHooks& hooks = screens.hooks();
    const auto noting = [this](const char* word) { return [this, word] { asked.emplace_back(word); }; };
    hooks.start = [this](const RunChoice& choice) {
      asked.push_back(scene.content.modes.name(choice.mode) +
                      (choice.round ? " " + scene.content.rounds.name(*choice.round) : ""));
      screens.play({choice});
    };
    hooks.tutorial = [this](ModeId mode) { asked.push_back("learn " + scene.content.modes.name(mode)); };
    hooks.boards = [this](std::optional<RunChoice> /*board*/) { asked.emplace_back("boards"); };
    hooks.restart = noting("restart");
    hooks.leave = noting("leave");
    hooks.quit = noting("quit");
    hooks.toggle_round = noting("round");
    hooks.replays = hooks.watch_last = hooks.name_run = hooks.calibrate_height = hooks.skip_step = noting("other");
    hooks.second_player = &two_players;
    screens.show_title();
  }

  void press(std::initializer_list<MenuKey> keys) {
    for (const MenuKey key : keys) screens.handle({key}, look);
  }
  void point_at(MenuKey key, Vec2 at) { screens.handle({key, at / look.size}, look); }
  void wait(float seconds) { screens.pages().advance(seconds); }

  /// As they lie before any scrolling.
  std::vector<Widget> widgets() {
    FormState state;
    Form form(look, state);
    screens.pages().top()->build(form);
    return form.widgets();
  }
  Widget widget(const std::string& label) {
    for (const Widget& found : widgets()) {
      if (found.label == label) return found;
    }
    throw std::runtime_error("no widget " + label + " on " + std::string(screens.current()));
  }
  void click_on(const std::string& label) {
    point_at(click, widget(label).rect.centre());
    press({release});
    wait(0.5F);
  }
  void end_run(Outcome outcome) {
    scene.view.outcome = outcome;
    screens.observe(scene.view, "");
  }
  void open_settings(int tab) {
    screens.show_title();
    click_on("SETTINGS");
    while (tab-- > 0) press({next_tab});
  }
  void expect_sound_layout();

  Scene scene;
  Settings settings{.offer_tutorial = false};
  FormLook look{scene.theme, {1920, 1080}, Device::desk, [](Action) { return "K"; }};
  std::vector<std::string> asked;
  bool two_players = false;
  Screens screens{scene.content, settings};
};

/// The widgets that arrow keys can reach from the first.
std::set<std::size_t> reachable(Page& page, const FormLook& look) {
  std::vector<FormState> waiting(1);
  std::set<std::size_t> reached;
  for (std::size_t next = 0; next < waiting.size(); ++next) {
    for (const MenuKey key : {release, up, down, left, right}) {
      FormState state = waiting[next];
      Form form(look, state);
      page.build(form);
      if (key >= left && key <= right && (!state.focus || form.widgets()[*state.focus].step)) continue;
      form.handle({key});
      if (state.focus && reached.insert(*state.focus).second) waiting.push_back(state);
    }
  }
  return reached;
}

void ScreensTest::expect_sound_layout() {
  SCOPED_TRACE(std::format("{} at {} x {}", screens.current(), look.size.x, look.size.y));
  const std::vector<Widget> all = widgets();
  const std::set<std::size_t> reached = reachable(*screens.pages().top(), look);
  for (const auto [index, one] : std::views::enumerate(all)) {
    EXPECT_TRUE(one.pointer_only || reached.contains(index)) << one.label;
    if (one.row > 0) continue;
    EXPECT_TRUE(Rect({0, 0}, look.size).contains(one.rect.low) && Rect({0, 0}, look.size).contains(one.rect.high))
        << one.label;
    for (const Widget& other : all | std::views::take(index)) {
      const Vec2 shared = glm::min(one.rect.high, other.rect.high) - glm::max(one.rect.low, other.rect.low);
      EXPECT_TRUE(other.row > 0 || std::min(shared.x, shared.y) < 0.01F) << one.label << " on " << other.label;
    }
  }
}

TEST_F(ScreensTest, OnEveryPageAndShapeOfScreenEachWidgetIsInSightClearOfTheOthersAndReachedByArrows) {
  for (const Vec2 size : {canvas_size({16, 9}, 1.3F), canvas_size({21, 9}), canvas_size({4, 3}, 1.3F)}) {
    look.size = size;
    for (int tab = 0; tab < 7; ++tab) {
      open_settings(tab);
      expect_sound_layout();
    }
    settings.offer_tutorial = true;
    const std::vector<std::function<void()>> steps{[&] { screens.show_title(); },
                                                   [&] { click_on("PLAY"); },
                                                   [&] { click_on("BASTION"); },
                                                   [&] { press({accept, pause}); },
                                                   [&] { end_run(Outcome::won); },
                                                   [&] { screens.finish_tutorial(); },
                                                   [&] { screens.pages().open(text_entry(screens.pages(), {})); }};
    for (const auto& step : steps) {
      step();
      expect_sound_layout();
    }
  }
}

TEST_F(ScreensTest, TwoKeysOrTwoClicksStartSwarm) {
  press({accept, accept});
  screens.show_title();
  click_on("PLAY");
  click_on("SWARM");
  EXPECT_THAT(asked, ElementsAre("swarm", "swarm"));
  EXPECT_EQ(screens.current(), "playing");
}

TEST_F(ScreensTest, TheTutorialLeadsTheTitleOnlyUntilTheFirstRun) {
  settings.offer_tutorial = true;
  screens.show_title();
  press({accept, down, accept, accept});
  screens.show_title();
  press({accept, right, right, down, accept});
  EXPECT_THAT(asked, ElementsAre("learn swarm", "swarm", "learn bastion"));
}

TEST_F(ScreensTest, TheRestOfADoubleClickDoesNotLandOnTheNextPage) {
  const Vec2 at = widget("PLAY").rect.centre();
  point_at(click, at);
  ASSERT_TRUE(widget("SWARM").rect.contains(at));
  point_at(click, at);
  EXPECT_EQ(screens.current(), "modes");
  wait(0.5F);
  point_at(click, at);
  EXPECT_EQ(screens.current(), "playing");
}

TEST_F(ScreensTest, NoMenuKeyActsDuringPlayAndLosingTheFocusNeverResumes) {
  press({accept, accept, accept, down, restart, back, up, accept, click});
  EXPECT_THAT(asked, ElementsAre("swarm"));
  screens.pause();
  screens.pause();
  EXPECT_EQ(screens.current(), "paused");
  press({pause});
  EXPECT_EQ(screens.current(), "playing");
}

TEST_F(ScreensTest, ThePauseMenuStartsAndStopsARound) {
  press({accept, right, right, accept, accept});
  for (const bool running : {true, false}) {
    scene.view.bastion = {.running = running};
    screens.observe(scene.view, "");
    press({pause});
    click_on(running ? "STOP THE ROUND" : "START THE ROUND");
  }
  EXPECT_THAT(asked, ElementsAre("bastion first_light", "round", "round"));
  EXPECT_EQ(screens.current(), "playing");
}

TEST_F(ScreensTest, ASliderFollowsADragPastItsEndButNotAClickOnItsLabel) {
  open_settings(4);
  const Widget volume = widget("Volume");
  point_at(click, volume.rect.low + Vec2(40, 20));
  EXPECT_EQ(settings.volume, 1);
  point_at(click, volume.grip->centre());
  EXPECT_EQ(settings.volume, 0.5F);
  point_at(point, {0, 0});
  press({release});
  point_at(point, volume.grip->centre());
  EXPECT_EQ(settings.volume, 0);
  press({right, down, down, left});
  EXPECT_EQ(settings, (Settings{.volume = 0.05F, .music = 0.95F, .offer_tutorial = false}));
  click_on("Defaults");
  EXPECT_EQ(settings, Settings{.offer_tutorial = false});
}

TEST_F(ScreensTest, AListScrollsByTheWheelAndKeepsTheFocusInSight) {
  open_settings(1);
  const Vec2 top = widget("Forward 1").rect.centre();
  press({scroll_down});
  point_at(point, top);
  EXPECT_EQ(screens.pages().focused(), "Back 1");
  press({up});
  point_at(point, top);
  EXPECT_EQ(screens.pages().focused(), "Left 1");
}

TEST_F(ScreensTest, AKeyIsReboundItsConflictIsShownOnBothSidesAndItCanBeCleared) {
  open_settings(1);
  const Control forward = controls_of(settings.bindings, Action::forward).front();
  click_on("Jump 1");
  EXPECT_EQ(screens.pages().top()->listening(), Listening::binding);
  screens.handle({.key = control, .control = forward}, look);
  EXPECT_THAT(controls_of(settings.bindings, Action::jump, false), ElementsAre(forward));
  EXPECT_EQ(controls_of(settings.bindings, Action::jump, true).size(), 1);
  EXPECT_THAT(widget("Jump 1").help, HasSubstr("also bound to Forward"));
  EXPECT_THAT(widget("Forward 1").help, HasSubstr("also bound to Jump"));
  press({erase});
  EXPECT_TRUE(controls_of(settings.bindings, Action::jump, false).empty());
}

TEST_F(ScreensTest, WaitingForAKeyEndsByEscapeTheOtherDeviceOrTimeAndChangesNothing) {
  open_settings(1);
  const std::vector<std::function<void()>> ways{
      [&] { press({pause}); }, [&] { wait(7); },
      [&] { screens.handle({.key = control, .control = {ControlKind::pad_button, 1}}, look); }};
  for (const auto& cancel : ways) {
    click_on("Jump 1");
    cancel();
    EXPECT_EQ(screens.current(), "settings");
  }
  EXPECT_EQ(settings.bindings, default_bindings());
}

TEST_F(ScreensTest, TextIsTypedOrPickedAndABadServerIsRefused) {
  open_settings(0);
  click_on("Leaderboard server");
  const auto type = [&](std::string words) { screens.handle({.key = text, .text = std::move(words)}, look); };
  type("李");
  press({submit});
  EXPECT_EQ(screens.current(), "text");
  press({erase});
  type("http://a\n");
  type(std::string(300, 'x'));
  for (const char* key : {":", "8", "SHIFT", "Q", "q", "DONE"}) click_on(key);
  EXPECT_EQ(screens.current(), "settings");
  EXPECT_EQ(settings.server, "http://a:8Qq");
}

TEST_F(ScreensTest, TheFightsLastJumpDoesNotDismissTheScoreButRestartWorksAtOnce) {
  press({accept, accept});
  end_run(Outcome::lost);
  press({accept, down, back, pause, restart});
  EXPECT_THAT(asked, ElementsAre("swarm", "restart"));
  wait(1.1F);
  press({accept, back});
  EXPECT_THAT(asked, ElementsAre("swarm", "restart", "restart", "leave"));
}

TEST(Result, TellsWhatKilledThePlayerAndWhereEachPointCameFrom) {
  Scene scene;
  const EnemyId tick = scene.content.enemies.get("tick");
  scene.view.wave = 3;
  scene.view.stats = {2, scene.view.stats.kills, 300, 120, 75 * kTicksPerSecond};
  scene.view.stats.kills[tick.index] = 4;
  scene.view.score = {
      .waves = 20000, .kills = 400, .damage_dealt = 3000, .time = 750.7, .damage_taken = -600, .total = 23550};
  scene.pass(1, {{.kind = EventKind::death, .cause = {CauseKind::enemy, false, tick.index}}});
  const Result result = result_of(scene.content, scene.view, {{scene.view.mode}});
  EXPECT_THAT(result.summary, ::testing::EndsWith("KILLED BY TICK"));
  std::int64_t sum = 0;
  for (const ScoreLine& line : result.lines) sum += line.points;
  EXPECT_EQ(sum, result.total);
  EXPECT_EQ(result.lines[3].amount, "1:15");
  EXPECT_EQ(result.lines[3].points, 750);
}

TEST(RunChart, AnHoursRunKeepsFewSamplesItsClosestCallAndItsEnd) {
  Scene scene;
  RunChart chart;
  for (int step = 1; step <= 36001; ++step) {
    scene.view.tick = 12 * step;
    scene.view.score.total = step;
    scene.view.player.health = step == 777 ? 3 : 100;
    scene.view.outcome = step == 36001 ? Outcome::lost : Outcome::playing;
    chart.observe(scene.content, scene.view);
  }
  EXPECT_LE(chart.samples().size(), 240);
  EXPECT_FLOAT_EQ(std::ranges::min(chart.samples(), {}, &RunChart::Sample::health).health, 0.03F);
  EXPECT_EQ(chart.samples().back().score, 36001);
}

}  // namespace
}  // namespace neonhold::testing
