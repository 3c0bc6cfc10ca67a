#pragma once

#include <array>
#include <functional>
#include <memory>

#include "core/tick.hpp"
#include "flock/cell_sums.hpp"

namespace neonhold {

/// A flock at one moment, and its three grids: one as wide as its sight, and two as wide as its personal space.
struct FlockSample {
  BodySamples bodies;
  std::array<CellGrid, 3> grids{};
};

/// For each boid, four words from the first grid and two from each of the others. See cell_math.glsl.
using NeighbourSums = std::array<Words, 8>;
inline constexpr std::array<std::size_t, 4> kFirstWordOfGrid{0, 4, 6, 8};

/// Computes one grid's words on the CPU.
void sum_grid(const FlockSample& sample, std::size_t grid, CellTable& table, NeighbourSums& sums);

/// Another processor that can compute the same sums.
class SumsDevice {
 public:
  virtual ~SumsDevice() = default;
  /// Starts on a sample without waiting. False: it will not take this one.
  virtual bool submit(const FlockSample& sample) = 0;
  /// The sums of the last sample that it took. False: they are late.
  virtual bool collect(NeighbourSums& sums) = 0;
};

using SumsDeviceFactory = std::function<std::unique_ptr<SumsDevice>()>;

/// Samples a flock every four ticks and delivers the sums four ticks later, whoever computes them.
class Neighbours {
 public:
  static constexpr Tick kDelay = 4;

  Neighbours(float sight, float personal_space, std::unique_ptr<SumsDevice> device);

  /// Call once a tick. The CPU takes one grid on each tick between samples.
  void advance(const Bodies& bodies, Tick tick);

  [[nodiscard]] const NeighbourSums& sums() const { return delivered_; }
  /// Whose each slot's sums are.
  [[nodiscard]] const Words& owners() const { return delivered_owners_; }

  void hash(Hasher& hasher) const;

 private:
  void compute_until(std::size_t grids);
  void deliver();
  void sample(const Bodies& bodies, Tick tick);

  float sight_;
  float personal_space_;
  std::unique_ptr<SumsDevice> device_;
  bool on_device_ = false;
  std::size_t grids_done_ = 0;
  FlockSample sample_;
  CellTable table_;
  NeighbourSums pending_, delivered_;
  Words pending_owners_, delivered_owners_;
};

/// The grids for a flock of this many slots. `noise` shifts them.
std::array<CellGrid, 3> flock_grids(float sight, float personal_space, Slot slots, std::uint64_t noise);

}  // namespace neonhold
