#include "flock/faster_sums.hpp"

namespace neonhold {

using Clock = std::chrono::steady_clock;

void FasterSums::time_the_cpu(const FlockSample& sample) {
  CellTable table;
  NeighbourSums sums;
  for (int pass = 0; pass < 2; ++pass) {  // The first only makes room.
    const auto start = Clock::now();
    for (std::size_t grid = 0; grid < sample.grids.size(); ++grid) sum_grid(sample, grid, table, sums);
    cpu_for_each_boid_ = Seconds(Clock::now() - start) / size_;
  }
}

bool FasterSums::submit(const FlockSample& sample) {
  size_ = sample.bodies.size();
  if (size_ < least_flock_) return false;
  if (!device_) {
    device_ = offer_();
    if (!device_) return false;
    time_the_cpu(sample);
  }
  const auto start = Clock::now();
  const bool taken = device_->submit(sample);
  saved_ -= Clock::now() - start;
  if (!taken) end_round(true);
  return taken;
}

bool FasterSums::collect(NeighbourSums& sums) {
  const auto start = Clock::now();
  const bool in_time = device_->collect(sums);
  saved_ -= Clock::now() - start;
  end_round(!in_time);
  return in_time;
}

void FasterSums::end_round(bool late) {
  if (!late) saved_ += cpu_for_each_boid_ * size_;
  if (++rounds_ < kRoundsToJudge) return;
  if (saved_ <= Seconds::zero()) least_flock_ = 2 * size_;  // It gets another chance with a larger flock.
  saved_ = {};
  rounds_ = 0;
}

}  // namespace neonhold
