#pragma once

#include <cstdint>
#include <ranges>
#include <vector>

#include "core/hash.hpp"
#include "core/math.hpp"

namespace neonhold {

/// A body's index in its arrays, for its whole life.
using Slot = std::uint32_t;

/// Arrays grow by whole blocks, so that the widest vector never runs past their end.
inline constexpr Slot kBlock = 16;

/// m/s. In a tick this is less than a cell of the clearance field or the ground.
inline constexpr float kTopSpeed = 40;

/// An array of vectors, one array an axis.
struct Vectors {
  std::vector<float> x, y, z;

  [[nodiscard]] Vec3 operator[](Slot slot) const { return {x[slot], y[slot], z[slot]}; }
  void set(Slot slot, Vec3 v) {
    x[slot] = v.x;
    y[slot] = v.y;
    z[slot] = v.z;
  }
  void resize(Slot size) {
    for (auto* axis : {&x, &y, &z}) axis->resize(size);
  }
  void hash(Hasher& hasher) const { hasher.add(x, y, z); }
};

enum class Motion : std::int32_t {
  still,    // Also every free slot.
  hunting,  // Finds its own way to a target.
  driven,   // The rules steer it.
};

/// What fliers and walkers have in common, in dense arrays.
struct Bodies {
  Vectors position;  // Of the centre.
  Vectors velocity;
  std::vector<std::uint32_t> id;  // Never used twice, so it is also the slot's generation. 0: free.
  std::vector<Motion> motion;
  std::vector<std::uint8_t> solid;      // It can be found and hit. Neither a free slot nor a corpse is.
  std::vector<std::uint8_t> flanks;     // It heads for where its target will be.
  std::vector<std::uint16_t> stranded;  // Ticks for which it has been cut off from the play area.

  [[nodiscard]] Slot size() const { return static_cast<Slot>(id.size()); }
  [[nodiscard]] Slot count() const { return size() - static_cast<Slot>(free_.size()); }

  Slot add(std::uint32_t new_id, Vec3 at, Vec3 new_velocity, Motion new_motion, bool flanker);
  void remove(Slot slot);
  void hash(Hasher& hasher) const;

 private:
  std::vector<Slot> free_;
};

/// A run of whole blocks. Different ones may move on different threads.
struct Slice {
  static constexpr Slot kMaxSize = 512;
  Slot begin = 0;
  Slot end = 0;

  /// Visits the blocks whose turn it is, so that each body is visited once in `period` ticks.
  template <class Visit>
  void take_turns(int tick, Slot period, const Visit& visit) const {
    for (Slot block = begin; block < end; block += kBlock) {
      if ((block / kBlock + static_cast<Slot>(tick)) % period != 0) continue;
      for (Slot slot = block; slot < block + kBlock; ++slot) visit(slot);
    }
  }
};

inline auto slices_of(const Bodies& bodies) {
  const Slot size = bodies.count() > 0 ? bodies.size() : 0;
  return std::views::iota(Slot{0}, (size + Slice::kMaxSize - 1) / Slice::kMaxSize) |
         std::views::transform(
             [size](Slot i) { return Slice{i * Slice::kMaxSize, std::min((i + 1) * Slice::kMaxSize, size)}; });
}

}  // namespace neonhold
