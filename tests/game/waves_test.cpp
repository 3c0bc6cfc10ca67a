#include "game/combat/damage.hpp"
#include "game/modes/score.hpp"
#include "game/world.hpp"
#include "support/play.hpp"

namespace neonhold::testing {
namespace {

const std::string kCrossroads = "arena = 'crossroads'\n";
const std::string kInvulnerable = player("invulnerable = true");

std::vector<int> spawn_counts(const Play& play) {
  std::vector<int> counts;
  for (const auto* kind : {"tetra", "tick", "soldier"}) {
    counts.push_back(static_cast<int>(
        std::ranges::count(play.all(EventKind::spawn), shipped_content().enemies.get(kind), &Event::enemy)));
  }
  return counts;
}

/// Kills all but the one that the scenario named "last".
void leave_only_last(Play& play) {
  World& world = play.run.game().world();
  for (Pack& pack : world.horde.packs) {
    for (Slot slot = 0; slot < pack.bodies.size(); ++slot) {
      if (pack.alive(slot) && !play.run.named().contains(pack.bodies.id[slot]))
        kill_enemy(world, pack, slot, {CauseKind::emp});
    }
  }
}

TEST(Waves, BringTheirCountsWithinThreeSeconds) {
  const auto level = level_of(kCrossroads);
  const std::vector<std::pair<int, std::vector<int>>> expected{
      {1, {8, 0, 0}}, {2, {16, 4, 0}}, {3, {24, 8, 2}}, {20, {160, 76, 36}}, {200, {1024, 256, 64}}};
  for (const auto& [wave, counts] : expected) {
    const std::string start = seconds(4) + "wave = " + std::to_string(wave) + "\n" + kCrossroads;
    Play play(start + kInvulnerable, level);
    EXPECT_EQ(spawn_counts(play.until(3)), counts) << wave;
    EXPECT_EQ(spawn_counts(play.to_end()), counts) << wave;
  }
}

TEST(Waves, OverloadBringsSixteenTimesAsMany) {
  const std::string start = seconds(3) + "mode = 'overload'\n";
  EXPECT_EQ(spawn_counts(Play(start + "wave = 3\n" + kInvulnerable).to_end()), (std::vector{384, 128, 32}));
  EXPECT_EQ(spawn_counts(Play(start + "wave = 200\n" + kInvulnerable).to_end()), (std::vector{16384, 4096, 1024}));
}

TEST(Waves, AHundredThousandSpawnsAreFarFreeAndConnected) {
  const auto level = level_of(kCrossroads);
  const Navigation& navigation = level->navigation;
  const Ground& ground = navigation.ground;
  // An independent proof of connection: the real flow fields reach each place from the marker.
  Target marker(navigation);
  marker.move({level->arena.marker, 1.8F, 0.4F}, {}, true);
  for (int i = 0; i < 1000; ++i) {
    marker.advance_ground_flow(marker.ground_flow().tiers() - 1);
    marker.advance_air_flow(marker.air_flow().tiers() - 1);
  }
  Play play(seconds(1) + kCrossroads, level);
  World& world = play.run.game().world();
  Random random(5);
  for (int i = 0; i < 100000; ++i) {
    Vec3& feet = world.rigs[0].mover.feet;
    if (i % 100 == 0) feet = random.in_disc() * 78.0F + kUp * random.between(0, 10);
    const EnemyId kind{static_cast<std::uint16_t>(i % 3)};
    const EnemyDef& def = shipped_content().enemies[kind];
    const Vec3 at = find_spawn_point(world, kind).value();
    const float radius = 0.85F * def.radius;
    ASSERT_GE(glm::distance(at, feet), 35);
    ASSERT_TRUE(level->scenery.overlaps({at - kUp * radius, 2 * radius, radius}).empty()) << text(at);
    ASSERT_FALSE(level->in_lava(neonhold::level(at)));
    if (glm::distance(at, level->arena.marker) < 4) continue;  // The paths' own end.
    const Node node = def.walk ? ground.under(at - kUp * def.radius, 0.01F) : navigation.air.near(at);
    ASSERT_NE(node, kNoNode) << text(at);
    ASSERT_NE((def.walk ? marker.ground_flow() : marker.air_flow()).way(node, 1), glm::ivec3(0)) << text(at);
  }
}

TEST(Waves, NothingSpawnsInOrOnALargeBlockOrInASealedYard) {
  std::string scene = box({100, 10, 0}, {120, 20, 120});
  for (const float side : {-50.0F, 50.0F})
    scene += box({-120, 2, side}, {101, 4, 1}) + box({side - 120, 2, 0}, {1, 4, 101});
  Play play(seconds(3) + "wave = 200\n" + kInvulnerable + scene);
  for (const Event& spawn : play.to_end().all(EventKind::spawn)) {
    EXPECT_FALSE(std::abs(spawn.at.x - 100) < 60 && std::abs(spawn.at.z) < 60) << text(spawn.at);
    EXPECT_FALSE(std::abs(spawn.at.x + 120) < 50 && std::abs(spawn.at.z) < 50) << text(spawn.at);
  }
  EXPECT_EQ(play.all(EventKind::spawn).size(), 1344U);
}

struct LastEnemy {
  const char* name;
  std::string scene;
  CauseKind cause;
};

class WaveEnds : public ::testing::TestWithParam<LastEnemy> {};

TEST_P(WaveEnds, HoweverTheLastEnemyGoes) {
  Play play(seconds(25) + "wave = 1\n" + GetParam().scene + kInvulnerable);
  leave_only_last(play.until(3));
  EXPECT_EQ(play.view().enemies_left > 0, play.enemy("last").has_value());
  const std::vector<Event> kills = play.to_end().all(EventKind::kill);
  const Event last = *std::ranges::find(kills, play.id("last"), &Event::id);
  EXPECT_EQ(last.cause.kind, GetParam().cause);
  const Event end = play.all(EventKind::wave_end).at(0);
  EXPECT_GE(end.tick, last.tick);
  EXPECT_EQ(play.all(EventKind::wave_start).at(1).tick - end.tick, 600);
  EXPECT_EQ(play.view().stats.waves, 1);
}

std::string cage() {
  std::string walls = box({40, 6, 0}, {9, 0.4, 9});
  for (const float side : {-4.0F, 4.0F}) walls += box({40, 3, side}, {9, 6, 0.4}) + box({40 + side, 3, 0}, {0.4, 6, 9});
  return walls;
}

const std::string kLast = "id = 'last'\nt = 2.9";

INSTANTIATE_TEST_SUITE_P(
    , WaveEnds,
    ::testing::Values(
        LastEnemy{"InLava", kCrossroads + spawn("soldier", {0, 5, 110}, kLast), CauseKind::lava},
        LastEnemy{"OffTheEdge", spawn("soldier", {0, 5, 260}, kLast), CauseKind::fall},
        LastEnemy{"ByAnothersBlast",
                  spawn("soldier", {1, 0.7, 0}, kLast + "\nhealth = 1") + spawn("tick", {2, 0.45, 0}, "t = 2.9"),
                  CauseKind::enemy},
        LastEnemy{"CagedWalker", cage() + spawn("soldier", {40, 0.7, 0}, kLast), CauseKind::stranded},
        LastEnemy{"CagedFlier", cage() + spawn("tetra", {40, 3, 0}, kLast), CauseKind::stranded},
        LastEnemy{"BuriedWalker", box({40, 3, 0}, {8, 6, 8}) + spawn("soldier", {40, 1, 0}, kLast),
                  CauseKind::stranded},
        LastEnemy{"BuriedFlier", box({40, 3, 0}, {8, 6, 8}) + spawn("tetra", {40, 3, 0}, kLast), CauseKind::stranded}),
    [](const auto& last) { return last.param.name; });

TEST(Waves, HidingWhereNothingCanReachClearsNoWave) {
  Play play(seconds(45) + "wave = 3\n" + player("at = [40, 0, 0]\ninvulnerable = true") + cage());
  EXPECT_TRUE(play.to_end().all(EventKind::wave_end).empty());
  EXPECT_GE(play.view().enemies_left, 24);
}

TEST(Waves, OneThatDragsOnSpeedsUpByTwoPercentASecond) {
  Play play(seconds(90) + "wave = 1\n" + kInvulnerable + spawn("tick", {0, 0.45, -90}, "id = 'early'\nt = 55") +
            spawn("tick", {0, 0.45, -90}, "id = 'late'\nt = 84"));
  EXPECT_NEAR(glm::length(play.until(59).enemy("early")->velocity), 9.5, 0.01);
  EXPECT_NEAR(glm::length(play.until(85).enemy("late")->velocity), 9.5 * 1.5, 0.05);
}

TEST(Waves, TheLastFewAreMarked) {
  Play play(seconds(4) + "wave = 1\n" + kInvulnerable + spawn("soldier", {0, 1, 90}, "id = 'last'"));
  EXPECT_FALSE(play.until(3).view().enemies_marked);
  leave_only_last(play);
  EXPECT_TRUE(play.view().enemies_marked);
}

TEST(Score, SumsItsPartsRoundedDownAndNeverBelowZero) {
  const Content& content = shipped_content();
  const ModeDef& swarm = content.modes[content.modes.get("swarm")];
  Stats stats{.waves = 2,
              .kills = std::vector<int>(content.enemies.size()),
              .damage_dealt = 100.25,
              .damage_taken = 7,
              .ticks_alive = 1206};
  stats.kills[content.enemies.get("tetra").index] = 3;
  stats.kills[content.enemies.get("tick").index] = 5;
  stats.kills[content.enemies.get("soldier").index] = 7;
  EXPECT_EQ(score_of(stats, swarm, content).total, 20000 + 150 + 500 + 1400 + 1003 + 100 - 35);
  EXPECT_EQ(score_of({.kills = std::vector<int>(content.enemies.size()), .damage_taken = 100}, swarm, content).total,
            0);
}

}  // namespace
}  // namespace neonhold::testing
