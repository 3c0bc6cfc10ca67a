#include <gmock/gmock.h>

#include "support/support.hpp"
#include "window/desktop.hpp"

namespace neonhold::testing {
namespace {

using ::testing::HasSubstr;

const std::vector<std::string> kNoDisplay{"-uDISPLAY", "-uWAYLAND_DISPLAY", "-uXDG_RUNTIME_DIR", "-uSDL_VIDEO_DRIVER"};

void expect_refused(const std::vector<std::string>& arguments, const std::string& words,
                    const std::vector<std::string>& environment = kNoDisplay) {
  const ProgramResult result = run_game(arguments, environment);
  EXPECT_EQ(result.status, 2) << words;
  EXPECT_EQ(result.out, "");
  EXPECT_THAT(result.err, HasSubstr(words));
  EXPECT_EQ(std::ranges::count(result.err, '\n'), 1) << result.err;
}

TEST(CommandLine, HelpAndVersionGoToStdoutAndSucceed) {
  for (const auto& [arguments, words] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"--help"}, "capture"}, {{"play", "--help"}, "--seed"}, {{"--version"}, "neonhold 0."}}) {
    const ProgramResult result = run_game(arguments);
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out, HasSubstr(words));
  }
}

TEST(CommandLine, BadUsageIsOneLineThatHelps) {
  expect_refused({"paly"}, R"(did you mean "play"?)");
  expect_refused({"play"}, "MODE is required");
  expect_refused({"play", "swarn"}, R"(did you mean "swarm"?)");
  expect_refused({"play", "swarm", "overload"}, "unexpected argument");
  expect_refused({"play", "swarm", "--sed", "1"}, R"(did you mean "--seed"?)");
  expect_refused({"play", "swarm", "--seed", "-1"}, "--seed takes a whole number");
  expect_refused({"play", "swarm", "--arena", "flta"}, R"(did you mean "flat"?)");
  expect_refused({"play", "swarm", "--quality", "ultra"}, "low, medium, high");
  expect_refused({"play", "swarm", "--threads", "0"}, "--threads takes a whole number from 1");
}

TEST(CommandLine, ABadRoundOrPlaceToRecordIsRefusedBeforeAWindowOpens) {
  const TempFolder folder;
  const std::string round = folder.write("r.toml", "name = 'R'\n[[wave]]\nenemy = 'orb'\ngate = 'nowhere'\n");
  expect_refused({"play", "swarm", "--record", "no/such/run.nhr"}, "its folder is missing");
  expect_refused({"play", "Bastion", "--round", "frist_light"}, R"(did you mean "first_light"?)");
  expect_refused({"play", "bastion", "--round", round}, "r.toml:4: ");
  expect_refused({"play", "swarm", "--round", "1"}, "--round is for bastion");
}

TEST(CommandLine, ContentIsLaidOverBeforeOrAfterTheCommand) {
  const TempFolder folder;
  folder.write("rigs/runner.toml", "first_weapon = 'pistol'\nhelth = 3\n");
  expect_refused({"--content", folder.path(), "play", "swarm"}, "runner.toml:2: ");
  expect_refused({"play", "--content", folder.path(), "swarm"}, "runner.toml:2: ");
  expect_refused({"--content", folder.path() / "missing"}, "not a folder");
}

TEST(CommandLine, CaptureStatesItsLimitsBeforeItDraws) {
  const TempFolder folder;
  const std::string scenario = folder.write("long.toml", "seconds = 600");
  const std::string out = folder.path() / "out";
  expect_refused({"capture", scenario}, "--png, --frames or --wav");
  for (const char* size : {"0x0", "100", "99999x100", "64x", "-64x64", "64x64x64"}) {
    expect_refused({"capture", scenario, "--png", out, "--size", size}, "from 16x16 to 7680x4320");
  }
  expect_refused({"capture", scenario, "--frames", out, "--fps", "0"}, "from 1 to 240");
  expect_refused({"capture", scenario, "--frames", out, "--fps", "240"}, "144,000 frames");
  expect_refused({"capture", scenario, "--png", out, "--fps", "30"}, "--fps requires --frames");
  expect_refused({"capture", scenario, "--png", folder.path() / "no/folder.png"}, "no/folder.png: ");
  expect_refused({"capture", scenario, "--frames", scenario}, "long.toml: ");
  expect_refused({"capture", out + ".toml", "--png", out}, "out.toml: ");
  EXPECT_FALSE(std::filesystem::exists(out));
}

TEST(Devices, NoDisplayIsSaid) {
  expect_refused({}, "no display");
  expect_refused({"play", "swarm"}, "no display");
}

TEST(Devices, NoVulkanDeviceIsSaid) {
  const TempFolder folder;
  const std::string no_driver = "VK_DRIVER_FILES=" + (folder.path() / "none.json").string();
  expect_refused({"capture", folder.write("a.toml", "seconds = 0.1"), "--png", folder.path() / "a.png"},
                 "no Vulkan device", {no_driver});
  const Display display;
  expect_refused({"play", "swarm"}, "no Vulkan device", {"-uWAYLAND_DISPLAY", display.setting(), no_driver});
}

}  // namespace
}  // namespace neonhold::testing
