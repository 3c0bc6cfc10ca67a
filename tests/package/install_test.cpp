#include <gmock/gmock.h>

#include "core/files.hpp"
#include "support/support.hpp"

namespace neonhold::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

TEST(Install, MovedAnywhereItPlaysWithItsOwnLibrariesAndHasTheirLicences) {
  const TempFolder folder;
  const std::filesystem::path moved = folder.path() / "my games";
  const ProgramResult installed =
      run_program({CMAKE, "--install", BUILD, "--component", "game", "--prefix", folder.path() / "first"});
  ASSERT_EQ(installed.status, 0) << installed.err;
  std::filesystem::rename(folder.path() / "first", moved);

  const std::string libraries = run_program({"ldd", moved / "lib/neonhold/neonhold"}).out;
  EXPECT_THAT(libraries, HasSubstr((moved / "lib/neonhold/lib/libJolt").string()));
  for (const char* stranger : {TOOLCHAIN, "not found", "libX11", "libxcb", "libGL", "libSDL2", "libdrm"}) {
    EXPECT_THAT(libraries, Not(HasSubstr(stranger)));
  }

  const std::string scenario = folder.path() / "round.toml";
  write_file(scenario, "seconds = 20\nmode = 'bastion'\nround = '1'\n[player]\nbot = true\n");
  const ProgramResult played = run_program({"env", "-i", moved / "bin/neonhold", "sim", scenario});
  EXPECT_EQ(played.status, 0) << played.err;
  EXPECT_EQ(played.out, run_game({"sim", scenario}).out);

  for (const char* file :
       {"applications/neonhold.desktop", "icons/hicolor/scalable/apps/neonhold.svg", "doc/neonhold/LICENSE",
        "doc/neonhold/licences/jolt-physics/LICENSE", "doc/neonhold/licences/fonts-play/copyright"}) {
    EXPECT_TRUE(std::filesystem::exists(moved / "share" / file)) << file;
  }
}

}  // namespace
}  // namespace neonhold::testing
