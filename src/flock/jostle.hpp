#pragma once

#include <vector>

#include "flock/bodies.hpp"

namespace neonhold {

/// The moving walkers of every kind, sorted by the cell that they stand in, so that the three cells of a row are one
/// run of each array. Walkers queue and must not overlap, which needs their real neighbours, not a cell's sums.
class Jostle {
 public:
  static constexpr float kCell = 1.6F;     // m. Walkers further apart do not feel one another.
  static constexpr Slot kLongestRun = 32;  // Bounds the work, however they are piled.

  struct Run {
    Slot begin = 0;
    Slot end = 0;
  };

  /// Each tick: `clear`, `add` for each kind, then `sort`.
  void clear() { walkers_.clear(); }
  void add(const Bodies& bodies, float radius);
  void sort();

  /// Where it counts as being. Each is a few millimetres off, so that two on the very same spot still part.
  static Vec3 place_of(const Bodies& bodies, Slot slot) {
    const std::uint32_t noise = bodies.id[slot] * 0x9e3779b1U;
    return bodies.position[slot] + Vec3(noise >> 24, 0, (noise >> 16) & 255) * 2e-5F;
  }
  /// The walkers in the row before the point's (-1), in its own (0) or in the one after (1).
  [[nodiscard]] Run run(Vec3 point, int row) const {
    const std::uint32_t middle = cell_of(point, row);
    const Run whole{starts_[middle], starts_[middle + 3]};
    // Trimmed from both ends. A blind side would drive the pile that way, and keep it piled.
    const Slot trim = (std::max(whole.end - whole.begin, kLongestRun) - kLongestRun + 1) / 2;
    return {whole.begin + trim, whole.end - trim};
  }

  // In sorted order, with a spare block at the end.
  Vectors places;
  std::vector<float> radii;

 private:
  struct Walker {
    Vec3 place;
    float radius = 0;
    std::uint32_t cell = 0;
  };

  /// Rows wrap onto one another. Each is a little longer than a power of two, so that the wrapping is scattered.
  [[nodiscard]] std::uint32_t cell_of(Vec3 point, int row = 0) const {
    const auto index = [](float coordinate) { return static_cast<int>(std::floor(coordinate * (1 / kCell))); };
    return static_cast<std::uint32_t>((index(point.z) + row) * row_length_ + index(point.x) + kSeam) & mask_;
  }

  static constexpr int kSeam = 517;  // Moves the table's end, across which no run reaches, away from the origin.

  std::vector<Walker> walkers_;
  std::vector<Slot> starts_;  // Cell c starts at starts_[c + 1].
  int row_length_ = 0;
  std::uint32_t mask_ = 0;
};

}  // namespace neonhold
