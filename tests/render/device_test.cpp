#include <gmock/gmock.h>

#include "core/files.hpp"
#include "render/studio.hpp"

namespace neonhold::testing {
namespace {

using ::testing::HasSubstr;

TEST(Device, CountsTheValidationLayersMessages) {
  const gpu::Device device({.validate = true});
  const gpu::Buffer small(device, 256, gpu::Memory::device);
  const gpu::Buffer large(device, 1024, gpu::Memory::device);
  gpu::Commands commands(device);
  commands.begin();
  commands.copy(small, large, 256);
  commands.barrier();
  EXPECT_EQ(device.validation_messages(), 0);
  commands.copy(small, large, 1024);  // Never submitted.
  EXPECT_GT(device.validation_messages(), 0);
}

TEST_F(Studio, FramesOverlapThroughResizesAndEachPassIsTimed) {
  std::vector<gpu::Image> targets;
  for (const gpu::Size size : {kSize, gpu::Size{1, 1}, gpu::Size{33, 201}})
    targets.emplace_back(device, gpu::ImageSpec{size});
  std::array<gpu::Commands, kFramesInFlight> frames{gpu::Commands(device), gpu::Commands(device)};
  for (std::size_t frame = 0; frame < 9; ++frame) {
    gpu::Commands& commands = frames[frame % frames.size()];
    commands.begin();
    renderer().draw(commands, view, request, targets[frame / 3]);
    commands.submit();
  }
  std::vector<std::string_view> names;
  for (const gpu::PassTime& pass : frames[0].times()) {
    names.push_back(pass.name);
    EXPECT_GT(pass.milliseconds, 0) << pass.name;
  }
  EXPECT_THAT(names, ::testing::ElementsAre("fog", "reflection", "scene", "bloom", "tone"));
}

TEST(Preview, DrawsAModelInTheChosenPose) {
  const TempFolder folder;
  const auto drawn = [&](const std::string& time) {
    const std::filesystem::path png = folder.path() / "model.png";
    const ProgramResult result = run_game(
        {"preview", "Katana", "--first-person", "--size", "96x54", "--png", png, "--animation", "fire", "--time", time},
        {"NEONHOLD_VALIDATE=1"});
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.err, "");
    return read_file(png, 1 << 20);
  };
  const std::string start = drawn("0");
  EXPECT_TRUE(start.starts_with("\x89PNG"));
  EXPECT_TRUE(start != drawn("0.004"));  // Within one tick, so only the pose differs.
}

TEST(Preview, SaysWhatIsWrongWithItsArguments) {
  const TempFolder folder;
  const auto complaint = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), {"preview", "--png", folder.path() / "a.png"});
    const ProgramResult result = run_game(arguments);
    EXPECT_EQ(result.status, 2);
    return result.err;
  };
  EXPECT_THAT(complaint({"tetrra"}), HasSubstr("\"tetra\""));
  EXPECT_THAT(complaint({"pistol", "--animation", "fier"}), HasSubstr("\"fire\""));
  EXPECT_THAT(complaint({"flat", "--animation", "fire"}), HasSubstr("is an arena"));
  EXPECT_THAT(complaint({"flat", "--at", "1,2"}), HasSubstr("X,Y,Z"));
  EXPECT_THAT(complaint({"flat", "--look-at", "1,nan,3"}), HasSubstr("X,Y,Z"));
  EXPECT_THAT(complaint({"flat", "--time", "nan"}), HasSubstr("--time"));
}

}  // namespace
}  // namespace neonhold::testing
