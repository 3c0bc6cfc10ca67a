#pragma once

#include <Jolt/Jolt.h>

#include "core/math.hpp"

namespace neonhold {

/// Registers Jolt's allocator and types, once for the process.
void start_jolt();

inline JPH::Vec3 to_jolt(Vec3 v) { return {v.x, v.y, v.z}; }
inline Vec3 from_jolt(JPH::Vec3Arg v) { return {v.GetX(), v.GetY(), v.GetZ()}; }

}  // namespace neonhold
