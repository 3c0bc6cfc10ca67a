#include "core/files.hpp"
#include "trace.hpp"

namespace neonhold::testing {
namespace {

float rod_speed(const Sample& sample) { return glm::length(sample["rod"].velocity); }

std::string refusal(const std::string& scenario) {
  try {
    parse_scenario(scenario, shipped_content());
  } catch (const UserError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Poses, HoldAndBlendEachKeyByItselfInRigSpace) {
  const Trace trace(with_hands(3, "at = [5, 0, 5]") + input(0, "yaw = 90") + input(1, "right = { at = [0, 1, -0.5] }") +
                    input(1.5, "right = { turn = [0, 0, 0] }") + input(2, "right = { at = [0, 2, -0.5] }") +
                    input(2.5, "right = { turn = [0, 0, 720] }"));
  EXPECT_LT(glm::distance(trace.samples[0].right.position, Vec3(4.5F, 1, 5)), 1e-3F);
  EXPECT_LT(glm::distance(trace.samples[0].left.position, Vec3(4.8F, 1, 5.25F)), 1e-3F);
  EXPECT_LT(glm::distance(trace.at(1.5).right.position, Vec3(4.5F, 1.5F, 5)), 1e-3F);
  EXPECT_LT(degrees_between(trace.at(1.625).right.rotation, rotation_from_turn({0, 90, 90})), 0.1F);
  EXPECT_LT(glm::distance(trace.last().right.position, Vec3(4.5F, 2, 5)), 1e-3F);
}

TEST(Poses, TheHeadCarriesTheEye) {
  Play play(with_hands(0.1) + input(0, "yaw = 90") + pose(0, "head", {0.2F, 1.2F, 0}, {-30, 0, 0}));
  EXPECT_LT(glm::distance(play.to_end().player().eye, Vec3(0, 1.2F, -0.2F)), 1e-3F);
  EXPECT_LT(degrees_between(play.player().head.value_or(Quat()), rotation_from_turn({-30, 0, 0})), 0.01F);
}

TEST(Poses, CountForNothingWithoutHands) {
  const Trace plain(seconds(0.2));
  EXPECT_EQ(Trace(seconds(0.2) + pose(0, "right", kReady) + pose(0, "head", kReady)).hash, plain.hash);
  EXPECT_EQ(plain.last().right.position, kRestingHands[1]);
}

TEST(Grabbing, TheGripClosesAboveSevenTenthsAndOpensBelowAHalf) {
  const Trace trace(with_hands(2) + pose(0, "right", kReady) + spawn("rod", kReady, "id = 'rod'\nidle = true") +
                    grip(0, "right", 0.7) + grip(0.5, "right", 0.71) + grip(1, "right", 0.5) +
                    grip(1.5, "right", 0.49));
  EXPECT_THAT(trace.grabs(), ElementsAre("grab rod right", "release rod right"));
  EXPECT_NEAR(trace.all("grab").at(0).t, 0.5 + kTickSeconds, 1e-4);
  EXPECT_NEAR(trace.all("release").at(0).t, 1.5 + kTickSeconds, 1e-4);
  EXPECT_LT(glm::distance(trace.at(0.5)["rod"].pose.position, kReady), 1e-3F);
  EXPECT_LT(trace.last()["rod"].pose.position.y, 0.2F);
}

TEST(Grabbing, PullsFromAfarOnlyWhatIsInSightAndReach) {
  const auto pull = [](float distance, const std::string& more) {
    return Trace(with_hands(0.7) + more + pose(0, "right", kReady) + grip(0.1, "right", 1) +
                 spawn("rod", kReady + kForward * distance, "id = 'rod'\nidle = true"));
  };
  EXPECT_LT(glm::distance(pull(7, "").at(0.55)["rod"].pose.position, kReady), 1e-3F);
  EXPECT_THAT(pull(8.5F, "").grabs(), IsEmpty());
  EXPECT_THAT(pull(7, box({0, 2, -3}, {4, 4, 0.1F})).grabs(), IsEmpty());
}

TEST(Grabbing, AReleasedThingDropsThroughTheHandAndThePlayer) {
  const Vec3 chest{0, 1.2F, 0.4F};
  const Trace trace(with_hands(2) + holding_rod(chest) + grip(0.5, "right", 0));
  EXPECT_NEAR(trace.at(0.8)["rod"].velocity.y, -9.81F * 0.3F, 0.05F);
  EXPECT_LT(glm::length(level(trace.at(0.8)["rod"].velocity)), 1e-3F);
  EXPECT_LT(glm::distance(trace.at(0.8).right.position, chest), 1e-3F);
  EXPECT_NEAR(trace.last()["rod"].pose.position.y, 0.02F, 0.005F);
  EXPECT_EQ(trace.last().feet, Vec3(0));
}

TEST(Sockets, TakeWhatIsLetGoNearAndGiveItToTheHandNotTheNextSocket) {
  const std::string sockets =
      spawn("socket", kReady + kUp * 0.05F, "id = 'near'") + spawn("socket", kReady + kRight * 0.12F, "id = 'other'");
  const Trace trace(with_hands(2.5) + sockets + holding_rod() + grip(0.5, "right", 0) + grip(1.2, "right", 1) +
                    pose(1.5, "right", kReady) + pose(2, "right", kReady - kRight) + grip(2.2, "right", 0));
  EXPECT_THAT(trace.grabs(), ElementsAre("grab rod right", "release rod right", "grab rod near", "release rod near",
                                         "grab rod right", "release rod right"));
  EXPECT_THAT(trace.at(1)["rod"].held_by, ElementsAre("near"));
  EXPECT_LT(glm::distance(trace.at(1)["rod"].pose.position, trace.at(1)["near"].pose.position), 1e-3F);
}

TEST(BadInput, APoseThatJumpsByMetresFlingsNothing) {
  for (const Vec3 jump : {Vec3(2, 0.5F, -2), Vec3(300, 0, 0)}) {
    for (const double lasts : {1.0 / 120, 0.5}) {
      const Trace trace(with_hands(1.5) + holding_rod(kReady, {}, "mass = 8") + pose(0.5, "right", kReady) +
                        pose(0.5, "right", kReady + jump) + pose(0.5 + lasts, "right", kReady + jump) +
                        pose(0.5 + lasts, "right", kReady) + dummy("a", "soldier", kReady + Vec3(1, 0.3F, -1.8F)));
      EXPECT_LT(trace.most(0.3, rod_speed), 0.1F);
      EXPECT_THAT(trace.grabs(), ElementsAre("grab rod right"));
      EXPECT_THAT(trace.all("damage"), IsEmpty());
      EXPECT_LT(glm::distance(trace.last()["rod"].pose.position, kReady), 1e-3F);
    }
  }
}

TEST(BadInput, AnUntrackedHandKeepsItsPlaceAndWhatItHolds) {
  const Vec3 later = kReady + kRight;
  const Trace trace(with_hands(1.5) + holding_rod() + pose(0.5, "right", kReady) +
                    input(0.5, "right = { tracked = false, grip = 0 }") + pose(0.9, "right", later) +
                    input(1, "right = { tracked = true, grip = 1 }"));
  EXPECT_LT(glm::distance(trace.at(0.95)["rod"].pose.position, kReady), 1e-3F);
  EXPECT_LT(glm::distance(trace.last()["rod"].pose.position, later), 1e-3F);
  EXPECT_LT(trace.most(0.3, rod_speed), 0.1F);
  EXPECT_THAT(trace.grabs(), ElementsAre("grab rod right"));
}

TEST(BadInput, ACommandWithNoRotationAtAllLeavesTheHandWhereItWas) {
  Play play(with_hands(1) + holding_rod());
  Command command = play.until(0.5).run.prepare();
  command.hands[1].pose = {.position = {INT32_MAX, INT32_MIN, 0}, .rotation = {}};
  command.head = command.hands[1];
  for (int tick = 0; tick < 10; ++tick) play.step(command);
  EXPECT_LT(glm::distance(play.view().props.back().pose.position, kReady), 1e-3F);
  EXPECT_LT(glm::length(play.player().eye), 5);
}

TEST(BadInput, AThingThatIsDestroyedWhileHeldIsReleased) {
  const float lava = shipped_content().arenas[shipped_content().arenas.get("crossroads")].lava_radius.value_or(0);
  const Vec3 feet = glm::normalize(Vec3(1, 0, 1)) * (lava - 0.2F);
  const Vec3 turn{0, -135, 0};
  const Trace trace("arena = 'crossroads'\n" + with_hands(1.5, "at = " + text(feet)) +
                    spawn("rod", feet + kUp, "id = 'rod'\nturn = " + text(turn)) + pose(0.3, "right", kUp, turn) +
                    grip(0, "right", 1) + pose(1, "right", kUp * 0.04F, turn));
  EXPECT_THAT(trace.grabs(), ElementsAre("grab rod right", "release rod right"));
  EXPECT_THAT(trace.last().bodies, IsEmpty());
}

TEST(BadInput, IsRefusedWithItsLine) {
  using ::testing::HasSubstr;
  EXPECT_THAT(refusal(with_hands(1) + input(0, "right = { at = [nan, 1, 0] }")), HasSubstr("scenario:7: "));
  EXPECT_THAT(refusal(with_hands(1) + input(0, "left = { grip = 2 }")), HasSubstr("scenario:7: "));
  EXPECT_THAT(refusal(with_hands(1) + input(0, "head = { trun = [0, 0, 0] }")), HasSubstr("did you mean \"turn\""));
  EXPECT_THAT(refusal(seconds(1) + spawn("rod", {}, "mass = 0")), HasSubstr("scenario:5: "));
  EXPECT_THAT(refusal(seconds(1) + spawn("crate", {}, "count = 1001")), HasSubstr("limit of 1000 props"));
  EXPECT_THAT(refusal(seconds(1) + spawn("rod", {}, "variant = 'gold'")),
              HasSubstr("scenario:5: only Bastion's enemies"));
}

TEST(Examples, PlayTheSameOnOneAndTwoThreadsAndEachGrabsSomething) {
  int played = 0;
  for (const auto& file : std::filesystem::directory_iterator(source_path("scenarios"))) {
    if (!file.path().filename().string().starts_with("hands-")) continue;
    // So great a horde that the second thread works.
    const std::string scenario =
        read_file(file.path(), kMaxFileBytes) + spawn("tetra", {150, 20, 150}, "count = 3100\nspread = 40");
    const Trace one(scenario, {.threads = 1});
    EXPECT_EQ(one.hash, Trace(scenario, {.threads = 2}).hash) << file;
    EXPECT_THAT(one.grabs(), ::testing::Not(IsEmpty())) << file;
    ++played;
  }
  EXPECT_GE(played, 3);
}

TEST(Hash, CoversHandsAndProps) {
  const auto hash = [](float hand, float crate) {
    return Trace(with_hands(0.1) + pose(0, "left", {hand, 1, 0}) + spawn("crate", {crate, 1, -5})).hash;
  };
  EXPECT_NE(hash(0, 0), hash(0.001F, 0));
  EXPECT_NE(hash(0, 0), hash(0, 0.001F));
}

}  // namespace
}  // namespace neonhold::testing
