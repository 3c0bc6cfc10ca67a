#include <gmock/gmock.h>

#include <atomic>
#include <glm/mat3x3.hpp>
#include <thread>

#include "content/content.hpp"
#include "core/files.hpp"
#include "settings/options.hpp"
#include "settings/palettes.hpp"
#include "settings/profile.hpp"
#include "settings/settings_file.hpp"
#include "settings/user_files.hpp"
#include "support/support.hpp"

namespace neonhold::testing {
namespace {
namespace fs = std::filesystem;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

class ProfileTest : public ::testing::Test {
 protected:
  void write(std::string_view text) { write_file(file, text); }
  [[nodiscard]] std::string text() const { return read_file(file, 1 << 20); }

  TempFolder folder;
  fs::path file = folder.path() / "settings.toml";
};

/// Every option at its first or its last value.
Settings extreme(bool last) {
  Settings settings;
  for (const Section& section : sections_of(settings)) {
    for (const Option& option : section.options) {
      if (const auto* value = std::get_if<SwitchValue>(&option.value)) *value->on = last;
      if (const auto* value = std::get_if<NumberValue>(&option.value)) value->set_share(last ? 1 : 0);
      if (const auto* value = std::get_if<ChoiceValue>(&option.value))
        *value->index = last ? value->names.size() - 1 : 0;
    }
  }
  settings.name = "Zoë \"李\" \\ #1\t";
  settings.server = "https://scores.example/a#b";
  rebind(settings.bindings, Action::jump, {});
  return settings;
}

TEST(SettingsFile, EverySettingComesBackAtEachEndOfItsRangeWrittenWholeOrLineByLine) {
  for (const Settings& settings : {Settings{}, extreme(false), extreme(true)}) {
    const SettingsRead read = read_settings(write_settings(settings), "s");
    EXPECT_THAT(read.problems, IsEmpty());
    EXPECT_EQ(read.settings, settings);
    EXPECT_EQ(edit_settings(write_settings({}), {}, settings), write_settings(settings));
    EXPECT_EQ(read_settings(edit_settings("", {}, settings).value(), "s").settings, settings);
  }
}

TEST(SettingsFile, EveryControlComesBack) {
  const std::vector<Control> controls = all_controls();
  for (auto chunk : controls | std::views::chunk(kMostControls * kActionCount)) {
    Settings settings{.bindings = {}};
    for (const auto [index, control] : std::views::enumerate(chunk)) {
      settings.bindings.push_back({static_cast<Action>(index / kMostControls), control});
    }
    EXPECT_EQ(read_settings(write_settings(settings), "s").settings, settings);
  }
}

TEST(SettingsFile, EachBadValueIsReportedWithItsLineAndFallsBackAlone) {
  const SettingsRead read = read_settings(R"([display]
field_of_view = 400
vsync = false
qualty = "low"
mode = 3
frame_kap = 60
[sound]
volume = nan
music = 0.5
[keys]
jump = ["J", "Spcae"]
fire = ["f"]
emp = ["Escape"]
[game]
server = "ftp://x"
[gamepda]
)",
                                          "s");
  EXPECT_THAT(
      read.problems,
      ::testing::UnorderedElementsAre(
          StartsWith("s:2: field_of_view must be from 50 to 110"), HasSubstr("s:4: unknown key \"qualty\"; did"),
          StartsWith("s:5: mode must be"), StartsWith("s:6: unknown key"), StartsWith("s:8: volume"),
          HasSubstr("s:11: \"Spcae\" cannot be bound; did you mean \"Space\""), StartsWith("s:13: "),
          StartsWith("s:15: the server"), StartsWith("s:16: unknown key")));
  Settings expected{.vsync = false, .music = 0.5F};
  rebind(expected.bindings, Action::fire, {{ControlKind::key, 9}});
  EXPECT_EQ(read.settings, expected);
}

TEST(Options, AStepFromAHandWrittenValueReachesTheNextStopAndNeverLeavesTheRange) {
  float number = 0.33F;
  const NumberValue value{&number, {0, 0.25F, 0.5F}};
  for (const auto& [direction, expected] : {std::pair{1, 0.5F}, {1, 0.5F}, {-1, 0.25F}, {-1, 0.0F}, {-1, 0.0F}}) {
    value.step(direction);
    EXPECT_EQ(number, expected);
  }
}

TEST(Bindings, OnlyActionsOfOneModeConflictAndTheDefaultsNever) {
  Bindings bindings = default_bindings();
  for (const Binding& binding : bindings) EXPECT_THAT(conflicts_of(bindings, binding), IsEmpty());
  const Control shared = controls_of(bindings, Action::grab).front();
  rebind(bindings, Action::jump, {shared});
  EXPECT_THAT(conflicts_of(bindings, {Action::jump, shared}), ElementsAre(Action::emp, Action::grab));
  EXPECT_THAT(conflicts_of(bindings, {Action::emp, shared}), ElementsAre(Action::jump));
}

TEST_F(ProfileTest, SavingKeepsCommentsMistakesLineEndsAndALaterVersionsKeys) {
  write(
      "\xef\xbb\xbfversion = 7\r\n[sound] # mine\r\nvolume  =  0.5  # at night\r\nmusic = 12\r\nreverb = 1\r\n"
      "[keys]\r\njump = [\r\n  \"J\", # left hand\r\n]\r\nfire = ['#']");
  {
    Profile profile(file);
    EXPECT_EQ(profile.take_notices().size(), 2);
    profile.settings().volume = 0.25F;
    profile.settings().effects = 0.75F;
    profile.settings().vsync = false;
    rebind(profile.settings().bindings, Action::jump, {{ControlKind::wheel, -1}});
  }
  EXPECT_EQ(
      text(),
      "\xef\xbb\xbfversion = 7\r\n[sound] # mine\r\neffects = 0.75\r\nvolume  = 0.25  # at night\r\nmusic = 12\r\n"
      "reverb = 1\r\n[keys]\r\njump = [\"Wheel Down\"]\r\nfire = ['#']\r\n\r\n[display]\r\nvsync = false\r\n");
}

TEST_F(ProfileTest, AFileOfInlineTablesIsSetAsideBeforeItIsWrittenAnew) {
  write("sound = { volume = 0.5, music = 0.5 } # mine\n");
  Profile(file).settings().music = 0.1F;
  EXPECT_EQ(Profile(file).settings(), (Settings{.volume = 0.5F, .music = 0.1F}));
  EXPECT_THAT(read_file(file.string() + ".old", 100), HasSubstr("# mine"));
}

TEST_F(ProfileTest, AFileThatCannotBeParsedIsNeverOverwrittenUntilItIsMended) {
  write("[sound]\nvolume = 0.5\n[display\n");
  Profile profile(file);
  EXPECT_EQ(profile.settings(), Settings{});
  profile.settings().music = 0;
  profile.save();
  EXPECT_THAT(profile.take_notices(), ElementsAre(HasSubstr("will not be saved. settings.toml:3: ")));
  EXPECT_EQ(text(), "[sound]\nvolume = 0.5\n[display\n");
  write("[sound]\nvolume = 0.5\n");
  profile.save();
  EXPECT_EQ(Profile(file).settings(), (Settings{.volume = 0.5F, .music = 0}));
}

TEST_F(ProfileTest, AReadOnlyProfileRunsWithOneNotice) {
  write("[sound]\nvolume = 0.5\n");
  fs::permissions(file, fs::perms::owner_read);
  for (const fs::path& path : {file, file / "no folder/settings.toml", folder.path()}) {
    Profile profile(path);
    for (const float music : {0.1F, 0.2F}) {
      profile.settings().music = music;
      profile.save();
    }
    EXPECT_THAT(profile.take_notices(), ElementsAre(StartsWith("Settings will not be saved"))) << path;
  }
  EXPECT_EQ(text(), "[sound]\nvolume = 0.5\n");
}

TEST_F(ProfileTest, TwoCopiesKeepEachOthersChanges) {
  Profile first(file);
  Profile second(file);
  first.settings().volume = 0.5F;
  second.settings().vsync = false;
  for (int frame = 0; frame < 60; ++frame) {
    first.advance(1.0 / 60);
    second.advance(1.0 / 60);
  }
  EXPECT_EQ(Profile(file).settings(), (Settings{.vsync = false, .volume = 0.5F}));
}

TEST_F(ProfileTest, AReaderNeverSeesAPartOfAFileAndALinkStaysOne) {
  const std::array texts{std::string(100000, 'a'), std::string(50000, 'b')};
  write(texts[0]);
  fs::create_symlink(file, folder.path() / "link");
  std::atomic<int> writing = 2;
  const auto keep_writing = [&](const std::string& bytes) {
    for (int i = 0; i < 10; ++i) write_file_atomically(folder.path() / "link", bytes);
    --writing;
  };
  const std::array writers{std::jthread(keep_writing, texts[0]), std::jthread(keep_writing, texts[1])};
  while (writing > 0) EXPECT_TRUE(std::ranges::contains(texts, text()));
  EXPECT_TRUE(fs::is_symlink(folder.path() / "link"));
  EXPECT_EQ(std::ranges::distance(fs::directory_iterator(folder.path())), 2);
}

/// CIELAB, as seen with the full deficiency by the model of Machado, Oliveira and Fernandes (2009).
Vec3 seen_as(Vec3 color, ColorVision vision) {
  const std::array<glm::mat3, 4> rows{
      glm::mat3(1),
      {0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998},
      {0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881},
      {1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900}};
  const glm::mat3 to_xyz(0.4124, 0.3576, 0.1805, 0.2126, 0.7152, 0.0722, 0.0193, 0.1192, 0.9505);
  const Vec3 xyz = glm::clamp(color * rows[static_cast<int>(vision)], 0.0F, 1.0F) * to_xyz / Vec3(0.9505F, 1, 1.089F);
  const Vec3 root(std::cbrt(xyz.x), std::cbrt(xyz.y), std::cbrt(xyz.z));
  return {116 * root.y - 16, 500 * (root.x - root.y), 200 * (root.y - root.z)};
}

/// The least difference between two things that are on the screen together and must not be mistaken.
float least_difference(const Catalog<Material>& palette, ColorVision vision) {
  const std::vector<std::vector<const char*>> groups{{"tetra", "tick", "soldier", "hall"},
                                                     {"tetra_core", "tick_core", "soldier_core"},
                                                     {"orb", "suit", "giant", "duelist", "blind", "gold"},
                                                     {"danger", "hud_highlight", "hud_accent"}};
  const auto seen = [&](const char* name) { return seen_as(palette[palette.get(name)].color, vision); };
  float least = kInfinity;
  for (const auto& group : groups) {
    for (const auto [a, b] : std::views::cartesian_product(group, group)) {
      if (a != b) least = std::min(least, glm::distance(seen(a), seen(b)));
    }
  }
  return least;
}

TEST(Palettes, EachKeepsEnemiesAndWarningsApartWhereTheStandardOneDoesNot) {
  const Content& content = shipped_content();
  for (const ColorVision vision : {ColorVision::protanopia, ColorVision::deuteranopia, ColorVision::tritanopia}) {
    const float standard = least_difference(palette_for(content, ColorVision::standard), vision);
    const float own = least_difference(palette_for(content, vision), vision);
    std::cout << kColorVisionNames[static_cast<int>(vision)] << ": " << standard << " becomes " << own << '\n';
    EXPECT_LT(standard, 35);
    EXPECT_GT(own, 35);
  }
}

}  // namespace
}  // namespace neonhold::testing
