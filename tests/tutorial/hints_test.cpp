#include "tutorial/hints.hpp"

#include <gmock/gmock.h>

#include "core/files.hpp"
#include "game/level.hpp"
#include "tutorial/pupil.hpp"

namespace neonhold::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// A run on the bare floor, with the hints that it shows.
struct HintedRun {
  HintedRun(HintRecord& record, const std::string& mode = "swarm")
      : game(content, flat(), {.mode = content.modes.get(mode), .first_wave = 0, .player = {.invulnerable = true}}),
        hints(content, shipped_curriculum(), record) {}

  static std::shared_ptr<const Level> flat() {
    static const auto level = build_level(shipped_content(), {shipped_content().arenas.get("flat")});
    return level;
  }

  void play(double seconds, bool silent = false) {
    for (Tick left = to_ticks(seconds); left > 0; --left) {
      game.step(command);
      game.view(view);
      const bool was_up = hints.guidance().has_value();
      hints.observe(view, silent);
      if (!hints.guidance() || was_up) continue;
      shown.push_back(hints.guidance()->title);
      times.push_back(to_seconds(view.tick));
    }
  }

  void fire(int slot, double seconds, bool silent = false) {
    command.slot = slot;
    command.set(Button::fire, true);
    play(seconds, silent);
    command.set(Button::fire, false);
  }

  const Content& content = shipped_content();
  Game game;
  Hints hints;
  Command command;
  View view;
  std::vector<std::string> shown;
  std::vector<double> times;
};

TEST(Hints, ADryWeaponIsMentionedOnceARunAndInThreeRunsAtMost) {
  HintRecord record{{"hop", kMostShowings}};
  for (int number = 1; number <= kMostShowings + 1; ++number) {
    HintedRun run(record);
    run.fire(2, 2);
    EXPECT_THAT(run.shown, IsEmpty());
    run.fire(2, 90);
    EXPECT_EQ(run.shown.size(), number <= kMostShowings ? 1 : 0);
  }
}

TEST(Hints, OneThatIsLearnedGoesAtOnceAndForGood) {
  HintRecord record;
  HintedRun run(record);
  run.fire(2, 3.2);
  ASSERT_TRUE(run.hints.guidance());
  for (const int slot : {3, 4, 3}) run.fire(slot, 0.5);
  run.play(0.5);
  EXPECT_FALSE(run.hints.guidance());
  HintedRun next(record);
  next.fire(2, 10);
  EXPECT_THAT(next.shown, IsEmpty());
}

TEST(Hints, WhileSilentTheyStillNoteWhatIsLearned) {
  HintRecord record;
  HintedRun run(record);
  for (const int slot : {2, 3, 4, 2}) run.fire(slot, 4, true);
  EXPECT_THAT(run.shown, IsEmpty());
  EXPECT_EQ(record, (HintRecord{{"change_weapon", kMostShowings}}));
}

TEST(Hints, TheyComeFarApart) {
  HintRecord record;
  HintedRun run(record);
  run.play(60);
  run.fire(2, 70);
  ASSERT_THAT(run.shown, ElementsAre("Switch weapons", "Hop"));
  EXPECT_GT(run.times[1] - run.times[0], 45);
}

TEST(Hints, ShootingAGiantsBodyBringsOneAndShootingItsHeadEndsIt) {
  HintRecord record;
  HintedRun run(record, "bastion");
  const EnemyId giant = run.content.enemies.get("giant");
  const FoeDef& def = *run.content.enemies[giant].foe;
  run.game.spawn({.enemy = giant, .pose = {{0, def.ride(), -10}}, .idle = true});
  run.fire(0, 2);
  EXPECT_THAT(run.shown, ElementsAre("Aim high"));
  run.command.set_look(0, atan2_degrees(def.height - def.head->radius - run.view.player.eye.y, 10));
  run.fire(0, 5);
  EXPECT_EQ(record["giant_head"], kMostShowings);
}

TEST(Hints, TheRecordSurvivesItsFileWhateverTheNames) {
  const TempFolder folder;
  const auto file = folder.path() / "hints.toml";
  EXPECT_THAT(read_hint_record(file), IsEmpty());
  const HintRecord record{{"swap", 3}, {"a.b \"c\" \\ \n Zoë", 1}};
  write_file(file, hint_record_text(record));
  EXPECT_EQ(read_hint_record(file), record);
  write_file(file, "version = 2\n");
  EXPECT_THROW(read_hint_record(file), UserError);
}

/// What is wrong with a tutorial whose step, from line 5, has these lines.
std::string fault_of(const std::string& step) {
  const TempFolder folder;
  std::filesystem::create_directory(folder.path() / "tutorials");
  write_file(folder.path() / "tutorials/mine.toml", "mode = 'swarm'\narena = 'flat'\n[[step]]\ntitle = 'One'\n" + step +
                                                        "\n[ending]\ntitle = 'End'\ntext = 'Bye'\n");
  Content content = shipped_content();
  content.folders.push_back(folder.path());
  try {
    load_curriculum(content);
  } catch (const UserError& error) {
    return error.what();
  }
  return "";
}

TEST(Curriculum, ABadStepIsRefusedWithItsLine) {
  EXPECT_EQ(fault_of("text = 'Press {JUMP}, or {smg}.'\ngoal = { deed = 'hop' }"), "");
  EXPECT_THAT(fault_of("text = 'Press {jmup}'\ngoal = { deed = 'hop' }"),
              HasSubstr("mine.toml:5: there is no control {jmup}"));
  EXPECT_THAT(fault_of("text = 'Press {jump'\ngoal = { deed = 'hop' }"), HasSubstr(":5: a { has no }"));
  EXPECT_THAT(fault_of("text = 'x'\ngoal = { deed = 'play' }"), HasSubstr(":6: waiting can bring this about"));
  EXPECT_THAT(fault_of("text = 'x'\ngoal = { deed = 'kill' }"), HasSubstr(":6: the step spawns no such enemy"));
  EXPECT_THAT(fault_of("text = 'x'\ngoal = { deed = 'reach' }"), HasSubstr(":6: a step to reach a place needs"));
  EXPECT_THAT(fault_of("text = 'x'\ngoal = { deed = 'swap' }"), HasSubstr(":6: this mode has only one rig"));
  EXPECT_THAT(fault_of("text = 'x'\ngoal = { deed = 'hop', enemy = 'tick' }"), HasSubstr(":6: "));
}

TEST(Curriculum, APlaceholderBecomesAControlAndKeepsItsPunctuation) {
  const Curriculum& curriculum = shipped_curriculum();
  const Sentence& sentence = curriculum.tutorials[curriculum.tutorials.get("swarm")].steps[1].wording.screen;
  ASSERT_EQ(sentence.size(), 6);  // Shoot three Tetras with {fire}.
  EXPECT_EQ(sentence[4].control, Verb::fire);
  EXPECT_FALSE(sentence[4].joined);
  EXPECT_TRUE(sentence[5].joined);
}

TEST(Curriculum, CheckRefusesABadHint) {
  const TempFolder folder;
  std::filesystem::create_directory(folder.path() / "hints");
  write_file(folder.path() / "hints/mine.toml",
             "title = 'x'\ntext = 'x'\nwhen = { deed = 'pley' }\nlearned = { deed = 'hop' }\n");
  const ProgramResult result = run_game({"check", folder.path().string()});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("mine.toml:3: "));
}

}  // namespace
}  // namespace neonhold::testing
