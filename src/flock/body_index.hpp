#pragma once

#include <array>
#include <vector>

#include "flock/bodies.hpp"

namespace neonhold {

/// Finds the bodies near a place. Space is cut into boxes that wrap round, each with a list of its bodies.
class BodyIndex {
 public:
  BodyIndex() { heads_.fill(kEnd); }

  /// Takes in the bodies that are `solid`.
  void rebuild(const Bodies& bodies);

  /// Calls visit(slot, centre) once for each body whose centre was within the bounds, and for some others.
  template <class Visit>
  void visit(const Bounds& bounds, const Visit& visit) const {
    const int low_x = column(bounds.low.x);
    const int low_z = column(bounds.low.z);
    const int high_x = std::min(column(bounds.high.x), low_x + kWidth - 1);
    const int high_z = std::min(column(bounds.high.z), low_z + kWidth - 1);
    for (int y = layer(bounds.low.y); y <= std::min(layer(bounds.high.y), top_layer_); ++y) {
      for (int z = low_z; z <= high_z; ++z) {
        for (int x = low_x; x <= high_x; ++x) {
          for (Slot slot = heads_[list(x, y, z)]; slot != kEnd; slot = entries_[slot].next)
            visit(slot, entries_[slot].centre);
        }
      }
    }
  }

 private:
  static constexpr int kWidth = 64;
  static constexpr int kLayers = 3;
  static constexpr float kColumn = 2.5F;  // m
  static constexpr float kLayer = 6;      // m. A blast on the ground stays in the first.
  static constexpr Slot kEnd = ~Slot{0};

  struct Entry {
    Vec3 centre;
    Slot next = kEnd;
  };

  static int column(float coordinate) { return static_cast<int>(std::floor(coordinate * (1 / kColumn))); }
  static int layer(float height) { return std::clamp(static_cast<int>(height * (1 / kLayer)), 0, kLayers - 1); }
  static int list(int x, int y, int z) { return (y * kWidth + (z & (kWidth - 1))) * kWidth + (x & (kWidth - 1)); }

  std::array<Slot, static_cast<std::size_t>(kLayers) * kWidth * kWidth> heads_{};
  std::vector<Entry> entries_;
  int top_layer_ = 0;
};

}  // namespace neonhold
