#include <gmock/gmock.h>
#include <sys/stat.h>

#include <format>

#include "app/content_watch.hpp"
#include "content/fields.hpp"
#include "core/files.hpp"
#include "core/random.hpp"
#include "window/in_process.hpp"

namespace neonhold::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string fault_of(const TempFolder& mod) {
  try {
    load_content(std::array{mod.path()});
  } catch (const UserError& error) {
    return error.what();
  }
  return "none";
}

TEST(Confinement, RefusesALinkOutOfTheFolderWhereverItIs) {
  const TempFolder outside;
  const fs::path secret = outside.write("weapons/secret.toml", "");
  for (const char* name :
       {"weapons/a.toml", "models/a.toml", "models/a.glb", "models/deep/a.bin", "arenas/flat.nav", "arenas/a.png",
        "palette.toml", "music.toml", "names.toml", "web/style.css", "hints/a.toml"}) {
    const TempFolder mod;
    const fs::path link = mod.write(name, "");
    fs::remove(link);
    fs::create_symlink(secret.lexically_relative(link.parent_path()), link);
    EXPECT_THAT(fault_of(mod), StartsWith(link.string() + ": this link leads out"));
  }
  const TempFolder mod;
  fs::create_directory_symlink(secret.parent_path(), mod.path() / "weapons");
  EXPECT_THAT(fault_of(mod), HasSubstr("weapons: this link leads out"));
}

TEST(Confinement, FollowsALinkWithinTheFolderAndRefusesAPipe) {
  const TempFolder mod;
  fs::create_symlink("pale.toml", mod.write("variants/pale.toml", "material = 'blind'").replace_filename("ashen.toml"));
  EXPECT_TRUE(load_content(std::array{mod.path()}).variants.find("ashen"));
  ASSERT_EQ(mkfifo((mod.path() / "variants/pipe.toml").c_str(), 0600), 0);
  EXPECT_THAT(fault_of(mod), HasSubstr("pipe.toml: this is not an ordinary file"));
}

TEST(Confinement, NoKeyTakesAPath) {
  const TempFolder outside;
  const fs::path base = outside.write("base.toml", "material = 'blind'").replace_extension();
  for (const std::string& path : {base.string(), "../../" + outside.path().filename().string() + "/base"}) {
    for (const auto& [file, key] : {std::pair("variants/a.toml", "inherits"),
                                    {"arenas/a.toml", "model"},
                                    {"arenas/a.toml", "terrain.heightmap"},
                                    {"models/a.toml", "mirror_of"}}) {
      const TempFolder mod;
      const fs::path written = mod.write(file, std::format("{} = '{}'", key, path));
      EXPECT_THAT(fault_of(mod), AllOf(StartsWith(written.string() + ":1: "), HasSubstr(path)));
    }
  }
}

TEST(Endless, DefinitionsAndRecipesNameTheirFile) {
  const auto fault = [](const std::vector<std::pair<std::string, std::string>>& files) {
    const TempFolder mod;
    for (const auto& [name, text] : files) mod.write(name, text);
    return fault_of(mod);
  };
  EXPECT_THAT(fault({{"weapons/a.toml", "inherits = 'b'"}, {"weapons/b.toml", "\ninherits = 'A'"}}),
              HasSubstr("b.toml:2: this definition inherits from itself"));
  EXPECT_THAT(fault({{"models/a.toml", "material = 'box'\nshape = [{ place = 'a' }]"}}),
              HasSubstr("a.toml:2: the model \"a\" would contain itself"));
  std::string shape = "box = [1, 1, 1]";
  for (int depth = 0; depth < 8; ++depth) shape.insert(0, "repeat = { count = 1000 }, group = [{ ").append(" }]");
  EXPECT_THAT(fault({{"models/a.toml", "material = 'box'\nshape = [{ " + shape + " }]"}}),
              HasSubstr("a.toml:2: over the limit"));
  std::vector<std::pair<std::string, std::string>> chain;
  for (int i = 10; i < 40; ++i)
    chain.emplace_back(std::format("rigs/a{}.toml", i), std::format("inherits = 'a{}'", i + 1));
  EXPECT_THAT(fault(chain), HasSubstr("a26.toml:1: over the limit of 16"));
}

