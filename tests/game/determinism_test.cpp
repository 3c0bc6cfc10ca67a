#include "core/hash.hpp"
#include "flock/kernels.hpp"
#include "support/play.hpp"

namespace neonhold::testing {
namespace {

// A change to the rules, the content or the arena changes these. Pin the new values only when that was the intent.
constexpr std::string_view kArenaHash = "f145c12f0b20a008";
constexpr std::string_view kBotRunHash = "2b632af95b6d233c";

const std::string kBotRun = source_path("scenarios/bot.toml").string();

std::string hash_of_sim(const std::string& scenario, std::vector<std::string> flags,
                        const std::vector<std::string>& environment = {}) {
  flags.insert(flags.begin(), {"sim", scenario, "--quiet"});
  const ProgramResult result = run_game(flags, environment);
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_EQ(result.err, "");
  return result.out.substr(result.out.rfind(R"("hash":")") + 8, 16);
}

TEST(Determinism, TheBakedArenaIsPinned) { EXPECT_EQ(hash_text(level_of("arena = 'crossroads'")->hash()), kArenaHash); }

TEST(Determinism, AFiveMinuteBotRunIsPinnedOnEveryVectorTarget) {
  const Scenario scenario = read_scenario(kBotRun, shipped_content());
  const auto level = build_level(shipped_content(), scenario.layout);
  ASSERT_GE(supported_kernels().size(), 4U);
  for (std::size_t kernels = 0; kernels < supported_kernels().size(); ++kernels) {
    ScenarioRun run(shipped_content(), scenario, {.kernels = kernels}, level);
    while (!run.done()) run.step();
    EXPECT_EQ(run.game().tick(), 300 * kTicksPerSecond);
    EXPECT_EQ(hash_text(run.game().hash()), kBotRunHash) << supported_kernels()[kernels].name;
  }
}

TEST(Determinism, TheProgramGivesThatHashHoweverItIsRun) {
  EXPECT_EQ(hash_of_sim(kBotRun, {"--threads", "1", "--flock", "portable"}), kBotRunHash);
  EXPECT_EQ(hash_of_sim(kBotRun, {"--threads", "2", "--flock", "simd"}), kBotRunHash);
  EXPECT_EQ(hash_of_sim(kBotRun, {}, {"GLIBC_TUNABLES=glibc.cpu.hwcaps=-FMA,-AVX2"}), kBotRunHash);
}

// Large enough for the threads to share the work.
TEST(Determinism, AnOverloadWaveHasOneHashOnAnyThreadsAndBackEnd) {
  const TempFolder folder;
  const std::string file = folder
                               .write("run.toml", seconds(9) + "mode = 'overload'\narena = 'crossroads'\nwave = 30\n" +
                                                      player("bot = true\ninvulnerable = true\nemp_charges = 1"))
                               .string();
  const std::string expected = hash_of_sim(file, {"--threads", "1", "--flock", "simd"});
  EXPECT_EQ(hash_of_sim(file, {"--threads", "2"}), expected);
  EXPECT_EQ(hash_of_sim(file, {"--threads", "5", "--flock", "portable"}), expected);
  EXPECT_EQ(hash_of_sim(file, {"--flock", "gpu"}, {"NEONHOLD_VALIDATE=1"}), expected);
}

TEST(Determinism, AnotherSeedGivesAnotherHashAndWorldsSideBySideDoNotMix) {
  const auto level = level_of("arena = 'crossroads'");
  const auto scenario = [](int seed) {
    return seconds(10) + "arena = 'crossroads'\nwave = 4\nseed = " + std::to_string(seed) + "\n" + player("bot = true");
  };
  Play first(scenario(1), level);
  Play second(scenario(2), level);
  while (!first.run.done()) {
    first.step();
    second.step();
  }
  EXPECT_NE(first.run.game().hash(), second.run.game().hash());
  EXPECT_NE(first.player().feet, second.player().feet);
  EXPECT_EQ(first.run.game().hash(), Play(scenario(1), level).to_end().run.game().hash());
}

TEST(Determinism, TheBotsCommandsAloneReplayItsRun) {
  const std::string start = seconds(30) + "wave = 3\narena = 'crossroads'\n";
  const auto level = level_of("arena = 'crossroads'");
  Play bot(start + player("bot = true"), level);
  Play replay(start, level);
  while (!bot.run.done()) {
    const Command command = bot.run.prepare();
    bot.step(command);
    replay.step(command);
  }
  EXPECT_GT(bot.view().stats.damage_dealt, 200);
  EXPECT_EQ(replay.run.game().hash(), bot.run.game().hash());
}

}  // namespace
}  // namespace neonhold::testing
