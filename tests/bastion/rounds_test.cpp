#include "bastion/scenes.hpp"
#include "core/files.hpp"
#include "core/random.hpp"

namespace neonhold::testing {
namespace {

std::string wave(const std::string& keys, const std::string& enemy = "orb") {
  return "[[wave]]\nenemy = '" + enemy + "'\ngate = 'east'\n" + keys + "\n";
}

struct Rounds : ::testing::Test {
  std::string with_round(double length, const std::string& waves, const std::string& keys = "") {
    write_file(folder.path() / "round.toml", waves);
    return bastion(length, "round = '" + (folder.path() / "round.toml").string() + "'\n" + keys);
  }

  /// What the program says of this round.
  std::string refusal(const std::string& waves) {
    write_file(folder.path() / "round.toml", waves);
    write_file(folder.path() / "scene.toml", bastion(1, "round = 'round.toml'"));
    const ProgramResult result = run_game({"sim", (folder.path() / "scene.toml").string()});
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.out, "");
    return result.err;
  }

  TempFolder folder;
};

TEST_F(Rounds, SpawnsFallOnTheTicksThatTheFileImplies) {
  Play play(
      with_round(12, wave("count = 2\ndelay = 1\nduration = 3") + wave("count = 3\ninterval = 0.5\noverlap = true") +
                         wave("delay = 0.25\nduration = 2") + wave("delay = 0.504")),
      flat());
  play.to_end();
  EXPECT_THAT(ticks_of(play, EventKind::spawn), ElementsAre(120, 240, 600, 630, 660, 720, 931));
  EXPECT_THAT(ticks_of(play, EventKind::wave_start), ElementsAre(0, 600, 600, 870));
  EXPECT_THAT(ticks_of(play, EventKind::wave_end), ElementsAre(600, 720, 870, 931));
  EXPECT_THAT(ticks_of(play, EventKind::gate_warning), ElementsAre(0, 600, 600, 870));
  EXPECT_LT(glm::distance(level(play.all(EventKind::spawn)[0].at), Vec3(40, 0, 0)), 0.01F);
}

TEST_F(Rounds, RoundingDoesNotAddUpFromWaveToWave) {
  std::string waves;
  for (int i = 0; i < 50; ++i) waves += wave("delay = 0.021\nduration = 0.029");
  const std::vector<Tick> spawns = ticks_of(Play(with_round(3, waves), flat()).to_end(), EventKind::spawn);
  ASSERT_THAT(spawns, SizeIs(50));
  for (int i = 0; i < 50; ++i) EXPECT_EQ(spawns[i], 3 + 6 * i);
}

TEST_F(Rounds, ACrowdThatComesAtOnceIsNotStacked) {
  const View view = Play(with_round(1, wave("count = 300\ninterval = 0", "suit")), flat()).view();
  ASSERT_THAT(view.enemies, SizeIs(300));
  for (const EnemyView& one : view.enemies) {
    const auto touches = [&](const EnemyView& other) { return glm::distance(one.position, other.position) < 0.65F; };
    ASSERT_EQ(std::ranges::count_if(view.enemies, touches), 1);
  }
}

TEST_F(Rounds, AWaveWaitsForItsOwnKillsAndTheRoundForTheLastEnemy) {
  Play play(with_round(60, wave("wait_for_kills = true\nduration = 50", "suit") + wave("delay = 1", "tick")) +
                input(0, "yaw = -90") + player("at = [30, 0, 0]\ninvulnerable = true") + input(2, "fire = true"),
            flat());
  play.to_end();
  const Tick first_kill = play.all(EventKind::kill).at(0).tick;
  EXPECT_THAT(ticks_of(play, EventKind::wave_end), ElementsAre(first_kill, first_kill + 120));
  const View view = play.view();
  EXPECT_EQ(view.outcome, Outcome::won);
  EXPECT_GT(view.tick, first_kill + 130);
  EXPECT_THAT(view.enemies, IsEmpty());
  const int kills = std::ranges::fold_left(view.stats.kills, 0, std::plus());
  EXPECT_EQ(view.score.total, std::floor(2000 + 100 * kills + 10000 - 10 * to_seconds(view.tick)));
}

TEST_F(Rounds, StoppedAtAnyMomentItLeavesNothingAndStartsAgainCleanly) {
  const std::string waves = wave("count = 3\ndelay = 0.5\ninterval = 0.3\noverlap = true", "duelist") +
                            wave("count = 2\nduration = 1", "soldier") + wave("wait_for_kills = true", "tick");
  const std::string scene =
      with_round(100, waves) + player("at = [34, 0, 0]\ninvulnerable = true") + input(0, "yaw = -90\nfire = true");
  Random random(1);
  for (int trial = 0; trial < 12; ++trial) {
    const double stop = to_seconds(1 + static_cast<Tick>(random.below(trial < 4 ? 90 : 420)));
    Play play(scene + tap(stop, "round") + input(stop, "fire = false") + tap(stop + 4, "round"), flat());
    const auto before = play.until(stop + 0.01).events.size();
    const View stopped = play.until(stop + 4).view();
    ASSERT_THAT(play.all(EventKind::round_stop), SizeIs(1)) << stop;
    EXPECT_TRUE(stopped.enemies.empty() && stopped.foes.empty() && stopped.bastion->waves.empty()) << stop;
    EXPECT_EQ(std::ranges::count(std::span(play.events).subspan(before), EventKind::spawn, &Event::kind), 0) << stop;
    EXPECT_EQ(stopped.outcome, Outcome::playing);

    play.events.clear();
    const View again = play.until(stop + 5.2).view();
    const Tick start = play.all(EventKind::round_start).at(0).tick;
    EXPECT_THAT(ticks_of(play, EventKind::spawn), ElementsAre(start, start + 60, start + 96, start + 120, start + 132));
    EXPECT_EQ(again.stats.ticks_alive, again.tick - start);
    EXPECT_EQ(again.stats.damage_dealt, 0);
    EXPECT_FALSE(again.directed);
  }
}

TEST_F(Rounds, TheConsoleStartsAndStopsItByKeyAndByHand) {
  const std::string waiting = with_round(3, wave("delay = 10"), "round_waits = true");
  Play screen(waiting + player("at = [3, 0, 22]") + tap(0.2, "grab") + tap(0.4, "fire") + input(0.5, "pitch = 0") +
                  input(0.6, "pitch = -31") + tap(1, "grab") + tap(2, "grab"),
              flat());
  Play hands(waiting + player("at = [3, 0, 21.7]\nhands = true") + input(0, "right = { at = [0, 1.1, -0.65] }") +
                 input(1, "right = { trigger = 1 }") + input(1.5, "right = { trigger = 0 }") +
                 input(2, "right = { grip = 1 }"),
             flat());
  for (Play* play : {&screen, &hands}) {
    EXPECT_THAT(ticks_of(play->to_end(), EventKind::round_start), ElementsAre(121));
    EXPECT_THAT(ticks_of(*play, EventKind::round_stop), ElementsAre(241));
  }
}

TEST_F(Rounds, TheDirectorSkipsAWaveAndTheRunIsThenUnranked) {
  Play play(with_round(9, wave("count = 9\nwait_for_kills = true") + wave("delay = 5", "suit")), flat());
  play.until(2).run.game().order({Order::Kind::skip_wave});
  const View view = play.until(3).view();
  EXPECT_EQ(view.wave, 2);
  EXPECT_THAT(view.enemies, IsEmpty());
  EXPECT_TRUE(view.directed);
  EXPECT_EQ(play.to_end().all(EventKind::spawn).back().tick, 7 * 120);
}

TEST_F(Rounds, ABadRoundIsRefusedWithItsLine) {
  using ::testing::HasSubstr;
  EXPECT_THAT(refusal(wave("", "orc")), HasSubstr("round.toml:2: "));
  EXPECT_THAT(refusal(wave("variant = 'golden'")), HasSubstr("round.toml:4: "));
  EXPECT_THAT(refusal(wave("") + "[[wave]]\nenemy = 'orb'\ngate = 'south'"),
              HasSubstr("round.toml:7: flat has no gate \"south\""));
  for (const std::string key : {"delay", "interval", "duration"}) {
    EXPECT_THAT(refusal(wave(key + " = -1")), HasSubstr("round.toml:4: " + key));
  }
  EXPECT_THAT(refusal("name = 'Empty'"), HasSubstr("round.toml:1: "));
  EXPECT_THAT(refusal("name = 'Empty'\nwave = []"), HasSubstr("round.toml:2: "));
}

TEST_F(Rounds, AShippedOneAnswersToItsNumberFileAndName) {
  for (const std::string name : {"1", "first_light", "First light"}) {
    const Scenario scenario = parse_scenario(bastion(1, "round = '" + name + "'"), shipped_content());
    EXPECT_EQ(scenario.setup.round->name, "First light");
    EXPECT_EQ(scenario.layout.arena, shipped_content().arenas.get("highlands"));
  }
  EXPECT_EQ(parse_scenario(bastion(1, "round = '1'\narena = 'flat'"), shipped_content()).layout.arena,
            shipped_content().arenas.get("flat"));
}

}  // namespace
}  // namespace neonhold::testing
