#include "highlands.hpp"

#include "nav/flow_field.hpp"

namespace neonhold::testing {
namespace {

constexpr float kTerrace = 16;  // m
constexpr float kCourt = 10.02F;

/// The ground's nodes along the shortest way, as enemies take it. Empty if there is none.
std::vector<Vec3> route(const Level& arena, Vec3 from, Vec3 to) {
  const Ground& ground = arena.navigation.ground;
  const Node goal = ground.nearest(to, 1);
  FlowField field(ground.graph(), ground.graph().size());
  field.advance({goal, kNoNode}, static_cast<int>(ground.graph().size()));
  std::vector<Vec3> points;
  for (Node node = ground.nearest(from, 1); node != goal;) {
    const auto step = node == kNoNode ? kDirections.end() : std::ranges::find(kDirections, field.way(node, 1));
    if (step == kDirections.end()) return {};
    points.push_back(ground.centre(node));
    node = ground.graph().link(node, static_cast<int>(step - kDirections.begin()));
  }
  return points;
}

bool fits_a_giant(const Scenery& scenery, Vec3 feet) {
  const Vec3 knee = feet + kUp * 0.7F;
  const auto walled = [&](Vec3 side) { return scenery.blocks(knee, knee + side * 2.5F); };
  return scenery.overlaps({knee, 7, 2.5F}).empty() && !walled(kRight) && !walled(-kRight) && !walled(kForward) &&
         !walled(-kForward);
}

TEST(Strongholds, EachGateHasAShortWideOpenWayToTheCrystal) {
  for (const auto& arena : {highlands(), level_of("arena = 'crossroads'")}) {
    const Stronghold& hold = arena->arena.stronghold.value();
    for (const char* name : {"north", "east", "west"}) {
      const auto gate = std::ranges::find(hold.gates, name, &Marker::name);
      ASSERT_NE(gate, hold.gates.end());
      const std::vector<Vec3> points = route(*arena, gate->at, hold.crystal);
      ASSERT_FALSE(points.empty()) << name;
      EXPECT_NEAR(points[0].y, gate->at.y, 0.1) << name;
      float metres = 0;
      for (const auto [one, next] : points | std::views::pairwise) metres += glm::distance(one, next);
      EXPECT_LT(metres / 4.5F, 15) << name;
      for (const Vec3 point : points) ASSERT_TRUE(fits_a_giant(arena->scenery, point)) << name << text(point);
    }
  }
}

TEST(Highlands, EachGateIsWalkedFromInUnderFifteenSecondsAndSeenFromTheTerrace) {
  for (const Marker& gate : highlands()->arena.stronghold->gates) {
    const std::string walk = input(0, "move = [0, " + number(4.5 / 7) + "]\nyaw = " + number(gate.yaw));
    Play play = on_highlands(15, player("at = " + text(gate.at + kUp * 0.01F)) + walk);
    while (!play.run.done() && glm::length(level(play.player().feet)) > 0.5F) play.step();
    RecordProperty(gate.name, number(to_seconds(play.run.game().tick())));
    EXPECT_FALSE(play.run.done()) << gate.name;
    EXPECT_EQ(play.most(airborne), 0) << gate.name;
    EXPECT_FALSE(highlands()->scenery.blocks({0, kTerrace + 1.65F, 18.8F}, gate.at + kUp * 4.0F)) << gate.name;
  }
}

TEST(Highlands, SevenMetresRoundTheCrystalAreLevelAndOpen) {
  Random random(1);
  for (int i = 0; i < 500; ++i) {
    const auto hit = highlands()->scenery.cast_ray(random.in_disc() * 7.0F + kUp * 60.0F, kUp * -60.0F);
    EXPECT_NEAR(hit.value().point.y, highlands()->arena.stronghold->crystal.y, 0.03);
  }
}

TEST(Highlands, TheStaircaseIsWalkedUpAndDownAtEverySpeedWithoutLeavingTheGround) {
  const std::array<std::string, 3> bodies{"[player]\n", "mode = 'bastion'\n[player]\nrig = 'gunner'\n",
                                          "mode = 'bastion'\n[player]\nrig = 'blade'\n"};
  for (const std::string pace :
       {"move = [0, 0.2]", "move = [0, 0.4]", "move = [0, 0.64]", "move = [0, 0.8]", "move = [0, 1]",
        "move = [0, 1]\nsprint = true", "move = [0, 1]\ncrouch = true", "move = [0.1, 1]\nsprint = true"}) {
    for (const auto [body, up] : std::views::cartesian_product(bodies, std::array{true, false})) {
      const Vec3 start = up ? Vec3(0, kCourt, 8) : Vec3(0, kTerrace, 22);
      Play play = on_highlands(25, body + "at = " + text(start) + "\n" + input(0, pace + (up ? "\nyaw = 180" : "")));
      while (!play.run.done() && (up ? play.player().feet.z < 22 : play.player().feet.z > 8)) play.step();
      EXPECT_FALSE(play.run.done()) << pace;
      EXPECT_NEAR(play.player().feet.y, up ? kTerrace : kCourt, 0.02) << pace;
      EXPECT_EQ(play.most(airborne), 0) << pace;
    }
  }
}

TEST(Highlands, TheWallIsClimbedToTheTopOfTheTower) {
  Play play = on_highlands(8, "mode = 'bastion'\n" + player("at = [0, 16, 24]") + input(0, "yaw = 180") +
                                  input(0.3, "grab = true") + input(0.4, "grab = false\nmove = [0, 1]") +
                                  input(5.5, "move = [0, 0]"));
  EXPECT_NEAR(play.to_end().player().feet.y, 24, 0.05);
  EXPECT_TRUE(play.player().grounded);
}

TEST(Highlands, AGiantWalksFromEachGateToTheCrystal) {
  for (const Marker& gate : highlands()->arena.stronghold->gates) {
    Play play = on_highlands(30, "mode = 'bastion'\n" + player("at = [0, 24, 28]") +
                                     spawn("giant", gate.at + kUp * 3.2F, "variant = 'blind'\nid = 'giant'"));
    EXPECT_LT(glm::length(level(play.to_end().enemy("giant").value().position)), 6) << gate.name;
  }
}

TEST(Highlands, EnemiesFindTheTerraceAndTheLakeBed) {
  EXPECT_FALSE(route(*highlands(), {0, kTerrace, 22}, {0, kCourt, 0}).empty());
  EXPECT_FALSE(route(*highlands(), {28, 0.8F, -27}, {0, kCourt, 0}).empty());
}

TEST(Highlands, TheLakeIsSwumAndWalkedOutOf) {
  Play afloat = on_highlands(5, player("at = [28, 6, -27]"));
  EXPECT_GT(above_ground(afloat.to_end().player().feet), 2);
  EXPECT_FALSE(afloat.player().grounded);
  for (const Vec3 from : {Vec3(28, 4, -27), Vec3(31, 4, 20)}) {
    int ways_out = 0;  // Of twelve. Others end at the cliff or at a crystal, or run along the river.
    for (int yaw = 0; yaw < 360; yaw += 30) {
      Play play = on_highlands(12, player("at = " + text(from)) + input(0, "move = [0, 1]\nyaw = " + number(yaw)));
      const auto footing = [](const PlayerView& seen) { return seen.grounded ? seen.feet.y : 0; };
      ways_out += play.to_end().most(footing) > 5.3 ? 1 : 0;
    }
    EXPECT_GE(ways_out, 7) << text(from);
  }
}

TEST(Highlands, NoSideOfTheWaterShows) {
  const Box& lake = highlands()->water.at(0);
  const Terrain& land = highlands_terrain();
  for (int corner = 0; corner < std::ssize(land.heights); ++corner) {
    const Vec3 point = land.corner(corner % (land.cells + 1), corner / (land.cells + 1));
    const Vec3 inside = lake.size / 2.0F - glm::abs(point - lake.pose.position);
    ASSERT_TRUE(inside.y < 0 || std::min(inside.x, inside.z) >= land.cell) << text(point);
  }
}

// Along the terrain's edges one can always go down, and up beside a walkable facet or by less than a jump.
TEST(Highlands, TheCourtCanBeReachedFromEveryCornerOfTheTerrain) {
  const Terrain& land = highlands_terrain();
  const auto index = [&](Vec3 corner) {
    const glm::ivec3 at((corner + land.size() / 2) / land.cell);
    return at.z * (land.cells + 1) + at.x;
  };
  std::vector<std::vector<int>> reached_from(land.heights.size());
  for (int i = 0; i < land.triangle_count(); ++i) {
    const Triangle facet = land.triangle(i);
    for (const auto [from, to] : std::views::cartesian_product(facet, facet)) {
      if (to.y < from.y + 1 || normal_of(facet).y > 0.72F) reached_from[index(to)].push_back(index(from));
    }
  }
  std::vector<int> free{index(Vec3(0))};
  for (std::size_t i = 0; i < free.size(); ++i) free.append_range(std::exchange(reached_from[free[i]], {}));
  for (int corner = 0; corner < std::ssize(land.heights); ++corner) {
    EXPECT_TRUE(reached_from[corner].empty())
        << text(land.corner(corner % (land.cells + 1), corner / (land.cells + 1)));
  }
}

TEST(Highlands, TheHordeReachesAPlayerWhereverTheyStand) {
  for (const Vec3 feet :
       {Vec3(0, kCourt, 0), Vec3(6, kTerrace, 21), Vec3(2, 24, 27), Vec3(53, 10, 0), Vec3(0, 8, 42)}) {
    for (const std::string kind : {"tetra", "tick", "soldier"}) {
      Play play = on_highlands(45, player("at = " + text(feet)) + spawn(kind, {0, 14, -52}, "count = 4\nspread = 2"));
      while (!play.run.done() && play.all(EventKind::hurt).empty()) play.until(to_seconds(play.run.game().tick()) + 1);
      EXPECT_GT(play.damage_to("player"), 0) << kind << text(feet);
    }
  }
}

TEST(Highlands, TheBotClearsSwarmWavesAndNoEnemyIsLostInTheLand) {
  Play play = on_highlands(150, "wave = 1\n" + player("bot = true\ninvulnerable = true"));
  for (int second = 1; second <= 150; ++second) {
    for (const EnemyView& enemy : play.until(second).view().enemies) {
      ASSERT_GT(above_ground(enemy.position), 0) << text(enemy.position);
    }
  }
  EXPECT_GE(play.all(EventKind::wave_end).size(), 3);
  const auto lost = [](const Event& kill) {
    return kill.cause.kind == CauseKind::stranded || kill.cause.kind == CauseKind::fall;
  };
  EXPECT_EQ(std::ranges::count_if(play.all(EventKind::kill), lost), 0);
}

}  // namespace
}  // namespace neonhold::testing
