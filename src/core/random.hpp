#pragma once

#include <cstdint>

#include "core/math.hpp"

namespace neonhold {

/// Scrambles 64 bits (the SplitMix64 finaliser): noise that needs no state.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

/// The same numbers on every machine, which the standard distributions do not promise.
/// Draw one number a statement: the order in which a call's arguments are evaluated is the compiler's choice.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

  std::uint64_t bits() { return scramble(state_ += 0x9e3779b97f4a7c15); }
  /// 0 to count - 1.
  std::uint32_t below(std::uint32_t count) { return static_cast<std::uint32_t>((bits() >> 32) * count >> 32); }
  /// 0 up to, but not including, 1.
  float unit() { return static_cast<float>(bits() >> 40) * 0x1p-24F; }
  float between(float low, float high) { return low + (high - low) * unit(); }

  /// Uniform in the level disc of radius 1.
  Vec3 in_disc() { return in_unit_radius(0); }
  /// Uniform in the ball of radius 1.
  Vec3 in_ball() { return in_unit_radius(1); }

  [[nodiscard]] std::uint64_t state() const { return state_; }

 private:
  Vec3 in_unit_radius(float height) {
    while (true) {
      const Vec3 point{between(-1, 1), between(-height, height), between(-1, 1)};  // Braces fix the order.
      if (length_squared(point) <= 1) return point;
    }
  }

  std::uint64_t state_;
};

}  // namespace neonhold
