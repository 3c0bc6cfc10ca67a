// The whole game but for its window, played by the bot: rules, recorder, boards, hints, sound, HUD and renderer.
#include <gtest/gtest.h>
#include <malloc.h>

#include "app/shell.hpp"
#include "content/content.hpp"
#include "playtest/bot/bot.hpp"
#include "support/support.hpp"

namespace neonhold::testing {
namespace {

constexpr int kRuns = 12;
constexpr double kFrame = 0.25;  // s, the longest that the game takes at full speed.
constexpr int kFramesPerPicture = 80;
constexpr double kSlack = 1;  // MB. Buffers keep their largest size, and SQLite's cache fills.

struct BotPilot : Pilot {
  void enter(const Level& level) override { bot.emplace(shipped_content(), level, BotStyle{}, 1); }
  void begin(const View& /*view*/) override {}
  void take_body(const PlayerView& /*player*/) override {}
  Command command(int /*ticks_left*/) override { return bot->command(*shell->session().run()->game); }
  [[nodiscard]] Viewpoint viewpoint(const View& view, float lag) const override {
    return player_viewpoint(view, lag, view.player.yaw, view.player.pitch);
  }
  [[nodiscard]] Device device() const override { return {}; }
  [[nodiscard]] std::string control_name(Action /*action*/) const override { return "K"; }

  Shell* shell = nullptr;
  std::optional<Bot> bot;
};

double heap_megabytes() {
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

class Soak : public ::testing::TestWithParam<const char*> {
 protected:
  Soak() {
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
      setenv(folder, home.path().c_str(), 1);
    setenv("ALSOFT_DRIVERS", "null", 1);
  }

  TempFolder home;
};

// NEONHOLD_SOAK sets the minutes of play.
TEST_P(Soak, MemoryDoesNotGrowFromRestartToRestart) {
  const char* asked = std::getenv("NEONHOLD_SOAK");
  const int frames = static_cast<int>((asked != nullptr ? std::stod(asked) : 2) * 60 / kFrame / kRuns);
  const gpu::Device device;
  gpu::Image picture(device, {{160, 90}});
  Profile profile;
  BotPilot pilot;
  Shell shell(device, shipped_content(), profile, pilot, {});
  pilot.shell = &shell;
  const RunPlan plan = plan_run(shipped_content(), shipped_content().modes.get(GetParam()), {}, {});

  std::vector<double> heap;
  for (int run = 0; run < kRuns; ++run) {
    shell.start(plan);
    heap.push_back(heap_megabytes());
    for (int frame = 0; frame < frames; ++frame) {
      if (shell.view().outcome != Outcome::playing) shell.start(plan);
      shell.advance(kFrame);
      if (frame % kFramesPerPicture == 0) device.run([&](gpu::Commands& commands) { shell.draw(commands, picture); });
    }
  }
  std::cout << GetParam() << ", " << shell.session().runs() << " runs, MB: " << ::testing::PrintToString(heap) << '\n';
  if (heap.back() == 0) GTEST_SKIP() << "a sanitizer has the heap, and looks for leaks itself";
  const std::span settled = std::span(heap).subspan(kRuns / 3);
  EXPECT_LT(std::ranges::min(settled.last(kRuns / 3)), std::ranges::max(settled.first(kRuns / 3)) + kSlack);
}

INSTANTIATE_TEST_SUITE_P(EachMode, Soak, ::testing::Values("swarm", "overload", "bastion"));

}  // namespace
}  // namespace neonhold::testing
