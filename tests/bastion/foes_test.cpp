#include "bastion/scenes.hpp"

namespace neonhold::testing {
namespace {

std::string shot_at(float height, float distance) {
  return input(0, "pitch = " + number(atan2_degrees(height - 1.65F, distance))) + tap(0.2, "fire");
}

std::string suit(Vec3 feet, const std::string& more = "") {
  return spawn("suit", feet + kUp * kStanding, "id = 'a'\n" + more);
}

Event only_damage(const std::string& scene) {
  Play play(bastion(1) + scene, flat());
  EXPECT_THAT(play.to_end().all(EventKind::damage), SizeIs(1));
  return play.all(EventKind::damage).at(0);
}

TEST(Foes, AHeadTakesExactlyTwiceTheBodysDamage) {
  const std::string target = dummy("a", "suit", {0, kStanding, -10});
  for (const float height : {0.3F, 1.1F, 1.72F}) {
    const Event damage = only_damage(target + shot_at(height, 10));
    EXPECT_EQ(damage.head, height > 1.5F);
    EXPECT_EQ(damage.amount, damage.head ? 40 : 20);
  }
}

TEST(Foes, AGiantsBodyTakesATenthAndNoCutReachesItsHead) {
  const std::string giant = dummy("a", "giant", {0, 3.1F, -10});
  EXPECT_FLOAT_EQ(only_damage(giant + shot_at(3, 10)).amount, 2);
  EXPECT_EQ(only_damage(giant + shot_at(5.6F, 10)).amount, 40);
  for (const std::string pitch : {"0", "30", "60", "85"}) {
    Play play(bastion(6) + blade() + dummy("a", "giant", {0, 3.1F, -1.5F}) +
                  input(0, "jump = true\nalt = true\npitch = " + pitch),
              flat());
    EXPECT_EQ(std::ranges::count(play.to_end().events, true, &Event::head), 0);
  }
}

TEST(Foes, EachWalksAtItsSpeedAndGoldIsTougherAndFaster) {
  const std::map<std::string, std::array<float, 3>> table{
      {"orb", {60, 3, 10}}, {"suit", {100, 3.5F, 15}}, {"giant", {600, 2, 50}}, {"duelist", {120, 4, 20}}};
  for (const auto& [kind, values] : table) {
    for (const bool gold : {false, true}) {
      const float ride = shipped_content().enemies[shipped_content().enemies.get(kind)].foe->ride();
      Play play(bastion(9) + player("at = [90, 0, 0]") +
                    spawn(kind, {-12, ride, 20}, gold ? "id = 'a'\nvariant = 'gold'" : "id = 'a'"),
                flat());
      const EnemyView enemy = *play.until(1.5).enemy("a");
      EXPECT_EQ(enemy.health, values[0] * (gold ? 2 : 1)) << kind;
      EXPECT_NEAR(enemy.velocity.x, values[1] * (gold ? 1.3F : 1), 0.02F) << kind;
      EXPECT_NEAR(enemy.position.y, ride, 0.02F) << kind;
      const Event blow = play.to_end().all(EventKind::crystal_hurt).at(0);
      EXPECT_EQ(blow.amount, values[2]) << kind;
      EXPECT_GE(blow.tick - play.all(EventKind::warn).at(0).tick, to_ticks(0.6)) << kind;
    }
  }
}

TEST(Foes, ABlindOneWalksPastThePlayerToTheCrystal) {
  for (const std::string kind : {"orb", "suit", "giant", "duelist"}) {
    Play play(bastion(18) + spawn(kind, {0, kind == "giant" ? 3.1F : 1.3F, -6}, "variant = 'blind'"), flat());
    EXPECT_EQ(play.to_end().damage_to("player"), 0) << kind;
    EXPECT_LT(glm::length(play.player().feet), 0.05F) << kind;
    EXPECT_LT(play.view().bastion->crystal, 1000) << kind;
  }
}

TEST(Foes, ASightedOneChasesButDoesNotSeeThroughAWall) {
  const std::string scene = bastion(9) + suit({-8, 0, -4});
  Play open(scene, flat());
  EXPECT_EQ(foe(open.until(1), "a").state, EnemyState::chase);
  EXPECT_GT(open.to_end().damage_to("player"), 0);
  Play walled(scene + box({-2, 2, 5}, {0.2F, 4, 24}) + box({3, 2, 3}, {10, 4, 0.2F}));
  while (!walled.run.done()) {
    walled.step();
    ASSERT_NE(foe(walled, "a").state, EnemyState::chase);
  }
  EXPECT_LT(walled.view().bastion->crystal, 1000);
}

TEST(Foes, OneThatHasSeenThePlayerFindsAWayRound) {
  Play play(bastion(8) + suit({0, 0, -6}, "turn = [0, 180, 0]") + box({0, 0.6F, -3}, {9, 1.2F, 0.4F}));
  EXPECT_GT(play.to_end().damage_to("player"), 0);
}

TEST(Foes, ItGoesBackToTheCrystalWhenThePlayerIsGoneOrOutOfReach) {
  const std::string chasing = suit({0, 0, -6}, "turn = [0, 180, 0]");
  Play perched(bastion(16) + player("at = [0, 4, 0]") + box({0, 2, 0}, {1, 4, 1}) + chasing);
  EXPECT_EQ(foe(perched.until(2.5), "a").state, EnemyState::chase);
  EXPECT_EQ(foe(perched.until(3.6), "a").state, EnemyState::advance);
  EXPECT_LT(perched.to_end().view().bastion->crystal, 1000);

  Play swapped(bastion(2) + player("at = [-60, 0, 0]") + suit({-60, 0, -9}, "turn = [0, 180, 0]") + tap(1, "swap"),
               flat());
  EXPECT_EQ(foe(swapped.until(1), "a").state, EnemyState::chase);
  EXPECT_EQ(foe(swapped.until(1.1), "a").state, EnemyState::advance);
}

TEST(Foes, ABladeInTheWayOfABlowParriesIt) {
  const auto duel = [](Vec3 at, Vec3 turn) {
    auto play = std::make_unique<Play>(
        bastion(1.3) + blade("hands = true") + suit({0, 0, -1.5F}, "turn = [0, 180, 0]") + holding("sword", at, turn),
        flat());
    play->to_end();
    return play;
  };
  const auto parried = duel({0.3F, 1.35F, -0.5F}, {0, 90, 0});
  EXPECT_EQ(parried->damage_to("player"), 0);
  EXPECT_THAT(parried->all(EventKind::block), SizeIs(1));
  EXPECT_THAT(parried->all(EventKind::stagger), SizeIs(1));
  EXPECT_EQ(duel({0.6F, 1.2F, -0.2F}, {0, -90, 0})->damage_to("player"), 15);
  EXPECT_EQ(
      Play(bastion(1.3) + blade() + suit({0, 0, -1.5F}, "turn = [0, 180, 0]"), flat()).to_end().damage_to("player"),
      15);
}

TEST(Foes, ASuitDiesOnceFallsAsARagdollAndIsThenGone) {
  Play play(bastion(6) + dummy("a", "suit", {0, kStanding, -5}, "health = 10") + input(0, "fire = true"), flat());
  const FoeView corpse = foe(play.until(3), "a");
  EXPECT_EQ(corpse.state, EnemyState::dead);
  const Model& model = shipped_content().models[shipped_content().enemies[corpse.def].model];
  ASSERT_EQ(corpse.limbs.size(), model.parts.size());
  for (std::size_t part = 1; part < model.parts.size(); ++part) {
    const Vec3 joint = corpse.limbs[part] * model.parts[part].pivot;
    EXPECT_LT(glm::distance(joint, corpse.limbs[model.parts[part].parent] * model.parts[part].pivot), 0.03F);
    EXPECT_THAT(joint.y, ::testing::AllOf(::testing::Gt(-0.05F), ::testing::Lt(0.75F)));
  }
  EXPECT_THAT(play.to_end().view().foes, IsEmpty());
  EXPECT_THAT(play.all(EventKind::kill), SizeIs(1));
  EXPECT_EQ(play.view().stats.damage_dealt, 10);
}

TEST(Foes, ASuitCanBeGrabbedAndShoved) {
  const Vec3 chest{0, 1.2F, -0.6F};
  Play play(bastion(2) + player("hands = true") + suit({0, 0, -1.05F}, "turn = [0, 180, 0]") + hand(0, chest) +
                hand(0.4, chest) + hand(1.4, chest + Vec3(0.9F, 0, 0)),
            flat());
  play.to_end();
  EXPECT_THAT(holders(play.view(), play.id("a")), ElementsAre(Holder::Kind::right));
  EXPECT_GT(play.enemy("a")->position.x, 0.5F);
  EXPECT_EQ(play.damage_to("player"), 0);
}

TEST(Foes, SwarmsWeaponsHurtThemToo) {
  for (const std::string weapon : {"katana", "pistol", "shotgun", "launcher"}) {
    Play play(seconds(1) + player("invulnerable = true\nweapon = '" + weapon + "'") +
                  dummy("a", "suit", {0, kStanding, -2}) + tap(0, "fire"),
              flat());
    EXPECT_GT(play.to_end().damage_to("a"), 20) << weapon;
  }
  Play pulse(
      seconds(2) + player("emp_charges = 1") + dummy("a", "suit", {0, kStanding, -9}, "health = 999") + tap(0, "emp"),
      flat());
  EXPECT_EQ(pulse.to_end().damage_to("a"), 150);
}

TEST(Foes, OneDrivenIntoACliffStaysAboveGround) {
  const auto highlands = level_of("arena = 'highlands'");
  for (int heading = 0; heading < 360; heading += 45) {
    const Vec3 way = rotation_about(kUp, static_cast<float>(heading)) * kForward;
    const Vec3 at = way * 45.0F + kUp * (*highlands->scenery.floor_height(way * 45.0F) + 1.5F);
    Play play(bastion(2, "arena = 'highlands'") +
                  spawn("suit", at, "id = 'a'\nvelocity = " + text(way * 60.0F - kUp * 40.0F)),
              highlands);
    while (!play.run.done()) {
      play.step();
      const Vec3 centre = play.enemy("a")->position;
      ASSERT_GT(centre.y, highlands->scenery.floor_height(centre).value()) << heading;
    }
  }
}

}  // namespace
}  // namespace neonhold::testing
