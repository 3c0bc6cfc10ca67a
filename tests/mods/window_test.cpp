#include <gmock/gmock.h>

#include "content/fields.hpp"
#include "core/files.hpp"
#include "window/desktop.hpp"

namespace neonhold::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;

struct Author : TempFolder {
  Author() { write("config/neonhold/settings.toml", "[game]\noffer_tutorial = false\n[display]\nframe_cap = 10\n"); }

  /// Into the mods folder, by rename, as many editors save.
  void save(const std::string& name, const std::string& text) const {
    const fs::path file = path() / "data/neonhold/mods" / name;
    fs::create_directories(file.parent_path());
    fs::rename(write("draft", text), file);
  }
};

std::string rail(const std::string& pool) { return "inherits = 'pistol'\nslot = 6\npool = " + pool; }

TEST(Reload, CarriesThePlayerOnAndOutlastsABrokenEdit) {
  const Author author;
  author.save("jam/weapons/rail.toml", rail("5"));
  author.save("jam/modes/calm.toml", "inherits = 'swarm'\narena = 'flat'\nenemy_damage = 0");
  Desktop desktop({"play", "calm", "--size", "320x180"}, author);
  desktop.until("mouse", "captured");
  desktop.act({"key", "6", "mousemove_relative", "--", "100", "-50", "keydown", "w"});
  desktop.until("a walk", [](const State& state) { return state.number("z") < -2 && state.text("weapon") == "rail"; });
  desktop.act({"keyup", "w", "key", "Escape"});
  const State before = desktop.until("screen", "paused");

  author.save("jam/weapons/rail.toml", rail("-1"));
  const State broken = desktop.until("an alert", [](const State& state) { return !state.text("alert").empty(); });
  EXPECT_THAT(broken.text("alert"), HasSubstr("jam/weapons/rail.toml:3:"));
  EXPECT_EQ(broken.number("pool"), 5);

  author.save("jam/weapons/rail.toml", rail("9"));
  const State after = desktop.until("pool", "9.00");
  EXPECT_EQ(after.text("alert"), "");
  for (const char* key : {"screen", "weapon", "wave"}) EXPECT_EQ(after.text(key), before.text(key)) << key;
  for (const char* key : {"x", "z", "yaw", "pitch"}) EXPECT_NEAR(after.number(key), before.number(key), 0.1) << key;
  EXPECT_THAT(desktop.complaints(), ::testing::Not(HasSubstr("VUID")));
}

TEST(ModsFolder, LeavesOutWhatIsBrokenAndCanBeTurnedOffForARankedRun) {
  const Author author;
  author.save("good/weapons/rail.toml", rail("5"));
  author.save("worse/enemies/x.toml", "\nhealth = 'much'");
  Desktop desktop({}, author);
  EXPECT_THAT(desktop.complaints(), HasSubstr("worse/enemies/x.toml:2:"));
  EXPECT_EQ(desktop.after_frames(1).number("notices"), 1);
  desktop.choose("PLAY");
  desktop.until("screen", "modes");
  desktop.choose("TURN_MODS_OFF_TO_PLAY_RANKED");
  desktop.until("the page without that", [](const State& state) { return state.text("focus") == "SWARM"; });
  desktop.choose("SWARM", "Up");
  EXPECT_EQ(desktop.until("screen", "playing").text("ranked"), "true");
}

TEST(Editor, ChangesDragsAndSavesAShippedRoundWhilePlayGoesOnInItsWave) {
  const Author author;
  author.write("config/neonhold/settings.toml", "[display]\nframe_cap = 10\nrender_scale = 0.25\n");
  Desktop desktop({"play", "bastion", "--arena", "flat", "--size", "960x540"}, author, "960x540");
  const auto act = [&](const std::vector<std::string>& words) {
    desktop.act(words);
    desktop.after_frames(3);
  };
  const auto click = [&](const char* x, const char* y) { act({"mousemove", x, y, "click", "1"}); };
  desktop.act({"key", "F1"});
  desktop.until("screen", "director");
  click("659", "72");   // Pause
  click("816", "353");  // Skip wave
  const std::string wave =
      desktop.until("a later wave", [](const State& now) { return now.number("wave") > 1; }).text("wave");
  click("758", "353");  // Edit
  click("546", "168");  // The + of Count
  act({"mousemove", "420", "331", "mousedown", "1"});
  act({"mousemove", "420", "385"});
  act({"mouseup", "1"});
  click("453", "49");  // Save

  const State after = desktop.until("run", "2");
  EXPECT_EQ(after.text("screen"), "director");
  EXPECT_EQ(after.text("wave"), wave);
  EXPECT_THAT(read_file(author.path() / "data/neonhold/mods/edited-rounds/rounds/first_light.toml", kMaxFileBytes),
              ::testing::EndsWith("count = 3\ndelay = 3\ninterval = 3\nduration = 14\nmusic = 1\n"));
}

}  // namespace
}  // namespace neonhold::testing
