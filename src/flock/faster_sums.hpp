#pragma once

#include <chrono>

#include "flock/neighbours.hpp"

namespace neonhold {

/// Passes samples on to another device for as long as that costs the tick less than computing them would.
/// The sums are the same either way, so reading the clock here changes no result.
class FasterSums : public SumsDevice {
 public:
  static constexpr Slot kLeastFlock = 4096;  // Below it, one submission costs more than the CPU's whole work.
  static constexpr int kRoundsToJudge = 32;

  /// `offer` returns null until, or unless, it has a device.
  explicit FasterSums(SumsDeviceFactory offer) : offer_(std::move(offer)) {}

  bool submit(const FlockSample& sample) override;
  bool collect(NeighbourSums& sums) override;

 private:
  using Seconds = std::chrono::duration<double>;

  void time_the_cpu(const FlockSample& sample);
  void end_round(bool late);

  SumsDeviceFactory offer_;
  std::unique_ptr<SumsDevice> device_;
  Slot least_flock_ = kLeastFlock;
  Slot size_ = 0;
  Seconds cpu_for_each_boid_{};
  Seconds saved_{};  // In the rounds since the last judgement.
  int rounds_ = 0;
};

}  // namespace neonhold
