#include "flock/kernels.hpp"

// Highway compiles this file again for each target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "flock/kernels.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace neonhold::HWY_NAMESPACE {
#include "flock/lanes-inl.hpp"

#include "flock/crowd_kernel-inl.hpp"
#include "flock/flock_kernel-inl.hpp"
}  // namespace neonhold::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace neonhold {

std::span<const Kernels> supported_kernels() {
  static const std::vector<Kernels> supported = [] {
    std::vector<Kernels> found;
    const auto offer = [&](std::int64_t target, const Kernels& kernels) {
      if ((hwy::SupportedTargets() & target) != 0) found.push_back(kernels);
    };
    offer(HWY_AVX3, {"avx512", N_AVX3::fly, N_AVX3::walk});
    offer(HWY_AVX2, {"avx2", N_AVX2::fly, N_AVX2::walk});
    offer(HWY_SSE4, {"sse4", N_SSE4::fly, N_SSE4::walk});
    offer(HWY_SSSE3, {"ssse3", N_SSSE3::fly, N_SSSE3::walk});
    found.push_back({"portable", HWY_CHOOSE_FALLBACK(fly), HWY_CHOOSE_FALLBACK(walk)});
    return found;
  }();
  return supported;
}

}  // namespace neonhold
#endif
