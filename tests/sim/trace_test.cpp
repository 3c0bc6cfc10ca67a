#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "support/support.hpp"

// The public interface, through the real binary.
namespace neonhold::testing {
namespace {

using Json = nlohmann::json;
using ::testing::ElementsAre;

std::string sim(const std::string& scenario, std::vector<std::string> flags = {}) {
  const TempFolder folder;
  flags.insert(flags.begin(), {"sim", folder.write("a scenario.toml", scenario).string()});
  const ProgramResult result = run_game(flags);
  EXPECT_EQ(result.status, 0) << result.err;
  return result.out;
}

std::vector<Json> lines(const std::string& trace, const std::string& event = "") {
  std::vector<Json> found;
  std::istringstream stream(trace);
  for (std::string line; std::getline(stream, line);) {
    const Json parsed = Json::parse(line);
    if (event.empty() || parsed.at("event") == event) found.push_back(parsed);
  }
  return found;
}

std::vector<double> times(const std::vector<Json>& events) {
  std::vector<double> all(events.size());
  std::ranges::transform(events, all.begin(), [](const Json& event) { return event.at("t").get<double>(); });
  return all;
}

constexpr auto kFight = R"(
seconds = 4
wave = 1
sample_every = 200
[[spawn]]
kind = "tick"
id = 'the "first"'
at = [0, 1.65, -6]
idle = true
[[spawn]]
kind = "enemy_shot"
t = 1
at = [0, 1, -3]
velocity = [0, 0, 22]
[[input]]
fire = true
[[input]]
t = 0.5
fire = false
weapon = "katana"
alt = true
)";

TEST(Trace, HasEveryDocumentedFieldInOrderOfTime) {
  const std::string trace = sim(kFight);
  EXPECT_TRUE(std::ranges::is_sorted(times(lines(trace))));
  EXPECT_EQ(lines(trace, "wave_start").at(0), Json::parse(R"({"t": 0, "event": "wave_start", "wave": 1})"));
  EXPECT_EQ(lines(trace, "spawn").at(0),
            Json::parse(R"({"t": 0, "event": "spawn", "id": "the \"first\"", "kind": "tick", "at": [0, 1.65, -6]})"));
  EXPECT_THAT(times(lines(trace, "fire")), ElementsAre(1.0 / 120, 31.0 / 120));
  EXPECT_EQ(lines(trace, "damage").at(1), (Json{{"t", 0.3},
                                                {"event", "damage"},
                                                {"id", "the \"first\""},
                                                {"amount", 15},
                                                {"cause", "pistol"},
                                                {"part", "body"}}));
  EXPECT_EQ(lines(trace, "kill").at(0).at("kind"), "tick");
  EXPECT_EQ(lines(trace, "explode").at(0),
            Json::parse(R"({"t": 1.8, "event": "explode", "at": [0, 1.65, -6], "cause": "tick"})"));
  EXPECT_EQ(lines(trace, "deflect").at(0).at("at").size(), 3U);

  const std::vector<Json> samples = lines(trace, "sample");
  EXPECT_THAT(times(samples), ElementsAre(200.0 / 120, 400.0 / 120, 4));
  EXPECT_EQ(samples[0].at("bodies").at("the \"first\"").at("state"), "dying");
  EXPECT_EQ(samples[1].at("bodies"), Json::object());
  EXPECT_EQ(samples[2].at("alive"),
            (Json{{"tetra", 8}, {"tick", 0}, {"soldier", 0}, {"orb", 0}, {"suit", 0}, {"giant", 0}, {"duelist", 0}}));
  for (const auto* key : {"at", "velocity", "grounded", "health", "weapon", "ammo", "emp", "rig"}) {
    EXPECT_TRUE(samples[0].at("player").contains(key)) << key;
  }
  Json end = lines(trace).back();
  EXPECT_THAT(end.at("hash").get<std::string>(), ::testing::MatchesRegex("[0-9a-f]{16}"));
  end.erase("hash");
  EXPECT_EQ(end, Json::parse(R"({"t": 4, "event": "end", "outcome": "time", "score": 540, "stats": {"waves": 0,
      "kills": {"tetra": 0, "tick": 1, "soldier": 0, "orb": 0, "suit": 0, "giant": 0, "duelist": 0},
      "damage_dealt": 40, "damage_taken": 0, "seconds": 4}})"));
}

TEST(Trace, IsTheSameBytesEachTimeAndQuietKeepsSamplesAndEnd) {
  const std::string trace = sim(kFight);
  EXPECT_EQ(sim(kFight), trace);
  std::vector<Json> expected = lines(trace, "sample");
  expected.push_back(lines(trace).back());
  EXPECT_EQ(lines(sim(kFight, {"--quiet"})), expected);
}

TEST(Trace, StopsWhenTheGameIsOver) {
  const Json end = lines(sim("seconds = 9\n[[spawn]]\nkind = 'enemy_shot'\ncount = 13\nat = [0, 1, 0]\n")).back();
  EXPECT_EQ(end.at("outcome"), "lost");
  EXPECT_EQ(end.at("t"), 1.0 / 120);
  EXPECT_EQ(end.at("stats").at("damage_taken"), 100);
}

