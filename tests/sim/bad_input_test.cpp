#include <gmock/gmock.h>

#include "support/support.hpp"

namespace neonhold::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

struct Mistake {
  std::string text;
  int line = 0;
  std::string message;
};

void expect_refusal(const ProgramResult& result, const std::filesystem::path& file, const Mistake& mistake) {
  SCOPED_TRACE(mistake.text.substr(0, 200));
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(result.out, "");
  EXPECT_THAT(result.err,
              StartsWith(file.string() + (mistake.line > 0 ? ":" + std::to_string(mistake.line) : "") + ": "));
  EXPECT_THAT(result.err, HasSubstr(mistake.message));
  EXPECT_EQ(std::ranges::count(result.err, '\n'), 1);
}

std::string repeated(const std::string& text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

TEST(BadInput, InAScenarioGetsItsLineAndExitTwo) {
  const std::string start = "seconds = 1\n";
  const std::string tetra = "[[spawn]]\nkind = 'tetra'\nat = [0, 1, 0]\n";
  const std::vector<Mistake> mistakes{
      {"", 1, "seconds is missing"},
      {"\nsecond = 1", 2, R"(unknown key "second"; did you mean "seconds"?)"},
      {start + "mode = swarm", 2, "parsing"},
      {start + "seconds = 2", 2, "redefine"},
      {"seconds = '3'", 1, "seconds must be a number, not text in quotes"},
      {"seconds = nan", 1, "must be from 0 to 86400 s, not nan"},
      {"seconds = inf", 1, "not inf"},
      {"seconds = -1", 1, "not -1"},
      {start + "wave = 1.5", 2, "a whole number"},
      {start + "arena = 'crosroads'", 2, R"(did you mean "crossroads"?)"},
      {start + "[player]\nweapon = 'bazooka'", 3, "laser, launcher, pistol, rifle, shotgun"},
      {start + "[player]\nweapon = 'sword'", 3, "this weapon has no slot"},
      {start + "round = '1'", 2, "a round needs mode"},
      {start + "mode = 'bastion'\nround = 'first_lite'", 3, R"(did you mean "first_light"?)"},
      {start + "mode = 'bastion'\n[player]\nrig = 'runner'", 4, "gunner and blade"},
      {start + "[[spawn]]\nkind = 'suit'\nat = [0, 1, 0]\ncount = 1001", 5, "over the limit of 1000"},
      {start + "[player]\nhands = true\nbot = true", 4, "the bot plays on a screen"},
      {start + "[player]\nat = [1, 2]", 3, "a list of 3 numbers, not a list of 2"},
      {start + "[player]\nat = [\n  1,\n  nan,\n  2]", 5, "not nan"},
      {start + "[player]\nbot = 1", 3, "true or false"},
      {start + "[[player]]\nbot = true", 2, "written [player]"},
      {start + "[spawn]\nkind = 'tick'", 2, "each written [[spawn]]"},
      {start + "[[spawn]]\nkind = 'tetar'\nat = [0, 0, 0]", 3, R"(did you mean "tetra"?)"},
      {start + "[[spawn]]\nkind = \"a\\nb\"", 3, "unknown kind"},
      {start + "[[spawn]]\nat = [0, 0, 0]", 2, "kind is missing"},
      {start + tetra + "count = 1000000000", 5, "from 1 to 200000"},
      {start + tetra + "count = 150000\n" + tetra + "count = 150000", 9, "over the limit of 200000"},
      {start + tetra + "id = 'a'\n" + tetra + "id = 'a'", 9, "already taken"},
      {start + tetra + "id = 'player'", 5, "already taken"},
      {start + "[[box]]\nat = [0, 0, 0]\nsize = [1, 0, 1]", 4, "size must be from"},
      {start + "[[input]]\nfier = true", 3, R"(did you mean "fire"?)"},
      {start + "[[input]]\nt = -1", 3, "t must be from 0"},
      {start + "ranked = true\nseed = 4", 3, "a ranked run cannot set seed"},
      {start + "ranked = true\n[player]\ninvulnerable = true", 4, "a ranked run cannot set invulnerable"},
      {start + repeated("[[box]]\n", 2001), 2002, "over the limit of 2000"},
      {start + "a = " + repeated("[", 5000), 2, "nested"},
      {start + repeated("a.", 100000) + "a = 1", 2, "the line is over the limit"},
      {start + repeated("# padding\n", 900000), 0, "over the limit of 8 MiB"},
      {std::string("\xFF\xFEs\0e\0c\0", 8), 1, "utf-8"},
  };
  const TempFolder folder;
  for (const Mistake& mistake : mistakes) {
    const auto file = folder.write("scenario.toml", mistake.text);
    expect_refusal(run_game({"sim", file.string()}), file, mistake);
  }
}

TEST(BadInput, AScenarioThatCannotBeReadIsNamed) {
  const TempFolder folder;
  expect_refusal(run_game({"sim", (folder.path() / "none.toml").string()}), folder.path() / "none.toml",
                 {"", 0, "No such file"});
  expect_refusal(run_game({"sim", folder.path().string()}), folder.path(), {"", 0, "Is a directory"});
  expect_refusal(run_game({"sim", "/dev/zero"}), "/dev/zero", {"", 0, "over the limit"});
}

TEST(BadInput, InContentGetsItsLineAndExitTwo) {
  const std::vector<std::pair<std::string, Mistake>> mistakes{
      {"weapons/new.toml", {"inherits = 'pistol'\nslot = 6\ndamge = 3", 3, R"(did you mean "damage"?)"}},
      {"weapons/new.toml", {"inherits = 'pistol'\nslot = 6\nrate = 0", 3, "rate must be from"}},
      {"weapons/new.toml", {"inherits = 'pistol'\nslot = 6\nmodel = 'pistle'", 3, R"(did you mean "pistol"?)"}},
      {"weapons/new.toml", {"inherits = 'pistol'\nslot = 2", 2, "this slot is also pistol's"}},
      {"weapons/zap.toml", {"inherits = 'pistol'\nslot = 2", 2, "this slot is also pistol's"}},
      {"weapons/new.toml", {"\ninherits = 'pistol'", 1, "give it a slot of its own"}},
      {"weapons/new.toml",
       {"slot = 6\nmodel = 'smg'\nmaterial = 'smg'", 1, "one of swing, bullet, grenade is missing"}},
      {"enemies/new.toml", {"\ninherits = 'new'", 2, "inherits from itself"}},
      {"enemies/new.toml", {"inherits = 'tetra'\nhealth = nan", 2, "not nan"}},
      {"enemies/new.toml", {"inherits = 'tetra'\n[walk]", 2, "only one of fly, walk"}},
      {"rigs/new.toml", {"inherits = 'runner'\n[body]\nradius = 1", 3, "radius must be under half"}},
      {"modes/new.toml", {"inherits = 'swarm'\n[[share]]\nenemy = 'dragon'", 3, "unknown enemy"}},
      {"palette.toml", {"\nmine = { color = 'red' }", 2, "#rrggbb"}},
      {"arenas/flat.toml", {"floor_material = [", 1, "parsing"}},
  };
  for (const auto& [name, mistake] : mistakes) {
    const TempFolder mod;
    const auto file = mod.write(name, mistake.text);
    expect_refusal(run_game({"check", mod.path().string()}), file, mistake);
  }
}

}  // namespace
}  // namespace neonhold::testing
