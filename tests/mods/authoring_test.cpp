#include <gmock/gmock.h>

#include <regex>
#include <sstream>

#include "content/fields.hpp"
#include "core/files.hpp"
#include "window/desktop.hpp"

namespace neonhold::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;

std::string text_of(const fs::path& file) { return read_file(file, kMaxFileBytes); }

TEST(New, WritesAModThatTheBotPlays) {
  const TempFolder folder;
  const std::string mod = (folder.path() / "my mod").string();
  const ProgramResult made = run_game({"new", mod});
  ASSERT_EQ(made.status, 0) << made.err;
  EXPECT_THAT(made.out, HasSubstr("--content '" + mod + "' play outbreak"));

  const auto play = [&](const std::string& keys) {
    return run_game({"--content", mod, "sim", folder.write("trial.toml", keys + "\nplayer.bot = true").string()}).out;
  };
  EXPECT_THAT(play("seconds = 20\nmode = 'outbreak'\narena = 'yard'\nwave = 1"),
              ContainsRegex("\"kill\"[^\n]*spinner"));
  EXPECT_THAT(play("seconds = 150\nmode = 'bastion'\nround = 'yard_work'"), HasSubstr("\"won\""));
}

TEST(New, OverwritesNothing) {
  const TempFolder folder;
  const fs::path mine = folder.write("weapons/rail.toml", "mine");
  const ProgramResult made = run_game({"new", folder.path().string()});
  EXPECT_EQ(made.status, 2);
  EXPECT_THAT(made.err, HasSubstr("rail.toml: this file already exists"));
  EXPECT_EQ(text_of(mine), "mine");
  EXPECT_FALSE(fs::exists(folder.path() / "enemies"));
  EXPECT_EQ(run_game({"new", mine.string()}).status, 2);
}

TEST(Reference, IsWhatTheDeclarationsGive) {
  const ProgramResult printed = run_game({"reference"});
  ASSERT_EQ(printed.status, 0) << printed.err;
  EXPECT_THAT(printed.out, HasSubstr("| `speed` | number | 1 to 10000 m/s | 120 | Of each pellet. |"));
  EXPECT_TRUE(printed.out == text_of(source_path("docs/reference.md")))
      << "It is stale. Run: build/neonhold reference > docs/reference.md";
}

/// The reference hears only of tables that the shipped content or the starter has.
TEST(Reference, HasEveryKeyThatAReaderNames) {
  const std::string reference = text_of(source_path("docs/reference.md"));
  const std::regex declaration(R"re(\.(?:read|refer|choice|tables?)\("(\w+)")re");
  int keys = 0;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(source_path("src/content"))) {
    const std::string code = entry.is_regular_file() ? text_of(entry.path()) : "";
    for (std::sregex_iterator key(code.begin(), code.end(), declaration); key != std::default_sentinel; ++key, ++keys) {
      EXPECT_TRUE(reference.contains("| `" + key->str(1) + "`")) << key->str(1) << " in " << entry.path();
    }
  }
  EXPECT_GT(keys, 300);
}

/// Writes the file that a TOML block names, or runs a shell block. Returns what that printed.
std::string follow(const std::string& language, const std::string& block, const TempFolder& desk) {
  if (language == "toml") {
    desk.write(block.substr(2, block.find('\n') - 2), block);
    return {};
  }
  std::vector<std::string> words{"env", "-C", desk.path().string(), "NEONHOLD=" + program_folder().string()};
  words.append_range(profile_settings(desk));
  words.append_range(std::vector<std::string>{"bash", "-ec", "PATH=$NEONHOLD:$PATH\n" + block});
  const ProgramResult result = run_program(words);
  EXPECT_EQ(result.status, 0) << block << result.err;
  return result.out;
}

TEST(Guide, CanBeFollowedToARoundThatTheBotWins) {
  const TempFolder desk;
  std::istringstream guide(text_of(source_path("docs/guide.md")));
  std::string printed;
  for (std::string fence; std::getline(guide, fence);) {
    if (!fence.starts_with("```")) continue;
    std::string block;
    for (std::string line; std::getline(guide, line) && line != "```";) block += line + '\n';
    printed += follow(fence.substr(3), block, desk);
  }
  EXPECT_THAT(printed, ContainsRegex("\"kill\"[^\n]*wasp[^\n]*flak"));
  EXPECT_THAT(printed, HasSubstr("\"won\""));
  EXPECT_TRUE(fs::exists(desk.path() / "data/neonhold/mods/jam/models/courtyard.glb"));
}

TEST(Installed, ModsDoNotReachSimOrVerify) {
  const TempFolder profile;
  const std::string scenario = profile.write("wave.toml", "seconds = 3\nwave = 1").string();
  const std::string replay = (profile.path() / "run.nhr").string();
  const std::string plain = run_game({"sim", scenario, "--record", replay}, profile_settings(profile)).out;

  const fs::path tetra =
      profile.write("data/neonhold/mods/tough/enemies/tetra.toml", "inherits = 'tick'\nhealth = 1e6");
  EXPECT_EQ(run_game({"sim", scenario}, profile_settings(profile)).out, plain);
  EXPECT_EQ(run_game({"replay", replay, "--verify"}, profile_settings(profile)).status, 0);
  const ProgramResult modded = run_game({"--content", tetra.parent_path().parent_path().string(), "sim", scenario});
  EXPECT_EQ(modded.status, 0);
  EXPECT_NE(modded.out, plain);
}

}  // namespace
}  // namespace neonhold::testing
