#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

namespace neonhold {

class SumsDevice;

enum class FlockBackend : std::uint8_t { automatic, simd, portable, gpu };

/// How the work is done. Nothing here changes any result.
struct Engine {
  int threads = 2;  // The second works only for a horde of thousands.
  FlockBackend flock = FlockBackend::automatic;
  /// Makes each flock's device for neighbour sums. Without it, the CPU computes them.
  std::function<std::unique_ptr<SumsDevice>()> sums_device;
  /// An index into supported_kernels(), in place of the one that `flock` implies.
  std::optional<std::size_t> kernels;
};

}  // namespace neonhold
