#include <map>

#include "bastion/scenes.hpp"

namespace neonhold::testing {
namespace {

const std::shared_ptr<const Level>& highlands() {
  static const auto level = level_of("arena = 'highlands'");
  return level;
}

/// Fails the test if anything is under the terrain, or an enemy gets nowhere for 10 s.
class Watchman {
 public:
  void look(const View& view) {
    for (const PropView& prop : view.props)
      check_above_ground(prop.pose.position, 0.6F);  // Its origin may be its far end.
    for (const FoeView& foe : view.foes) check_above_ground(foe.pose.position, 0.2F);
    check_above_ground(view.player.feet, 0.3F);
    for (const Event& event : view.events) {
      EXPECT_FALSE(event.kind == EventKind::kill && !event.cause.by_player) << "at " << text(event.at);
    }
    for (const EnemyView& enemy : view.enemies) {
      auto& [place, since] = progress_.try_emplace(enemy.id, enemy.position, view.tick).first->second;
      const bool walks = enemy.state == EnemyState::advance || enemy.state == EnemyState::chase;
      if (!walks || glm::distance(place, enemy.position) > 1)
        std::tie(place, since) = std::pair(enemy.position, view.tick);
      ASSERT_LT(view.tick - since, to_ticks(10)) << "stuck at " << text(place);
    }
  }

 private:
  static void check_above_ground(Vec3 point, float allowance) {
    EXPECT_GT(point.y + allowance, highlands()->scenery.floor_height(point).value_or(kInfinity)) << text(point);
  }

  std::map<EntityId, std::pair<Vec3, Tick>> progress_;
};

View play_round(int round, int seed, const std::string& player_keys) {
  const std::string scene =
      bastion(600, "round = '" + std::to_string(round) + "'\nseed = " + std::to_string(seed)) + player(player_keys);
  ScenarioRun run(shipped_content(), parse_scenario(scene, shipped_content()), {}, highlands());
  Watchman watchman;
  View view;
  while (!run.done() && !::testing::Test::HasFailure()) {
    run.step();
    if (run.game().tick() % 12 != 0) continue;
    run.view(view);
    watchman.look(view);
  }
  run.view(view);
  return view;
}

TEST(Campaign, DoingNothingLosesRoundOne) { EXPECT_EQ(play_round(1, 1, "").outcome, Outcome::lost); }

TEST(Campaign, HeldToOneRigTheBotLosesTheFinale) {
  for (int seed = 1; seed <= 3; ++seed) {
    for (const std::string rig : {"gunner", "blade"}) {
      EXPECT_EQ(play_round(6, seed, "bot = true\nbot_swaps = false\nrig = '" + rig + "'").outcome, Outcome::lost)
          << rig;
    }
  }
}

class EachRound : public ::testing::TestWithParam<int> {};

// Ten minutes of each of the six make an hour of play under the watchman's eye.
TEST_P(EachRound, TheBotWinsItAndNothingIsStuckOrFallsThrough) {
  int runs = 0;
  int wins = 0;
  for (Tick played = 0; played < to_ticks(600) && !HasFailure();) {
    const View end = play_round(GetParam(), ++runs, "bot = true");
    EXPECT_NE(end.outcome, Outcome::playing);
    wins += end.outcome == Outcome::won ? 1 : 0;
    played += end.tick;
  }
  std::cout << "round " << GetParam() << ": won " << wins << " of " << runs << '\n';
  EXPECT_GT(wins, GetParam() <= 3 ? runs / 2 : 0);
}

INSTANTIATE_TEST_SUITE_P(Campaign, EachRound, ::testing::Range(1, 7));

}  // namespace
}  // namespace neonhold::testing
