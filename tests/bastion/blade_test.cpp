#include "bastion/scenes.hpp"

namespace neonhold::testing {
namespace {

const std::string kHands = blade("hands = true\ninvulnerable = true");
const std::string kSuit = dummy("a", "suit", {0, kStanding, -1.4F}, "health = 10000");
const std::string kDuelist = dummy("a", "duelist", {0, kStanding, -1.4F}, "turn = [0, 180, 0]\nhealth = 10000");
constexpr Vec3 kRightSide{0.85F, 1.3F, -0.45F};
constexpr Vec3 kLeftSide{-0.85F, 1.3F, -0.45F};

/// A straight cut that starts at t = 1.
std::string cut(Vec3 from, Vec3 to, double length) {
  return holding("sword", from) + hand(1, from) + hand(1 + length, to);
}

float damage(const std::string& scene, double length = 3) {
  return Play(bastion(length) + scene, flat()).to_end().damage_to("a");
}

TEST(Blade, ASwingHurtsOnceAndForAtMostEighty) {
  Play play(bastion(3) + kHands + kSuit + cut(kRightSide, kLeftSide, 0.2), flat());
  EXPECT_THAT(play.to_end().all(EventKind::damage), SizeIs(1));
  EXPECT_EQ(play.damage_to("a"), 80);
  EXPECT_THAT(damage(kHands + kSuit + cut(kRightSide, kLeftSide, 0.55)),
              ::testing::AllOf(::testing::Gt(25), ::testing::Lt(45)));
}

TEST(Blade, AThrustAThrowAndAHammerHurtToo) {
  EXPECT_GT(damage(kHands + kSuit + cut({0.1F, 1.2F, 0.55F}, {0.1F, 1.2F, -0.4F}, 0.18)), 45);
  EXPECT_GT(damage(kHands + kSuit + holding("hammer", kRightSide + kForward * 0.1F) +
                   hand(1, kRightSide + kForward * 0.1F) + hand(1.2, kLeftSide)),
            100);
  Play thrown(bastion(1) + kSuit + spawn("crate", {4, 1.6F, -1.4F}, "velocity = [-10, 0, 0]"), flat());
  EXPECT_NEAR(thrown.to_end().damage_to("a"), 75, 6);
  EXPECT_THAT(thrown.all(EventKind::stagger), SizeIs(1));
}

TEST(Blade, WagglingOrRunningWithItHeldOutDoesUnderAQuarter) {
  const Vec3 beside{0.38F, 1.2F, -0.5F};
  std::string shaken = holding("sword", beside);
  std::string twisted = shaken;
  for (int i = 1; i <= 24; ++i) {
    shaken += hand(0.5 + i / 12.0, beside + kRight * (i % 2 == 0 ? -0.06F : 0.1F));
    twisted += hand(0.5 + i / 12.0, beside, {0, i % 2 == 0 ? 25 : -25, 0});
  }
  EXPECT_LT(damage(kHands + kSuit + shaken), 20);
  EXPECT_THAT(damage(kHands + kSuit + twisted), ::testing::AllOf(::testing::Gt(0), ::testing::Lt(20)));
  const std::string ahead = dummy("a", "suit", {0, kStanding, -6});
  EXPECT_LT(damage(kHands + ahead + holding("sword", {0.1F, 1.2F, -0.5F}) + input(0.4, "move = [0, 1]")), 20);
  EXPECT_LT(damage(blade() + ahead + input(0, "move = [0, 1]\npitch = -50")), 20);
}

std::string cut_at_orb(int seed, bool by_hand, bool downward) {
  const std::string head = bastion(1.5, "seed = " + std::to_string(seed));
  const std::string orb = dummy("a", "orb", {0, 1.3F, -1.4F});
  if (!by_hand) return head + blade() + orb + input(0, "pitch = -14") + tap(1, downward ? "alt" : "fire");
  return head + kHands + orb +
         (downward ? cut({0, 2.3F, -0.45F}, {0, 0.7F, -0.45F}, 0.25) : cut({1.1F, 1.3F, -0.45F}, kLeftSide, 0.25));
}

TEST(Blade, ACutAlongAnOrbsGapLandsAndMostAcrossItAreBlocked) {
  constexpr int kOrbs = 24;
  std::array<int, 2> blocked{};  // On a screen, and by hand.
  int sideways = 0;
  for (int seed = 1; seed <= kOrbs; ++seed) {
    for (const bool by_hand : {false, true}) {
      Play across(cut_at_orb(seed, by_hand, false), flat());
      Play down(cut_at_orb(seed, by_hand, true), flat());
      const bool lies = foe(across.until(0.1), "a").sideways;
      sideways += lies ? 1 : 0;
      Play& along = lies ? across : down;
      Play& against = lies ? down : across;
      EXPECT_GE(along.to_end().damage_to("a"), 50) << seed << " " << by_hand;
      const bool stopped = against.to_end().damage_to("a") == 0;
      EXPECT_EQ(against.all(EventKind::block).size(), stopped ? 1 : 0) << seed << " " << by_hand;
      blocked[by_hand ? 1 : 0] += stopped ? 1 : 0;
    }
  }
  EXPECT_THAT(sideways, ::testing::AllOf(::testing::Gt(kOrbs / 2), ::testing::Lt(3 * kOrbs / 2)));
  for (const int count : blocked) EXPECT_GT(count, 0.7 * kOrbs);
  std::cout << "blocked of " << kOrbs << ": " << blocked[0] << " on a screen, " << blocked[1] << " by hand\n";
}

TEST(Blade, ShieldsStopTheLaserToo) {
  Play play(bastion(20) + dummy("a", "orb", {0, 1.65F, -6}, "health = 10000") + input(0, "fire = true"), flat());
  const auto blocks = static_cast<double>(play.to_end().all(EventKind::block).size());
  EXPECT_NEAR(blocks / static_cast<double>(play.all(EventKind::fire).size()), 0.68, 0.17);
}

TEST(Blade, ADuelistBlocksASlowStraightCut) {
  const std::array<std::pair<Vec3, Vec3>, 4> cuts{{{kRightSide, {-0.4F, 1.3F, -0.45F}},
                                                   {kLeftSide, {0.4F, 1.3F, -0.45F}},
                                                   {{0.05F, 2.4F, -0.45F}, {0.05F, 1.3F, -0.45F}},
                                                   {{0.7F, 2.0F, -0.45F}, {-0.2F, 1.1F, -0.45F}}}};
  const std::string duel = bastion(3.5) + kHands + kDuelist;
  for (const auto& [from, to] : cuts) {
    for (const double length : {0.45, 0.7, 1.0, 1.6}) {
      Play play(duel + cut(from, to, length), flat());
      EXPECT_EQ(play.to_end().damage_to("a"), 0) << text(from) << length;
      EXPECT_FALSE(play.all(EventKind::block).empty()) << text(from) << length;
    }
  }
}

TEST(Blade, ADuelistLosesToAFeint) {
  EXPECT_EQ(damage(kHands + kDuelist + holding("sword", kRightSide) + hand(1, kRightSide) +
                   hand(1.1, {0, 1.3F, 0}, {80, 0, 0}) + hand(1.2, kLeftSide) + hand(1.32, {0.2F, 1.3F, -0.45F})),
            80);
  const std::string screen = blade() + kDuelist + input(0, "pitch = -10") + tap(1, "fire");
  EXPECT_EQ(damage(screen), 0);
  EXPECT_EQ(damage(screen + tap(1.25, "fire")), 80);
}

}  // namespace
}  // namespace neonhold::testing
