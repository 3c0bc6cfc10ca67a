#include "bastion/scenes.hpp"

namespace neonhold::testing {
namespace {

TEST(Rigs, ASecondSwapWithinASecondIsIgnored) {
  Play play(bastion(3) + tap(0.5, "swap") + tap(1.4, "swap") + tap(1.5, "swap") + input(2, "swap = true"), flat());
  EXPECT_EQ(rig_name(play.until(1.45).player()), "blade");
  EXPECT_EQ(play.player().feet.x, 5);
  EXPECT_THAT(ticks_of(play.to_end(), EventKind::swap), ElementsAre(61, 181));
  EXPECT_EQ(rig_name(play.player()), "gunner");
}

TEST(Rigs, AFrozenOneHangsInMidAirWithItsWeaponAndGoesOnWithNoJolt) {
  for (const bool hands : {false, true}) {
    const std::string start = bastion(4) + blade(hands ? "hands = true" : "") +
                              (hands ? holding("sword", {0.3F, 1.3F, -0.4F}) : "") + input(0, "move = [0, 1]") +
                              tap(0.5, "jump");
    const auto sword = [&](Play& play) {
      return hands ? prop(play.view(), play.id("held")) : prop_of_kind(play.view(), "sword");
    };
    Play plain(start, flat());
    Play swapped(start + tap(0.75, "swap") + tap(2.75, "swap"), flat());
    const Vec3 feet = swapped.until(0.75).player().feet;
    const Pose held = sword(swapped).pose;
    ASSERT_GT(feet.y, 1);
    EXPECT_EQ(swapped.until(2.7).view().bastion->other.player.feet, feet);
    EXPECT_EQ(sword(swapped).pose.position, held.position);
    EXPECT_EQ(sword(swapped).pose.rotation, held.rotation);
    for (Tick tick = 1; tick <= 100; ++tick) {
      plain.until(0.75 + to_seconds(tick));
      swapped.until(2.75 + to_seconds(tick));
      ASSERT_EQ(swapped.player().feet, plain.player().feet) << tick;
      ASSERT_LT(glm::distance(sword(swapped).pose * kForward, sword(plain).pose * kForward), 0.002F)
          << hands << " " << tick;
    }
  }
}

TEST(Rigs, AFrozenOneIsNeitherHurtNorSeenNorInTheWay) {
  Play play(bastion(8) + player("at = [-40, 0, 40]") + spawn("suit", {5, kStanding, -0.9F}, "id = 'a'") +
                spawn("tick", {5, 0.4F, 1}) + spawn("enemy_shot", {5, 1, -3}, "velocity = [0, 0, 22]"),
            flat());
  const View view = play.to_end().view();
  EXPECT_EQ(view.bastion->other.player.health, 100);
  EXPECT_EQ(view.bastion->other.player.feet, Vec3(5, view.bastion->other.player.feet.y, 0));
  EXPECT_LT(view.bastion->crystal, 1000);
}

TEST(Rigs, OneThatDiesHandsOverAndIsBackAtItsMarkerAfterFiveSeconds) {
  Play play(
      bastion(20) + player("at = [-30, 0, 0]") + spawn("giant", {-30, 3.1F, -3}) + tap(7, "swap") + tap(12, "swap"),
      flat());
  play.until(11.9);
  const Tick death = play.all(EventKind::death).at(0).tick;
  ASSERT_LT(death, to_ticks(6));
  EXPECT_THAT(ticks_of(play, EventKind::swap), ElementsAre(death));
  EXPECT_THAT(ticks_of(play, EventKind::respawn), ElementsAre(death + 600));
  const View view = play.until(12.6).view();
  EXPECT_EQ(rig_name(view.player), "gunner");
  EXPECT_EQ(view.player.health, 100);
  EXPECT_LT(glm::length(view.player.feet), 0.05F);
  EXPECT_THAT(holders(view, prop_of_kind(view, "laser").id), ElementsAre(Holder::Kind::right));
  EXPECT_LT(glm::distance(prop_of_kind(view, "laser").pose.position, view.player.eye), 0.7F);
}

TEST(Rigs, TheRoundIsLostWhenBothAreDown) {
  Play play(bastion(20) + spawn("giant", {2.5F, 3.1F, -2.5F}, "count = 3\nspread = 3"), flat());
  EXPECT_EQ(play.to_end().view().outcome, Outcome::lost);
  EXPECT_THAT(play.all(EventKind::death), SizeIs(2));
  EXPECT_GT(play.view().bastion->crystal, 0);
}

TEST(Rigs, TheyWalkAtFourAndAHalfAndGainNothingByStrafing) {
  EXPECT_NEAR(speed(Play(bastion(2) + input(0, "move = [0, 1]"), flat()).to_end().player()), 4.5F, 0.001F);
  for (const std::string jump : {"true", "false"}) {
    Play play(bastion(6) + input(0, "move = [0, 1]") + input(1, "yaw = 0\nmove = [1, 0]\njump = " + jump) +
                  input(6, "yaw = -900"),
              flat());
    EXPECT_LT(play.to_end().most(level_speed), 4.501F);
  }
}

TEST(Rigs, TwoPlayersEachHaveOneAndCannotSwap) {
  Scenario scenario = parse_scenario(bastion(1) + player("hands = true"), shipped_content());
  scenario.setup.two_players = true;
  Game game(shipped_content(), flat(), scenario.setup);
  Command first = *scenario.setup.player.hands;
  Command second;
  first.set(Button::swap, true);
  first.set_move({0, 1});
  second.set_move({1, 0});
  for (int tick = 0; tick < 120; ++tick) game.step(first, second);
  View one;
  View two;
  game.peek(one);
  game.peek(two, Seat::second);
  EXPECT_EQ(rig_name(one.player) + " " + rig_name(two.player), "gunner blade");
  EXPECT_TRUE(one.player.tracked && !two.player.tracked && !one.bastion->other.frozen);
  EXPECT_LT(one.player.feet.z, -3.5F);
  EXPECT_GT(two.player.feet.x, 8.5F);
  EXPECT_THAT(holders(two, prop_of_kind(two, "sword").id), ElementsAre(Holder::Kind::right));
}

TEST(Rigs, TheCrystalAndEnemiesAreSolid) {
  EXPECT_NEAR(Play(bastion(6) + input(0, "move = [0, -1]"), flat()).to_end().player().feet.z, 20 - 0.9F - 0.4F, 0.03F);
  EXPECT_NEAR(Play(bastion(2) + dummy("a", "suit", {0, kStanding, -3}) + input(0, "move = [0, 1]"), flat())
                  .to_end()
                  .player()
                  .feet.z,
              -3 + 0.33F + 0.4F, 0.03F);
}

}  // namespace
}  // namespace neonhold::testing
