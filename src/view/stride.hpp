#pragma once

#include "view/command.hpp"

namespace neonhold {

inline constexpr float kStrideStepsPerMetre = 10000;

/// For Command::stride, from metres in rig space.
inline std::array<std::int16_t, 2> pack_stride(Vec3 stride) {
  return {static_cast<std::int16_t>(stride.x * kStrideStepsPerMetre),
          static_cast<std::int16_t>(stride.z * kStrideStepsPerMetre)};
}

inline Vec3 stride_of(const Command& command) {
  return Vec3(command.stride[0], 0, command.stride[1]) / kStrideStepsPerMetre;
}

}  // namespace neonhold
