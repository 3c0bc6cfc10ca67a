#include "bastion/scenes.hpp"

namespace neonhold::testing {
namespace {

using enum Holder::Kind;
constexpr Vec3 kAiming{0.3F, 1.3F, -0.4F};

TEST(HeldWeapons, TheLaserFiresFourASecondAndOverheatsAfterTwelve) {
  Play play(bastion(4.5) + input(0, "fire = true"), flat());
  const std::vector<Tick> shots = ticks_of(play.to_end(), EventKind::fire);
  ASSERT_THAT(shots, SizeIs(12));
  EXPECT_EQ(shots.back() - shots.front(), 11 * 30);
  EXPECT_THAT(Play(bastion(5) + input(0, "fire = true"), flat()).to_end().all(EventKind::fire), SizeIs(14));
}

TEST(HeldWeapons, OnAScreenAShotFliesDownTheCrosshairWhateverTheRecoil) {
  Play play(bastion(2) + box({0, 5, -50}, {90, 40, 1}) + input(0, "yaw = 20\npitch = 7\nfire = true"));
  ASSERT_GE(play.to_end().all(EventKind::impact).size(), 6);
  for (const Event& impact : play.all(EventKind::impact)) {
    EXPECT_LT(glm::distance(glm::normalize(impact.at - play.player().eye), rotation_from_turn({7, 20, 0}) * kForward),
              1e-4F);
  }
}

TEST(HeldWeapons, InAHandAShotLeavesTheBarrelAndKicksIt) {
  for (const std::string kind : {"laser", "pistol", "rifle"}) {
    Play play(bastion(1.5) + player("hands = true") + holding(kind, kAiming, {0, -90, 0}) +
                  dummy("a", "suit", {6, kStanding, -0.4F}) + input(0.5, "right = { trigger = 1 }") +
                  input(0.55, "right = { trigger = 0 }"),
              flat());
    float rise = 0;
    while (!play.run.done()) {
      play.step();
      rise = std::max(rise, turn_toward(prop(play.view(), play.id("held")).pose.forward()).x);
    }
    EXPECT_THAT(play.all(EventKind::damage), SizeIs(1)) << kind;
    EXPECT_GT(rise, 4) << kind;
    EXPECT_NEAR(turn_toward(prop(play.view(), play.id("held")).pose.forward()).x, 0, 0.2F) << kind;
    EXPECT_TRUE(std::ranges::any_of(play.all(EventKind::pulse),
                                    [](const Event& pulse) { return pulse.tick > 60 && pulse.amount == 1; }));
  }
}

TEST(HeldWeapons, EachOfSwarmsFiveIsDrawnFromItsHolsterAndReturnsThere) {
  const std::string start = seconds(5) + player("hands = true");
  const View first = Play(start, flat()).view();
  ASSERT_THAT(first.holsters, SizeIs(5));
  for (const HolsterView& holster : first.holsters) {
    const std::string name = shipped_content().weapons.name(holster.weapon);
    const Vec3 at = holster.pose.position;
    Play play(start + hand(0, at) + hand(0.3, at) + hand(0.6, kAiming) + input(0.8, "right = { trigger = 1 }") +
                  input(1, "right = { grip = 0, trigger = 0 }"),
              flat());
    const EntityId id = prop_of_kind(first, name).id;
    EXPECT_THAT(holders(play.until(0.95).view(), id), ElementsAre(right)) << name;
    EXPECT_EQ(play.player().weapon, holster.weapon);
    EXPECT_EQ(play.all(EventKind::fire).empty(), name == "katana") << name;
    EXPECT_THAT(holders(play.until(3.9).view(), id), IsEmpty()) << name;
    EXPECT_THAT(holders(play.until(4.1).view(), id), ElementsAre(socket)) << name;
  }
}

TEST(HeldWeapons, TwoGunsFireEachByItsOwnTrigger) {
  Play play(seconds(1.5) + player("hands = true") + holding("pistol", kAiming) + spawn("smg", {-0.3F, 1.3F, -0.4F}) +
                input(0, "left = { at = [-0.3, 1.3, -0.4], grip = 1 }") + input(0.5, "left = { trigger = 1 }") +
                input(1, "right = { trigger = 1 }"),
            flat());
  std::map<std::string, int> shots;
  for (const Event& shot : play.to_end().all(EventKind::fire)) ++shots[shipped_content().weapons.name(shot.weapon)];
  EXPECT_EQ(shots, (std::map<std::string, int>{{"pistol", 2}, {"smg", 12}}));
}

TEST(HeldWeapons, TheKatanaDeflectsByTouchAlone) {
  for (const float speed : {5.0F, 22.0F, 300.0F}) {
    const std::string shot = spawn("enemy_shot", {0, 1.5F, -4}, "t = 0.5\nvelocity = " + text({0, 0, speed}));
    Play guarded(seconds(1.5) + player("hands = true") + holding("katana", {0, 1, -0.6F}, {90, 0, 0}) + shot, flat());
    Play open(seconds(1.5) + player("hands = true") + holding("katana", {0.6F, 1, -0.6F}, {90, 0, 0}) + shot, flat());
    EXPECT_THAT(guarded.to_end().all(EventKind::deflect), SizeIs(1));
    EXPECT_EQ(guarded.damage_to("player"), 0);
    EXPECT_EQ(open.to_end().damage_to("player"), 8);
  }
}

TEST(HeldWeapons, HolstersFollowTheHeadDownAndRound) {
  const auto holster = [](const std::string& head) {
    return Play(bastion(4) + player("hands = true") + input(0, "head = " + head), flat())
        .to_end()
        .view()
        .holsters.back()
        .pose.position;
  };
  const Vec3 upright = holster("{ at = [0, 1.65, 0] }");
  EXPECT_LT(glm::distance(holster("{ at = [0.2, 1.15, 0] }"), upright + Vec3(0.2F, -0.5F, 0)), 0.001F);
  EXPECT_LT(glm::distance(holster("{ turn = [0, 90, 0] }"), rotation_about(kUp, 90) * upright), 0.001F);
  EXPECT_LT(glm::distance(holster("{ turn = [-70, 40, 0] }"), upright), 0.1F);
}

TEST(ScreenHands, OneKeyTakesWhatIsOutlinedAndDropsIt) {
  Play play(bastion(4) + spawn("hammer", {0, 0.2F, -5}, "id = 'a'") + input(0, "pitch = -17") + tap(1, "grab") +
                tap(3, "grab"),
            flat());
  play.until(0.9);
  EXPECT_EQ(play.view().hands[1].candidate, play.id("a"));
  const EntityId laser = prop_of_kind(play.view(), "laser").id;
  EXPECT_THAT(holders(play.until(2.5).view(), play.id("a")), ElementsAre(right, left));
  EXPECT_THAT(holders(play.view(), laser), ElementsAre(socket));
  EXPECT_THAT(holders(play.to_end().view(), play.id("a")), IsEmpty());
  EXPECT_THAT(holders(play.view(), laser), ElementsAre(right));
}

TEST(ScreenHands, TheRifleFiresTheHammerCutsAndACrateIsThrown) {
  for (const auto& [kind, range, least] : {std::tuple("rifle", 9.0F, 55), {"hammer", 1.3F, 120}, {"crate", 5.0F, 60}}) {
    Play play(bastion(4) + spawn(kind, {0, 0.25F, -2}) +
                  dummy("a", "suit", {0, kStanding, -range}, "t = 2\nhealth = 999") + input(0.8, "pitch = -35") +
                  tap(0.6, "grab") + input(1.5, "pitch = -4") + tap(2.5, "fire"),
              flat());
    EXPECT_GE(play.to_end().damage_to("a"), least) << kind;
  }
}

TEST(ScreenHands, ADroppedWeaponReturnsToItsHolsterAndFireDrawsIt) {
  Play play(bastion(5) + blade() + tap(0.5, "grab") + tap(4, "fire"), flat());
  const EntityId sword = prop_of_kind(play.view(), "sword").id;
  EXPECT_LT(prop(play.until(3).view(), sword).pose.position.y, 0.2F);
  EXPECT_THAT(holders(play.until(3.9).view(), sword), ElementsAre(socket));
  EXPECT_THAT(holders(play.to_end().view(), sword), ElementsAre(right));
}

TEST(ScreenHands, NoWallOrDoorwayTakesTheSwordOrMovesThePlayer) {
  Play play(bastion(8) + blade() + box({-3.5F, 2, -2}, {6, 4, 0.2F}) + box({3.5F, 2, -2}, {6, 4, 0.2F}) +
            box({0, 2, -5}, {9, 4, 0.1F}) + dummy("a", "suit", {0, kStanding, -5.6F}) +
            input(0, "move = [0, 1]\nfire = true") + input(4, "move = [0, 0]"));
  const Vec3 feet = play.until(5).player().feet;
  const View view = play.to_end().view();
  EXPECT_LT(feet.z, -4.5F);
  EXPECT_LT(glm::distance(view.player.feet, feet), 0.001F);
  EXPECT_THAT(holders(view, prop_of_kind(view, "sword").id), ElementsAre(right));
  EXPECT_EQ(play.damage_to("a"), 0);
}

TEST(ScreenHands, TheGrabKeyClimbsAWallOntoItsTop) {
  Play play(bastion(5) + box({0, 2.5F, -3}, {4, 5, 4}) + "kind = 'climbable'\n" + tap(0.3, "grab") +
            input(0.5, "move = [0, 1]") + input(3.8, "move = [0, 0]"));
  EXPECT_TRUE(play.until(2).player().climbing);
  const View view = play.to_end().view();
  EXPECT_TRUE(view.player.grounded && !view.player.climbing);
  EXPECT_NEAR(view.player.feet.y, 5, 0.02F);
  EXPECT_THAT(holders(view, prop_of_kind(view, "laser").id), ElementsAre(right));
}

}  // namespace
}  // namespace neonhold::testing
