#include <gtest/gtest.h>

#include <thread>

#include "core/random.hpp"
#include "flock/faster_sums.hpp"
#include "gpu/flock_sums.hpp"

namespace neonhold::testing {
namespace {

/// A ball of boids, with every seventh slot free.
Bodies random_flock(Slot count, float radius, Random& random) {
  Bodies bodies;
  for (Slot i = 0; i < count; ++i) {
    const Vec3 at = random.in_ball() * radius;
    bodies.add(i + 1, at, random.in_ball() * 20.0F, Motion::hunting, false);
  }
  for (Slot slot = 3; slot < count; slot += 7) bodies.remove(slot);
  return bodies;
}

FlockSample sample_of(const Bodies& bodies, std::uint64_t noise) {
  FlockSample sample{.grids = flock_grids(2.5F, 1, bodies.size(), noise)};
  sample.bodies.take(bodies);
  return sample;
}

NeighbourSums on_cpu(const FlockSample& sample) {
  CellTable table;
  NeighbourSums sums;
  for (std::size_t grid = 0; grid < sample.grids.size(); ++grid) sum_grid(sample, grid, table, sums);
  return sums;
}

float low_half(std::uint32_t word) { return static_cast<std::int16_t>(word); }
float high_half(std::uint32_t word) { return static_cast<std::int16_t>(word >> 16); }

TEST(NeighbourSums, TwoBoidsSenseEachOtherTrulyAndMoreOftenTheNearerTheyAre) {
  for (const float gap : {0.25F, 1.25F, 2.0F, 2.6F}) {
    Bodies bodies;
    bodies.add(1, {-7, 3, 40}, {1, 0, 0}, Motion::hunting, false);
    bodies.add(2, {-7, 3, 40 - gap}, {4, -2, 5}, Motion::hunting, false);
    int met = 0;
    for (int round = 0; round < 200; ++round) {
      const NeighbourSums sums = on_cpu(sample_of(bodies, scramble(round + 1)));
      if (low_half(sums[0][0]) == 0) continue;
      ++met;
      EXPECT_NEAR(high_half(sums[1][0]) * 2.5F / kStepsPerCell, -gap, 0.05);
      EXPECT_EQ(Vec3(low_half(sums[2][0]), high_half(sums[2][0]), low_half(sums[3][0])) * kVelocityStep,
                Vec3(3, -2, 5));
    }
    EXPECT_NEAR(met / 200.0, std::max(1 - gap / 2.5, 0.0), 0.1) << gap;
  }
}

TEST(NeighbourSums, TheShaderEqualsTheCpuBitForBit) {
  const auto device = std::make_shared<gpu::FlockDevice>(gpu::DeviceOptions{.validate = true});
  gpu::FlockSums shader(device, gpu::WhenLate::wait);
  Random random(11);
  // Sparse, gathered, all on one spot so that the sums overflow, and far outside any arena.
  for (const float radius : {200.0F, 12.0F, 0.0F, 3000.0F}) {
    for (const Slot count : {1U, 100U, 1500U, 20000U}) {
      const Bodies bodies = random_flock(count, radius, random);
      const FlockSample sample = sample_of(bodies, random.bits());
      NeighbourSums sums;
      ASSERT_TRUE(shader.submit(sample) && shader.collect(sums));
      ASSERT_TRUE(sums == on_cpu(sample)) << count << " within " << radius;
    }
  }
  EXPECT_EQ(device->device.validation_messages(), 0);
}

/// Computes on the CPU, but is as slow or as late as a test wants.
class MoodyDevice : public SumsDevice {
 public:
  struct Mood {
    int late_every = 0;
    std::chrono::milliseconds cost{0};
    bool computes = true;
    int samples = 0;
  };
  explicit MoodyDevice(Mood& mood) : mood_(mood) {}

  bool submit(const FlockSample& sample) override {
    ++mood_.samples;
    std::this_thread::sleep_for(mood_.cost);
    if (mood_.computes) sums_ = on_cpu(sample);
    return true;
  }
  bool collect(NeighbourSums& sums) override {
    if (mood_.late_every > 0 && mood_.samples % mood_.late_every == 0) return false;
    sums.swap(sums_);
    return true;
  }

 private:
  Mood& mood_;
  NeighbourSums sums_;
};

TEST(Neighbours, DeliverFourTicksLaterWhoeverComputesAndHoweverLate) {
  Random random(2);
  Bodies bodies = random_flock(300, 5, random);
  MoodyDevice::Mood mood{.late_every = 2};
  Neighbours plain(2.5F, 1, nullptr);
  Neighbours moody(2.5F, 1, std::make_unique<MoodyDevice>(mood));
  std::vector<Bodies> history;
  for (Tick tick = 0; tick < 24; ++tick) {
    history.push_back(bodies);
    plain.advance(bodies, tick);
    moody.advance(bodies, tick);
    ASSERT_TRUE(plain.sums() == moody.sums()) << tick;
    if (const Tick sampled = tick / 4 * 4 - 4; sampled >= 0) {
      ASSERT_TRUE(plain.sums() == on_cpu(sample_of(history[sampled], scramble(sampled)))) << tick;
      ASSERT_EQ(plain.owners(), history[sampled].id);
    }
    bodies.remove(0);
    bodies.add(1000 + tick, random.in_ball(), {}, Motion::hunting, false);
  }
  EXPECT_EQ(mood.samples, 6);
}

int samples_passed_on(MoodyDevice::Mood mood, Slot boids) {
  Random random(4);
  const FlockSample sample = sample_of(random_flock(boids, 30, random), 1);
  FasterSums faster([&] { return std::make_unique<MoodyDevice>(mood); });
  NeighbourSums sums;
  for (int round = 0; round < 2 * FasterSums::kRoundsToJudge; ++round) {
    if (faster.submit(sample)) faster.collect(sums);
  }
  return mood.samples;
}

TEST(FasterSums, KeepsADeviceOnlyWhileItSavesTime) {
  constexpr int kJudged = FasterSums::kRoundsToJudge;
  EXPECT_EQ(samples_passed_on({.computes = false}, 200000), 2 * kJudged);
  EXPECT_EQ(samples_passed_on({.late_every = 1, .computes = false}, 8192), kJudged);
  EXPECT_EQ(samples_passed_on({.cost = std::chrono::milliseconds(30), .computes = false}, 4096), kJudged);
  EXPECT_EQ(samples_passed_on({}, 1024), 0);
}

}  // namespace
}  // namespace neonhold::testing
