#include "core/random.hpp"
#include "trace.hpp"

namespace neonhold::testing {
namespace {

constexpr double kTick = 1.0 / kTicksPerSecond;
constexpr Vec3 kSecondPoint{0, 0, -0.3F};

/// The worst over a run. Each is also recorded with the test's result.
struct Error {
  float millimetres = 0;
  float degrees = 0;
};

Error error_of(const Trace& trace, double from, const std::function<Pose(const Sample&)>& wanted) {
  const Error error{
      trace.most(from,
                 [&](const Sample& s) { return 1000 * glm::distance(s["rod"].pose.position, wanted(s).position); }),
      trace.most(from, [&](const Sample& s) { return degrees_between(s["rod"].pose.rotation, wanted(s).rotation); })};
  ::testing::Test::RecordProperty(number(error.millimetres) + " mm", number(error.degrees) + " degrees");
  return error;
}

/// 0.4 m and 45 degrees each way from t = 1, peaking at 3 m/s, as straight pieces `step` long.
Error swing(double step, float mass, bool two_hands) {
  const auto phase = [](double t) { return static_cast<float>(-std::cos(std::max(t - 1, 0.0) * 3 / 0.4)); };
  const auto pose_at = [](float at) { return Pose{kReady + kRight * (0.4F * at), rotation_about(kUp, -45 * at)}; };
  const std::string keys = every(step, 1, 4.1, [&](double t) {
    const Vec3 turn{0, -45 * phase(t), 0};
    const Pose hand = pose_at(phase(t));
    return pose(t, "right", hand.position, turn) + (two_hands ? pose(t, "left", hand * kSecondPoint, turn) : "");
  });
  const Trace trace(with_hands(4) + holding_rod(pose_at(-1).position, {0, 45, 0}, "mass = " + number(mass)) + keys +
                    grip(0.4, "left", two_hands ? 1 : 0));
  EXPECT_EQ(trace.last()["rod"].held_by.size(), two_hands ? 2 : 1);
  return error_of(trace, 1, [&](const Sample& sample) {
    const double before = 1 + std::floor((sample.t - 1) / step) * step;
    return pose_at(std::lerp(phase(before), phase(before + step), static_cast<float>((sample.t - before) / step)));
  });
}

TEST(Holding, FollowsASwing) {
  for (const double step : {kTick, 1.0 / 60, 1.0 / 30, 0.05}) {
    const Error error = swing(step, 1.5F, false);
    EXPECT_LT(error.millimetres, 5) << step;
    EXPECT_LT(error.degrees, 0.5F) << step;
  }
}

TEST(Holding, AHeavyRodLagsAndNeverFlipsAndTwoHandsHalveItsError) {
  for (const double step : {kTick, 1.0 / 30}) {
    const Error one = swing(step, 8, false);
    EXPECT_GT(one.millimetres, 15);
    EXPECT_GT(one.degrees, 2);
    EXPECT_LT(one.degrees, 30);
    EXPECT_LT(swing(step, 8, true).degrees, one.degrees / 2);
  }
}

TEST(Holding, StaysStillWhileThePlayerRunsStrafesJumpsAndStops) {
  for (const std::string mass : {"1.5", "8"}) {
    const Trace trace(with_hands(5) + holding_rod(kReady, {}, "mass = " + mass) + input(0.5, "move = [0, 1]") +
                      input(1.1, "move = [1, 0]\nsprint = true") + input(1.7, "move = [-1, 0]") +
                      input(2.2, "jump = true") + input(2.3, "jump = false") + input(3.8, "move = [0, 0]"));
    const Error error = error_of(trace, 0.5, [](const Sample& sample) { return Pose{sample.feet + kReady, {}}; });
    EXPECT_GT(trace.most(0, [](const Sample& sample) { return sample.feet.y; }), 1.4F);
    EXPECT_LT(error.millimetres, 1) << mass;
    EXPECT_LT(error.degrees, 0.2F) << mass;
  }
}

TEST(Holding, ComesAlongUpStepsAndRoundTurns) {
  const Trace trace(with_hands(3) + box({0, 0.2F, -13}, {60, 0.4F, 20}) + holding_rod() +
                    input(0.5, "move = [0, 1]\nyaw = 0") + input(1.5, "yaw = 0") + input(2.5, "yaw = 360"));
  const Error error = error_of(trace, 0.5, [](const Sample& sample) {
    return Pose{sample.feet, rotation_about(kUp, 360 * std::clamp(static_cast<float>(sample.t) - 1.5F, 0.0F, 1.0F))} *
           Pose{kReady, {}};
  });
  EXPECT_NEAR(trace.last().feet.y, 0.4F, 0.01F);
  EXPECT_LT(error.millimetres, 5);
  EXPECT_LT(error.degrees, 0.5F);
}

/// A thrust, a turn on the spot or both at once, at a wall 1.2 m ahead, from t = 0.2.
std::string assault(Random& random, bool thrusts, bool turns) {
  const float speed = thrusts ? random.between(2, 15) : 0;
  const float spin = turns ? random.between(5, 40) / kRadiansPerDegree : 0;
  const Vec3 start{0.25F, 1.5F, turns ? random.between(-0.9F, -0.4F) : -0.1F};
  const Vec3 way = glm::normalize(kForward + random.in_ball() * 0.5F);
  const Vec3 axis = random.unit() < 0.5F ? Vec3(1, 0, 0) : Vec3(0, 1, 0);
  const float back = turns ? 100 : random.between(0, 60);
  const float lasts = std::min(turns ? 180 / spin : 1.6F / speed, 0.3F);
  return holding_rod(start, axis * back) + pose(0.2, "right", start, axis * back) +
         pose(0.2 + lasts, "right", start + way * std::min(speed * lasts, 2.0F), axis * (back - spin * lasts));
}

TEST(Holding, NoneOfAThousandSwingsAndThrustsPassesAThinWall) {
  constexpr float kFace = -1.2F;
  const std::string wall = box({0, 5, kFace - 0.025F}, {20, 10, 0.05F});
  const auto level = level_of(wall);
  const auto depth = [&](const Sample& sample) {
    return kFace - std::min(sample["rod"].pose.position.z, (sample["rod"].pose * kForward).z);
  };
  Random random(5);
  int touched = 0;
  float deepest = -1;
  for (int trial = 0; trial < 1000; ++trial) {
    const float reached =
        Trace(with_hands(0.65) + wall + assault(random, trial % 3 != 0, trial % 3 != 1), {}, level).most(0, depth);
    deepest = std::max(deepest, reached);
    touched += reached > -0.03F ? 1 : 0;
  }
  RecordProperty("touched", touched);
  RecordProperty("deepest", number(deepest));
  EXPECT_LT(deepest, 0.025F);
  EXPECT_GT(touched, 900);
}

TEST(Holding, EitherOfTwoHandsLetsGoWithNoJoltAndCanGrabAgain) {
  for (const std::string hand : {"left", "right"}) {
    const Trace trace(with_hands(2) + holding_rod() + pose(0, "left", kReady + kSecondPoint + Vec3(0.02F, 0.01F, 0)) +
                      grip(0.3, "left", 1) + grip(1, hand, 0) + grip(1.6, hand, 1));
    float moved = 0;
    for (const Sample& sample : std::span(trace.samples).subspan(to_ticks(1), to_ticks(0.6))) {
      for (const Vec3 end : {Vec3(0), kForward}) {
        moved = std::max(moved, glm::distance(sample["rod"].pose * end, trace.at(1)["rod"].pose * end));
      }
    }
    RecordProperty(hand, number(moved));
    EXPECT_LT(moved, 0.01F) << hand;
    EXPECT_THAT(trace.at(1.5)["rod"].held_by, ElementsAre(hand == "left" ? "right" : "left"));
    EXPECT_THAT(trace.last()["rod"].held_by, ElementsAre("left", "right"));
  }
}

TEST(Holding, AThrowTakesThePeakVelocity) {
  constexpr double kRise = 0.1;  // s from rest to the peak, and back.
  constexpr double kStep = 1.0 / 60;
  const auto path = [](double t) { return t - kRise / std::numbers::pi * std::sin(std::numbers::pi * t / kRise); };
  float worst_share = 0;
  float worst_degrees = 0;
  const Vec3 lob = glm::normalize(Vec3(0.2F, 0.6F, -1));
  for (const auto& [speed, heading] : {std::pair(2.0F, kForward), {2, kUp}, {5, lob}, {8, kRight}, {12, lob}}) {
    // The fastest straight pieces, either side of the peak, move at exactly `speed`.
    const double scale = speed * kStep / (path(kRise + kStep) - path(kRise));
    const std::string keys = every(kStep, 0.5, 0.7, [&](double t) {
      return pose(t, "right", kReady + heading * static_cast<float>(scale * path(t - 0.5)));
    });
    for (const double late : {0.0, 2 * kTick, 4 * kTick, 0.05}) {
      const Trace trace(with_hands(0.7) + holding_rod() + keys + grip(0.6 + late, "right", 0));
      const Vec3 thrown = trace.at(trace.all("release").at(0).t)["rod"].velocity;
      worst_share = std::max(worst_share, std::abs(glm::length(thrown) / speed - 1));
      worst_degrees = std::max(worst_degrees, degrees_between(thrown, heading));
    }
  }
  RecordProperty(number(100 * worst_share) + " percent", number(worst_degrees) + " degrees");
  EXPECT_LT(worst_share, 0.05F);
  EXPECT_LT(worst_degrees, 3);
}

}  // namespace
}  // namespace neonhold::testing
