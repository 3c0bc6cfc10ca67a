#pragma once

#include <array>
#include <vector>

#include "flock/bodies.hpp"

namespace neonhold {

/// Finds the bodies near a place. The ground is cut into columns that wrap round, each with a list of its bodies.
class BodyIndex {
 public:
  BodyIndex() { heads_.fill(kEnd); }

  void rebuild(const Bodies& bodies);

  /// Calls visit(slot) once for each body whose centre was within the level bounds, and for some others.
  template <class Visit>
  void visit(const Bounds& bounds, const Visit& visit) const {
    const int low_x = column(bounds.low.x);
    const int low_z = column(bounds.low.z);
    const int high_x = std::min(column(bounds.high.x), low_x + kWidth - 1);
    const int high_z = std::min(column(bounds.high.z), low_z + kWidth - 1);
    for (int z = low_z; z <= high_z; ++z) {
      for (int x = low_x; x <= high_x; ++x) {
        for (Slot slot = heads_[list(x, z)]; slot != kEnd; slot = next_[slot]) visit(slot);
      }
    }
  }

 private:
  static constexpr int kWidth = 64;
  static constexpr float kColumn = 2;  // m
  static constexpr Slot kEnd = ~Slot{0};

  static int column(float coordinate) { return static_cast<int>(std::floor(coordinate * (1 / kColumn))); }
  static int list(int x, int z) { return (z & (kWidth - 1)) * kWidth + (x & (kWidth - 1)); }

  std::array<Slot, static_cast<std::size_t>(kWidth) * kWidth> heads_{};
  std::vector<Slot> next_;
};

}  // namespace neonhold