TEST(Scenario, AnglesBlendWithoutWrappingAndStartAtTheirFirstEntry) {
  const std::vector<Json> samples = lines(sim(R"(seconds = 18
      sample_every = 120
      input = [{ t = 17, yaw = 810 }, { move = [0, 5] }, { t = 1, yaw = 90 }])"),
                                          "sample");
  const auto velocity = [&](std::size_t second, int axis) {
    return samples.at(second - 1).at("player").at("velocity").at(axis).get<double>();
  };
  EXPECT_NEAR(velocity(1, 0), -7, 0.001);
  EXPECT_GT(velocity(3, 2), 6.5);
  EXPECT_GT(velocity(5, 0), 6.5);
  EXPECT_GT(velocity(13, 0), 6.5);
}

TEST(Scenario, AButtonActsOnTheFirstTickThatStartsAtOrAfterItsTime) {
  for (const auto& [time, tick] : {std::pair{"0.1", 13}, {"0.1001", 14}, {"0.016667", 3}, {"0.7", 85}}) {
    const std::string scenario = std::string("seconds = 0.8\n[[input]]\nfire = true\nt = ") + time;
    EXPECT_EQ(times(lines(sim(scenario), "fire")).at(0), tick / 120.0) << time;
  }
}

TEST(Scenario, ASpreadKeepsToItsDiscAndOutOfScenery) {
  const std::vector<Json> spawns = lines(sim(R"(seconds = 0
      box = [{ at = [5, 1, -30], size = [10, 4, 30] }]
      spawn = [{ kind = "tick", id = "t", at = [0, 0.45, -30], count = 40, spread = 10 }])"),
                                         "spawn");
  ASSERT_EQ(spawns.size(), 40U);
  EXPECT_EQ(spawns[39].at("id"), "t.40");
  for (const Json& spawn : spawns) {
    const auto at = spawn.at("at").get<std::array<double, 3>>();
    EXPECT_LT(at[0], -0.4);
    EXPECT_EQ(at[1], 0.45);
    EXPECT_LE(std::hypot(at[0], at[2] + 30), 10);
  }
}

TEST(Scenario, ARankedRunIsAnOrdinaryOneWithAFreshSeed) {
  const std::string ranked = "seconds = 1\nranked = true\n";
  EXPECT_EQ(lines(sim(ranked), "wave_start").at(0).at("wave"), 1);
  EXPECT_NE(lines(sim(ranked)).back().at("hash"), lines(sim(ranked)).back().at("hash"));
}

TEST(Scenario, AsPeopleSaveAndTypeItGivesTheSameRun) {
  const std::string clean =
      sim("seconds = 3.0\nmode = \"swarm\"\nwave = 2\n[[spawn]]\nkind = \"tetra\"\nat = [0.0, 2.0, -9.0]\n");
  EXPECT_EQ(sim("\xEF\xBB\xBFseconds=3\r\nmode='SWARM' # Zoë\r\nwave = 2.0\r\n\r\n[[ spawn ]]\r\n\tkind = "
                "\"Tetra\"\r\nat = [0, 2, -9,]"),
            clean);
}

TEST(Content, ANewWeaponIsAFile) {
  const TempFolder mod;
  mod.write("weapons/rail.toml", "inherits = 'pistol'\nslot = 6\ndamage = 140\n[bullet]\nspeed = 9000\n");
  const std::string trace =
      sim("seconds = 0.1\nplayer.weapon = 'rail'\ninput = [{ fire = true }]\n"
          "spawn = [{ kind = 'soldier', at = [0, 1.65, -70], idle = true }]",
          {"--content", mod.path().string()});
  const Json hit = lines(trace, "damage").at(0);
  EXPECT_EQ(std::tuple(hit.at("t"), hit.at("amount"), hit.at("cause")), std::tuple(1.0 / 120, 140, "rail"));
}

TEST(Content, TheShippedContentPassesCheckAndAStaleBakeDoesNot) {
  EXPECT_EQ(run_game({"check"}).status, 0);
  const TempFolder mod;
  const std::string folder = mod.path().string();
  mod.write("arenas/yard.toml", "inherits = 'flat'\nfloor_size = 100\n");
  EXPECT_EQ(run_game({"bake", "yard", "--content", folder}).status, 0);
  EXPECT_EQ(run_game({"check", folder}).status, 0);
  mod.write("arenas/yard.toml", "inherits = 'flat'\nfloor_size = 120\n");
  const ProgramResult stale = run_game({"check", folder});
  EXPECT_EQ(stale.status, 1);
  EXPECT_THAT(stale.err, ::testing::HasSubstr("neonhold bake yard"));
}

TEST(Scenario, EveryShippedOneRuns) {
  int count = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path("scenarios"))) {
    if (entry.path().extension() != ".toml") continue;
    ++count;
    const ProgramResult result = run_game({"sim", entry.path().string(), "--quiet"});
    EXPECT_EQ(result.status, 0) << result.err;
  }
  EXPECT_GT(count, 0);
}

}  // namespace
}  // namespace neonhold::testing
