#include "support/play.hpp"

namespace neonhold::testing {
namespace {

/// The wave in which the player dies, for each of the first seeds, in rising order.
std::vector<int> waves_reached(const std::string& mode, const std::string& player_keys, int seeds) {
  const auto level = level_of("arena = 'crossroads'");
  std::vector<int> waves;
  for (int seed = 1; seed <= seeds; ++seed) {
    const std::string text = seconds(3600) + "arena = 'crossroads'\nwave = 1\nmode = '" + mode +
                             "'\nseed = " + std::to_string(seed) + "\n" + player(player_keys);
    ScenarioRun run(shipped_content(), parse_scenario(text, shipped_content()), {}, level);
    View view;
    while (!run.done()) {
      run.step();
      if (run.game().tick() % 1000 == 0) run.game().take_events(view.events);
    }
    run.view(view);
    EXPECT_EQ(view.outcome, Outcome::lost);
    waves.push_back(view.wave);
  }
  std::ranges::sort(waves);
  std::cout << mode << ", " << player_keys << ": " << ::testing::PrintToString(waves) << '\n';
  return waves;
}

TEST(Balance, StandingStillDiesByWaveThree) { EXPECT_LE(waves_reached("swarm", "", 5).back(), 3); }

TEST(Balance, TheBotTypicallyReachesWaveEightToFifteen) {
  const int median = waves_reached("swarm", "bot = true", 9)[4];
  EXPECT_GE(median, 8);
  EXPECT_LE(median, 15);
}

TEST(Balance, CirclingAtAnySpeedDoesWorse) {
  for (const auto* speed : {"5", "8.5", "12", "18", "26"}) {
    EXPECT_LT(waves_reached("swarm", std::string("bot = true\nbot_circles_at = ") + speed, 3).back(), 8) << speed;
  }
}

TEST(Balance, TheBotSurvivesSeveralWavesOfOverload) { EXPECT_GE(waves_reached("overload", "bot = true", 3)[1], 5); }

}  // namespace
}  // namespace neonhold::testing
