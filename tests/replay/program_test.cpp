#include <gmock/gmock.h>

#include "core/files.hpp"
#include "replay/upload.hpp"
#include "replay/verify.hpp"
#include "support/play.hpp"
#include "takes.hpp"

namespace neonhold::testing {
namespace {
namespace fs = std::filesystem;
using ::testing::HasSubstr;

class Program : public ::testing::Test {
 protected:
  ProgramResult run(const std::vector<std::string>& arguments) const {
    return run_game(arguments, {"-uDISPLAY", "-uWAYLAND_DISPLAY", "XDG_DATA_HOME=" + folder.path().string()});
  }
  std::string scenario(const std::string& text) const { return folder.write("scenario.toml", text).string(); }
  ProgramResult verify() const { return run({"replay", file, "--verify"}); }

  /// Runs `sim --record` in the background of a shell, between two of its commands.
  ProgramResult sim_between(const std::string& before, const std::string& text, const std::string& after) const {
    return run_program({"bash", "-c", before + R"(; "$0" sim "$1" --quiet --record "$2" >/dev/null & )" + after,
                        (program_folder() / "neonhold").string(), scenario(text), file});
  }

  void expect_same_end(const std::string& path) const {
    const ProgramResult trace = run({"sim", path, "--quiet", "--record", file});
    ASSERT_EQ(trace.status, 0) << trace.err;
    const ProgramResult again = verify();
    EXPECT_EQ(again.status, 0) << path << again.err;
    EXPECT_THAT(again.out, HasSubstr(R"("event":"end")"));
    EXPECT_TRUE(trace.out.ends_with("\n" + again.out)) << path << "\n" << again.out;
  }

  TempFolder folder;
  std::string file = (folder.path() / "run.nhr").string();
};

TEST_F(Program, AnyScenarioVerifiesToTheEndLineOfItsTrace) {
  for (const auto& entry : fs::directory_iterator(source_path("tests/replay/scenarios"))) expect_same_end(entry.path());
  expect_same_end(source_path("scenarios/hands-climb.toml"));
  expect_same_end(scenario(seconds(0) + spawn("tetra", {0, 3, -9})));
  expect_same_end(scenario(seconds(3.1) + spawn("tetra", {0, 30, 0}, "t = 3\ncount = 17000\nspread = 150")));
  expect_same_end(scenario(seconds(60) + "wave = 9\n"));
  EXPECT_FALSE(fs::exists(folder.path() / "neonhold")) << "only a ranked run needs a key";
}

TEST_F(Program, ARankedScenarioIsThePlayersAndAServerAcceptsIt) {
  expect_same_end(scenario("seconds = 5\nranked = true\n" + player("bot = true")));
  const Verdict verdict =
      Verifier(shipped_content()).verify(make_upload(file), std::chrono::steady_clock::time_point::max());
  ASSERT_TRUE(verdict) << verdict.error().reason;
  EXPECT_EQ(verdict->player, Identity::load(folder.path() / "neonhold").id());
}

TEST_F(Program, VerifyFailsOnAChangedScoreSeedOrRules) {
  const std::string upload = make_upload(Take(shipped_content(), "seconds = 2\nranked = true\n").file);
  const auto expect_failure = [&](const std::string& reason, const std::function<void(ReplayHeader&)>& change) {
    Forgery forgery(upload);
    change(forgery.start.header);
    write_file(file, forgery.bytes());
    const ProgramResult result = verify();
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr(reason));
  };
  expect_failure("claims a score of 77", [](ReplayHeader& header) { header.result.score.total = 77; });
  expect_failure("do not lead to the end", [](ReplayHeader& header) { ++header.seed; });
  expect_failure("its seed", [](ReplayHeader& header) { ++header.player[0]; });
  expect_failure("rules version", [](ReplayHeader& header) { ++header.rules; });
}

TEST_F(Program, WhatIsNoReplayIsRefusedInOneLineBeforeAnyWindow) {
  const auto expect_refused = [&](const std::vector<std::string>& arguments, const std::string& problem) {
    const ProgramResult result = run(arguments);
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.err, arguments[1] + ": " + problem + "\n");
  };
  expect_refused({"replay", file}, "cannot read this file: No such file or directory");
  expect_refused({"replay", folder.path(), "--verify"}, "this is not a plain file");
  write_file(file, "seconds = 1\n");
  expect_refused({"replay", file}, "this is not a Neonhold replay");
  expect_refused({"capture", file, "--wav", file + ".wav"}, "this is not a Neonhold replay");
  expect_refused({"sim", file, "--record", file}, "the replay would be written over this scenario");
}

TEST_F(Program, AKillAtAnyMomentLeavesARunThatVerifiesUpToTheCut) {
  Random random(5);
  const std::string endless = seconds(86400) + "wave = 5\n" + player("bot = true\ninvulnerable = true");
  for (int trial = 0; trial < 8; ++trial) {
    const std::string kill =
        std::format(R"sh(until [ "$(stat -c %s "$2")" -gt {} ]; do sleep 0.002; done; kill -9 $!; wait)sh",
                    3000 + random.below(40000));
    sim_between(R"(: >"$2")", endless, kill);
    const ProgramResult result = verify();
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(result.err, HasSubstr("cut short"));
    EXPECT_GE(read_replay_header(file).result.ticks, 3 * kTicksPerSecond);
  }
}

TEST_F(Program, AFullDiskIsReportedAndWhatWasWrittenStillPlays) {
  const ProgramResult full =
      sim_between("trap '' XFSZ; ulimit -f 30", seconds(40) + "wave = 5\n" + player("bot = true"), "wait $!");
  EXPECT_EQ(full.status, 2);
  EXPECT_THAT(full.err, HasSubstr(file + ": cannot write the replay"));
  EXPECT_EQ(verify().status, 0);
  EXPECT_GT(read_replay_header(file).result.ticks, 0);
}

}  // namespace
}  // namespace neonhold::testing
