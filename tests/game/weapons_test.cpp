#include "support/play.hpp"

namespace neonhold::testing {
namespace {

constexpr float kEye = 1.65F;

std::string holding(const std::string& weapon) { return player("weapon = '" + weapon + "'"); }
std::string one_shot(double time = 0) { return input(time, "fire = true") + input(time + 0.01, "fire = false"); }

struct Gun {
  const char* name;
  float damage;
  Tick interval;
  std::size_t pool;
  float refill;
};

class Guns : public ::testing::TestWithParam<Gun> {};

TEST_P(Guns, FireAtTheirRateUntilDryAndRefillAfterThreeSecondsWhilePutAway) {
  const Gun gun = GetParam();
  const double dry = to_seconds(gun.interval * static_cast<Tick>(gun.pool - 1) + 1);
  Play play(seconds(30) + player("invulnerable = true\nweapon = '" + std::string(gun.name) + "'") +
            input(0, "fire = true") + input(dry + 2, "fire = false\nweapon = 'katana'"));
  const std::vector<Event> shots = play.until(dry + 3).all(EventKind::fire);
  ASSERT_EQ(shots.size(), gun.pool);
  for (std::size_t i = 0; i < shots.size(); ++i) EXPECT_EQ(shots[i].tick, 1 + static_cast<Tick>(i) * gun.interval);
  EXPECT_EQ(play.pool(gun.name), 0);
  EXPECT_NEAR(play.until(dry + 4).pool(gun.name), gun.refill, 0.001);
  EXPECT_EQ(play.to_end().pool(gun.name), gun.pool);
}

TEST_P(Guns, DealTheirDamageEvenAtArmsLength) {
  const Gun gun = GetParam();
  for (const float distance : {0.9F, 3.0F}) {
    Play play(seconds(0.5) + holding(gun.name) + dummy("a", "soldier", {0, kEye, -distance}, "health = 1000") +
              one_shot());
    EXPECT_EQ(play.to_end().damage_to("a"), gun.damage);
  }
}

TEST_P(Guns, NeverPassThroughAThinWall) {
  Play play(seconds(3) + holding(GetParam().name) + box({0, 20, -9}, {60, 40, 0.01}) +
            dummy("a", "soldier", {0, kEye, -10}) + input(0, "fire = true"));
  EXPECT_EQ(play.to_end().damage_to("a"), 0);
  EXPECT_FALSE(play.all(EventKind::impact).empty());
}

INSTANTIATE_TEST_SUITE_P(, Guns,
                         ::testing::Values(Gun{"pistol", 25, 30, 12, 3}, Gun{"smg", 10, 10, 40, 8},
                                           Gun{"shotgun", 90, 100, 6, 1}, Gun{"launcher", 150, 120, 3, 0.25F}),
                         [](const auto& gun) { return gun.param.name; });

TEST(Weapons, ABulletFliesDownTheCrosshairAt120AndHitsTheFirstInLine) {
  const Vec3 far = Vec3(0, kEye, 0) + rotation_from_turn({10, 70, 0}) * kForward * 60.0F;
  const Vec3 behind = Vec3(0, kEye, 0) + rotation_from_turn({10, 70, 0}) * kForward * 60.3F;
  Play play(seconds(1) + dummy("behind", "tetra", behind) + dummy("a", "tetra", far) +
            input(0, "pitch = 10\nyaw = 70") + one_shot());
  ASSERT_EQ(play.to_end().all(EventKind::kill).size(), 1U);
  EXPECT_EQ(play.all(EventKind::kill)[0].id, play.id("a"));
  EXPECT_EQ(play.all(EventKind::kill)[0].tick, 60);
}

TEST(Weapons, TheSmgsSpreadGrowsAndRecovers) {
  Play play(seconds(4) + holding("smg") + input(0, "fire = true") + input(2, "fire = false"));
  const float early = play.until(0.3).player().spread;
  EXPECT_GT(play.until(2).player().spread, 3 * early);
  EXPECT_EQ(play.to_end().player().spread, 0);
}

TEST(Weapons, SwitchingTakesItsTimeAndResetsNoCooldown) {
  Play draw(seconds(1) + input(0.5, "weapon = 'smg'\nfire = true"));
  EXPECT_EQ(draw.to_end().all(EventKind::fire).at(0).tick, 61 + 18);
  Play back(seconds(1) + holding("shotgun") + one_shot() + input(0.05, "weapon = 'smg'") +
            input(0.1, "weapon = 'shotgun'\nfire = true"));
  EXPECT_EQ(back.to_end().all(EventKind::fire).at(1).tick, 101);
}

TEST(Weapons, PelletsOnADyingEnemyGiveOneKillAndNoOverkill) {
  for (const auto& [kind, health, points] : {std::tuple{"tetra", 20, 50}, {"tick", 40, 100}}) {
    Play play(seconds(1) + holding("shotgun") + dummy("a", kind, {0, kEye, -2}) + one_shot());
    EXPECT_EQ(play.to_end().all(EventKind::kill).size(), 1U);
    EXPECT_EQ(play.view().stats.damage_dealt, health);
    EXPECT_EQ(play.view().score.total, points + 10 * health + 10);
  }
}

TEST(Weapons, TheKatanaHitsAllInItsArcThatSceneryDoesNotHide) {
  Play play(seconds(0.3) + holding("katana") + box({-0.8, 2, -0.8}, {1.3, 4, 0.1}, {0, 45, 0}) +
            dummy("ahead", "soldier", {0.3, 1, -2.3}) + dummy("aside", "soldier", {1.5, 1, -1.5}) +
            dummy("low", "tick", {0.3, 0.45, -1}) + dummy("hidden", "tetra", {-1.4, kEye, -1.4}) +
            dummy("far", "soldier", {0.3, kEye, -3.5}) + dummy("behind", "soldier", {0, 1, 1.5}) + one_shot());
  play.to_end();
  for (const auto* hit : {"ahead", "aside"}) EXPECT_EQ(play.damage_to(hit), 60) << hit;
  EXPECT_EQ(play.damage_to("low"), 40);
  for (const auto* missed : {"hidden", "far", "behind"}) EXPECT_EQ(play.damage_to(missed), 0) << missed;
}

TEST(Weapons, TheKatanaSwingsForEver) {
  EXPECT_EQ(Play(seconds(10) + holding("katana") + input(0, "fire = true")).to_end().all(EventKind::fire).size(), 25U);
}

TEST(Guard, TurnsBackAThousandShotsAtEverySpeedAndPhaseJustAfterASwitch) {
  Random random(3);
  std::string shots;
  for (int i = 0; i < 1000; ++i) {
    const float speed = 2 * std::pow(2000.0F, random.unit());
    const Vec3 from =
        rotation_about(kForward, random.between(0, 360)) * rotation_about(kUp, random.between(0, 59)) * kForward;
    const Vec3 aim = Vec3(0, 1.2, 0) + random.in_ball() * 0.3F;
    const Vec3 start = aim + from * random.between(0.6F, 1 + speed / 100);
    shots +=
        spawn("enemy_shot", start + kUp * 50.0F,
              "velocity = " + text(-from * speed) + "\nt = " + number(0.1 + (i % 4 == 0 ? 0 : random.between(0, 2))));
  }
  Play play(seconds(3) + player("at = [0, 50, 0]") + box({0, 49.95, 0.2}, {0.5, 0.1, 0.5}) + shots +
            input(0.1, "weapon = 'katana'\nalt = true"));
  EXPECT_EQ(play.to_end().all(EventKind::deflect).size(), 1000U);
  EXPECT_EQ(play.damage_to("player"), 0);
}

TEST(Guard, CoversSixtyDegreesForThreeSeconds) {
  const auto damage = [](float degrees, double time) {
    const Vec3 from = rotation_about(kUp, degrees) * kForward;
    return Play(seconds(time + 0.5) + holding("katana") + input(0, "alt = true") +
                spawn("enemy_shot", kUp + from * 2.0F, "velocity = " + text(-from * 22.0F) + "\nt = " + number(time)))
        .to_end()
        .damage_to("player");
  };
  EXPECT_EQ(damage(59, 2.9), 0);
  EXPECT_EQ(damage(62, 0), 8);
  EXPECT_EQ(damage(0, 3), 8);
}

TEST(Guard, RefillsWhileItsButtonIsStillHeld) {
  Play play(seconds(8) + holding("katana") + input(0, "alt = true"));
  EXPECT_NEAR(play.to_end().pool("katana"), 2, 0.02);
}

TEST(Guard, RisesOnASwitchIfItsButtonIsAlreadyHeld) {
  EXPECT_TRUE(
      Play(seconds(1) + input(0, "alt = true") + input(0.5, "weapon = 'katana'")).until(0.51).player().guarding);
}

TEST(Weapons, AnEnemyShotArrivesFromAnyDistance) {
  Play play(seconds(9) + spawn("enemy_shot", {0, 1.2, -180}, "velocity = [0, 0, 22]"));
  EXPECT_EQ(play.to_end().damage_to("player"), 8);
}

TEST(Guard, SendsAShotBackAtItsStrafingShooterForFifty) {
  Play play(seconds(3) + holding("katana") + spawn("soldier", {0, 0.7, -22}, "id = 'a'\nhealth = 1000") +
            input(0, "alt = true"));
  const std::size_t deflections = play.to_end().until(3.3).all(EventKind::deflect).size();
  EXPECT_GE(deflections, 2U);
  EXPECT_EQ(play.damage_to("a"), 50 * deflections);
}

TEST(Grenade, CarriesThePlayersVelocityAndBurstsAfterTwoSeconds) {
  Play play(seconds(3) + player("weapon = 'launcher'\nat = [0, 80, 0]\nvelocity = [5, 0, 0]") + one_shot());
  const Vec3 velocity = play.until(0.1).view().shots.at(0).velocity;
  EXPECT_NEAR(velocity.x, 5, 0.01);
  EXPECT_NEAR(velocity.z, -30, 0.01);
  EXPECT_EQ(play.to_end().all(EventKind::explode).at(0).tick, 241);
}

TEST(Grenade, BouncesOffAWall) {
  Play play(seconds(1) + holding("launcher") + box({0, 5, -10}, {20, 10, 1}) + one_shot());
  EXPECT_GT(play.until(0.5).view().shots.at(0).velocity.z, 5);
}

/// Seconds to kill them all, firing straight ahead. Infinite if it does not within `limit`.
double time_to_clear(const std::string& weapon, const std::string& targets, double limit,
                     const std::shared_ptr<const Level>& flat) {
  Play play(
      seconds(limit) + player("invulnerable = true\nweapon = '" + weapon + "'") + targets + input(0, "fire = true"),
      flat);
  return play.to_end().view().enemies_left == 0 ? to_seconds(play.all(EventKind::kill).back().tick) : kInfinity;
}

TEST(Weapons, EachIsTheBestForSomething) {
  const std::string tetras = "idle = true\ncount = 12\nspread = ";
  const std::vector<std::pair<std::string, std::string>> jobs{
      {"katana", spawn("tetra", {-1.2, kEye, -1.6}, "idle = true") + spawn("tetra", {1.2, kEye, -1.6}, "idle = true")},
      {"pistol", spawn("tetra", {0, kEye, -45}, "idle = true")},
      {"smg", spawn("soldier", {0, kEye, -22}, "idle = true")},
      {"shotgun", spawn("tick", {0, kEye, -4.5}, "idle = true")},
      {"launcher", spawn("tetra", {0, 0.6, -14}, tetras + "2")}};
  const auto flat = level_of("");
  for (const auto& [best, targets] : jobs) {
    const double fastest = time_to_clear(best, targets, 4, flat);
    for (const std::string& other : std::views::keys(jobs)) {
      if (other == best) continue;
      EXPECT_LT(fastest, time_to_clear(other, targets, 4, flat)) << best << " against " << other;
    }
  }
}

}  // namespace
}  // namespace neonhold::testing
