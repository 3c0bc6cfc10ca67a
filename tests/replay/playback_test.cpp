#include <gmock/gmock.h>

#include "core/files.hpp"
#include "replay/rerun.hpp"
#include "support/play.hpp"
#include "takes.hpp"

namespace neonhold::testing {
namespace {
using namespace replay;

/// A run as it was seen live, and its recording.
struct Watched {
  explicit Watched(const std::string& scenario, const Hand& hand = {})
      : take(shipped_content(), scenario, hand, [this](const View& view) { live.push_back(view); }) {}

  /// Calls `compare` with the live View and the replayed one of every tick.
  void each_tick(const std::function<void(const View&, const View&)>& compare) const {
    const auto playback = open_playback(take.file, shipped_content());
    View shown;
    for (const View& view : live) {
      playback->show(view.tick, view.tick == 1 ? -1 : view.tick - 1, shown);
      ASSERT_NO_FATAL_FAILURE(compare(view, shown)) << "tick " << view.tick;
    }
  }

  std::vector<View> live;
  Take take;
};

template <class Item>
const Item* find(const std::vector<Item>& items, EntityId id) {
  const auto found = std::ranges::find(items, id, &Item::id);
  return found == items.end() ? nullptr : &*found;
}

/// In metres, of a point half a metre from it.
float apart(const Pose& a, const Pose& b) { return glm::distance(a * Vec3(0.3F), b * Vec3(0.3F)); }

float percentile(std::vector<float> values, double share) {
  std::ranges::sort(values);
  return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

void expect_same_events(const View& live, const View& shown) {
  ASSERT_EQ(shown.events.size(), live.events.size());
  for (const auto& [was, is] : std::views::zip(live.events, shown.events)) {
    ASSERT_EQ(std::tie(is.kind, is.id, is.enemy, is.weapon, is.by, is.head, is.cause.kind, is.cause.def),
              std::tie(was.kind, was.id, was.enemy, was.weapon, was.by, was.head, was.cause.kind, was.cause.def));
    ASSERT_LT(glm::distance(is.at, was.at), 0.02F);
  }
}

void expect_same_player(const PlayerView& live, const PlayerView& shown) {
  ASSERT_EQ(std::tie(shown.id, shown.def, shown.weapon, shown.grounded, shown.tracked, shown.emp_charges),
            std::tie(live.id, live.def, live.weapon, live.grounded, live.tracked, live.emp_charges));
  ASSERT_LT(glm::distance(shown.eye, live.eye) + glm::distance(shown.feet, live.feet), 0.001F);
  ASSERT_NEAR(shown.yaw, live.yaw, 0.006);
  ASSERT_NEAR(shown.pitch, live.pitch, 0.006);
  ASSERT_NEAR(shown.health, live.health, 0.07);
  ASSERT_EQ(shown.weapons.size(), live.weapons.size());
  ASSERT_EQ(shown.head.has_value(), live.head.has_value());
}

// When one of these fails, add the new field to the end of its row in lanes.cpp.
TEST(Playback, KnowsEveryFieldOfAView) {
  const auto sizes =
      std::array{sizeof(View),     sizeof(PlayerView), sizeof(WeaponView), sizeof(EnemyView),   sizeof(FoeView),
                 sizeof(ShotView), sizeof(HandView),   sizeof(PropView),   sizeof(HolsterView), sizeof(BastionView),
                 sizeof(WaveView), sizeof(Event),      sizeof(Order),      sizeof(GameSetup)};
  EXPECT_THAT(sizes, ::testing::ElementsAre(864, 192, 16, 56, 208, 56, 84, 76, 40, 296, 28, 64, 84, 296));
}

TEST(Playback, ShowsASwarmFightAsItWasSeen) {
  const Watched run(seconds(20) + "arena = 'crossroads'\nwave = 6\n" + player("bot = true\ninvulnerable = true"));
  std::vector<float> places;
  std::vector<float> speeds;
  std::size_t missing = 0;
  run.each_tick([&](const View& live, const View& shown) {
    expect_same_events(live, shown);
    for (const EnemyView& enemy : live.enemies) {
      const EnemyView* same = find(shown.enemies, enemy.id);
      missing += same == nullptr ? 1 : 0;
      if (same != nullptr) places.push_back(glm::distance(same->position, enemy.position));
      if (same != nullptr) speeds.push_back(glm::distance(same->velocity, enemy.velocity));
    }
    if (live.tick % 2 != 0) return;
    expect_same_player(live.player, shown.player);
    ASSERT_EQ(std::tie(shown.score.total, shown.wave, shown.enemies_left, shown.stats.kills, shown.mode),
              std::tie(live.score.total, live.wave, live.enemies_left, live.stats.kills, live.mode));
    ASSERT_EQ(shown.shots.size(), live.shots.size());
    for (const ShotView& shot : live.shots)
      ASSERT_LT(glm::distance(find(shown.shots, shot.id)->position, shot.position), 0.02F);
  });
  EXPECT_LT(missing, places.size() / 100);
  EXPECT_LT(percentile(places, 0.99), 0.1F);
  EXPECT_LT(percentile(speeds, 0.9), 1.0F);
}

void expect_same_foe(const FoeView& live, const FoeView* shown) {
  ASSERT_NE(shown, nullptr);
  ASSERT_EQ(std::tie(shown->def, shown->variant, shown->state, shown->shields, shown->sideways),
            std::tie(live.def, live.variant, live.state, live.shields, live.sideways));
  ASSERT_LT(apart(shown->pose, live.pose), 0.01F);
  ASSERT_EQ(shown->sword.has_value(), live.sword.has_value());
  ASSERT_EQ(shown->limbs.size(), live.limbs.size());
  for (const auto& [was, is] : std::views::zip(live.limbs, shown->limbs)) ASSERT_LT(apart(was, is), 0.01F);
}

TEST(Playback, ShowsBastionsFoesRagdollsPropsAndHands) {
  const Watched run(read_file(source_path("tests/replay/scenarios/sample-bastion.toml"), 1 << 20));
  std::size_t limbs = 0;
  std::size_t swords = 0;
  run.each_tick([&](const View& live, const View& shown) {
    expect_same_events(live, shown);
    if (live.tick % 6 != 0) return;
    expect_same_player(live.player, shown.player);
    expect_same_player(live.bastion.value().other.player, shown.bastion.value().other.player);
    ASSERT_EQ(std::tuple(shown.hands.size(), shown.grabs.size(), shown.holsters.size(), shown.bastion->waves.size()),
              std::tuple(2U, live.grabs.size(), live.holsters.size(), live.bastion->waves.size()));
    ASSERT_LT(apart(shown.hands[1].pose, live.hands[1].pose), 0.001F);
    for (const PropView& prop : live.props) ASSERT_LT(apart(find(shown.props, prop.id)->pose, prop.pose), 0.001F);
    for (const FoeView& foe : live.foes) {
      expect_same_foe(foe, find(shown.foes, foe.id));
      limbs += foe.limbs.size();
      swords += foe.sword ? 1 : 0;
    }
  });
  EXPECT_GT(limbs, 0U);
  EXPECT_GT(swords, 0U);
}

TEST(Playback, KeepsOnlyTheNearestOfAGreatHorde) {
  const Watched run(seconds(0.2) + spawn("tetra", {0, 10, -60}, "count = 5000\nspread = 50"));
  View shown;
  open_playback(run.take.file, shipped_content())->show(12, 12, shown);
  const View& live = run.live.at(11);
  std::vector<float> ranges;
  ranges.reserve(live.enemies.size());
  for (const EnemyView& enemy : live.enemies) ranges.push_back(glm::distance(enemy.position, live.player.eye));
  std::ranges::sort(ranges);
  ASSERT_EQ(shown.enemies.size(), 2048U);
  for (const EnemyView& enemy : shown.enemies)
    ASSERT_LT(glm::distance(enemy.position, live.player.eye), ranges[2047] + 0.02F);
}

TEST(Playback, ASeekShowsWhatPlayingThereShows) {
  const Take take(shipped_content(), seconds(14) + "wave = 4\n" + player("bot = true"));
  const auto played = open_playback(take.file, shipped_content());
  const auto sought = open_playback(take.file, shipped_content());
  const auto places = [](Playback& playback, Tick tick) {
    View view;
    playback.show(tick, tick, view);
    std::vector<Vec3> all{view.player.eye};
    for (const EnemyView& enemy : view.enemies) all.push_back(enemy.position);
    return all;
  };
  for (Tick tick = 350; tick <= played->ticks(); tick += 11) {
    places(*sought, (tick * 7) % played->ticks());
    ASSERT_EQ(places(*sought, tick), places(*played, tick)) << tick;
  }
}

TEST(Playback, FindsDefinitionsByNameAfterTheContentHasChanged) {
  const TempFolder mod;
  mod.write("enemies/aardvark.toml", "inherits = 'tetra'\n");
  mod.write("arenas/abyss.toml", "inherits = 'flat'\n");
  const Content modded = load_content(std::array{mod.path()});
  const Take take(modded, seconds(1) + "arena = 'abyss'\n" + box({0, 1, 5}, {1, 2, 3}) +
                              dummy("a", "tick", {0, 1, -9}) + dummy("b", "aardvark", {0, 3, -9}));
  const Content& today = shipped_content();
  const auto playback = open_playback(take.file, today);
  View view;
  playback->show(60, -1, view);
  ASSERT_EQ(view.enemies.size(), 2U) << "one that is gone has a stand-in";
  EXPECT_EQ(today.enemies.name(view.enemies.back().def), "tick");
  EXPECT_EQ(today.enemies.name(view.events.at(0).enemy), "tick");
  EXPECT_EQ(playback->layout().arena, today.arenas.get("flat"));
  EXPECT_EQ(playback->layout().boxes.at(0).size, Vec3(1, 2, 3));
}

}  // namespace
}  // namespace neonhold::testing
