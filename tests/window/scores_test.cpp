#include <gmock/gmock.h>

#include <csignal>

#include "window/desktop.hpp"

namespace neonhold::testing {
namespace {

TEST(Window, KeepsEachRunOnceThroughARestartAndASignal) {
  const TempFolder profile;
  profile.write("config/neonhold/settings.toml",
                "[game]\noffer_tutorial = false\nname = 'Zoë'\n[display]\nframe_cap = 10\n");
  Desktop desktop({"play", "swarm", "--size", "192x108"}, profile);
  const auto has_scored = [](const State& state) { return state.number("score") > 0; };
  desktop.until("a score", has_scored);
  desktop.act({"key", "Escape"});
  desktop.until("screen", "paused");
  desktop.choose("RESTART");
  desktop.until("run", "2");
  desktop.until("a score", has_scored);
  desktop.game().signal(SIGTERM);
  EXPECT_EQ(desktop.game().finish(), 0);
  EXPECT_THAT(run_game({"scores"}, profile_settings(profile)).out,
              ::testing::MatchesRegex("Swarm\n[^\n]*\n +1  Zoë[^\n]*\n +2  Zoë[^\n]*\n"));
}

}  // namespace
}  // namespace neonhold::testing