RoundDraft draft_from(const TempFolder& folder, const std::string& text) {
  return draft_of(find_round(shipped_content(), folder.write("round.toml", text).string()), shipped_content());
}

constexpr const char* kCommented = R"(# My round.
name = "Mine"

# The opener.
[[wave]]
enemy = 'orb'   # Easy.
variant = "blind" # For now.
gate = "north"
delay = 1.50
# count = 9

# --- Later ---

[[wave]] # Harder.
enemy = "suit"
gate = "east"

# The end.
)";

TEST(Draft, KeepsCommentsAndUntouchedValues) {
  const TempFolder folder;
  RoundDraft draft = draft_from(folder, kCommented);
  EXPECT_EQ(draft.rewritten(), kCommented);
  draft.waves[0].enemy = "giant";
  draft.waves[0].variant.clear();
  draft.waves[0].count = 3;
  std::swap(draft.waves[0], draft.waves[1]);
  draft.waves.push_back({.enemy = "tick", .gate = "west", .interval = 0.1, .music = 0});
  EXPECT_EQ(draft.rewritten(), R"(# My round.
name = "Mine"

# --- Later ---

[[wave]] # Harder.
enemy = "suit"
gate = "east"

# The opener.
[[wave]]
enemy = "giant"   # Easy.
# For now.
gate = "north"
delay = 1.50
count = 3
# count = 9

[[wave]]
enemy = "tick"
gate = "west"
interval = 0.1
music = 0

# The end.
)");
}

void edit_at_random(std::vector<WaveDraft>& waves, Random& random) {
  const auto any = [&](std::size_t count) {
    return std::min(count - 1, static_cast<std::size_t>(random.between(0, count)));
  };
  WaveDraft& wave = waves[any(waves.size())];
  switch (any(6)) {
    case 0:
      wave = {"duelist", any(2) == 0 ? "gold" : "", "a \"#\" \\ é", 2, 0.1, 0, 7, true, true, {}, wave.origin};
      break;
    case 1: wave.music = any(2) == 0 ? std::optional(3) : std::nullopt; break;
    case 2: wave.delay = random.between(0, 9); break;
    case 3: std::swap(wave, waves.front()); break;
    case 4: waves.emplace_back(WaveDraft(wave)).origin.reset(); break;
    default: waves.resize(std::max<std::size_t>(waves.size() - 1, 1));
  }
}

TEST(Draft, ReadsBackAsItWasEditedHoweverTheFileIsWritten) {
  const TempFolder folder;
  Random random(1);
  for (const char* text :
       {kCommented,
        "\xEF\xBB\xBF[[wave]]\r\nenemy=\"\"\"\r\norb\"\"\"\r\n\"gate\"='a#b'#Easy.\r\n[[wave]]\r\nenemy='orb'\r\ngate='"
        "x'",
        "wave = [\n { enemy = 'orb', gate = 'a' }, { enemy = 'suit', gate = 'b' }, # Easy.\n]\nname = 'After'"}) {
    for (int trial = 0; trial < 60; ++trial) {
      RoundDraft draft = draft_from(folder, text);
      for (int edit = 0; edit < 4; ++edit) edit_at_random(draft.waves, random);
      const std::string written = draft.rewritten();
      const auto kept = [&](const WaveDraft& wave) { return wave.origin == 0U; };
      EXPECT_TRUE(written.contains("Easy.") || std::ranges::none_of(draft.waves, kept)) << written;
      EXPECT_EQ(written.contains('\r'), draft.text.contains('\r'));
      draft.mark_saved({}, written);
      ASSERT_EQ(draft_from(folder, written).waves, draft.waves) << written;
    }
  }
}

TEST(Draft, OfAShippedRoundIsSavedInAModThatOverridesIt) {
  const OwnProfile profile;
  const Content& shipped = shipped_content();
  RoundDraft draft = draft_of(shipped.rounds[shipped.rounds.get("first_light")], shipped);
  const RoundDraft original = draft;
  draft.waves[0].count = 77;
  turn_mods({"edited-rounds"}, false);
  save_draft(draft, shipped);
  EXPECT_EQ(read_file(original.file, kMaxFileBytes), original.text);

  std::vector<Mod> mods = find_mods({});
  const Content content = load_with_mods(mods);
  EXPECT_EQ(content.rounds[content.rounds.get("first_light")].waves[0].count, 77);
  EXPECT_FALSE(has_shipped_rules(content));

  write_file(draft.file, draft.text + "# From an editor.\n");
  EXPECT_THROW(save_draft(draft, content), UserError);
  EXPECT_THAT(read_file(draft.file, kMaxFileBytes), HasSubstr("From an editor."));
}

/// As an editor does, by rename.
void install(const std::string& name, const std::string& text) {
  const fs::path file = mods_folder() / name;
  fs::create_directories(file.parent_path());
  write_file(mods_folder() / ".draft", text);
  fs::rename(mods_folder() / ".draft", file);
}

TEST(Mods, ThatAreBrokenAreLeftOutAndTheRestLoad) {
  const OwnProfile profile;
  install("a/weapons/rail.toml", "inherits = 'pistol'\nslot = 6");
  install("b/weapons/beam.toml", "inherits = 'pistol'\nslot = 6");
  install("c/arenas/highlands.toml", "floor_material = 'floor'");
  install("d/wrapped/weapons/x.toml", "");
  install("e.zip", "");
  install("f/names.toml", "anywhere = 3");
  std::vector<Mod> mods = find_mods({});
  EXPECT_TRUE(load_with_mods(mods).weapons.find("rail"));
  ASSERT_EQ(mods.size(), 6);
  EXPECT_EQ(mods[0].fault, "");
  EXPECT_THAT(mods[1].fault, StartsWith("b/weapons/beam.toml:2: this slot is also rail's"));
  EXPECT_THAT(mods[2].fault, AllOf(StartsWith("content/rounds/"), HasSubstr("highlands has no gate")));
  EXPECT_THAT(mods[3].fault, StartsWith("d: it holds no content"));
  EXPECT_THAT(mods[4].fault, StartsWith("e.zip: unpack"));
  EXPECT_THAT(mods[5].fault, StartsWith("f/names.toml:1:"));
}

Reading next_reading(ContentWatch& watch) {
  std::optional<Reading> reading;
  wait_for([&] { return (reading = watch.take()).has_value(); });
  return std::move(reading).value();
}

TEST(Watch, GivesNewContentOnlyWhenWhatIsLoadedHasChanged) {
  const OwnProfile profile;
  install("a/palette.toml", "hud = { color = '#ff0000' }");
  ContentWatch watch({});
  EXPECT_TRUE(next_reading(watch).ranked);

  install("b/weapons/rail.toml", "inherits = 'pistol'\nslot = 66");
  const Reading left_out = next_reading(watch);
  EXPECT_FALSE(left_out.content);
  EXPECT_EQ(left_out.fault, "");

  install("b/weapons/rail.toml", "inherits = 'pistol'\nslot = 6");
  EXPECT_FALSE(next_reading(watch).ranked);
  install("b/weapons/rail.toml", "inherits = 'pistol'\nslot = 0");
  EXPECT_THAT(next_reading(watch).fault, StartsWith("b/weapons/rail.toml:2:"));

  turn_mods({"b"}, false);
  const Reading off = next_reading(watch);
  EXPECT_TRUE(off.ranked);
  EXPECT_FALSE(off.content.value().weapons.find("rail"));
}

}  // namespace
}  // namespace neonhold::testing
