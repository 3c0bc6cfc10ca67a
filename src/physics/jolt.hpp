#pragma once

#include <Jolt/Jolt.h>

#include "core/math.hpp"

namespace neonhold {

/// Registers Jolt's allocator and types, once for the process.
void start_jolt();

inline JPH::Vec3 to_jolt(Vec3 v) { return {v.x, v.y, v.z}; }
inline Vec3 from_jolt(JPH::Vec3Arg v) { return {v.GetX(), v.GetY(), v.GetZ()}; }
inline JPH::Quat to_jolt(Quat q) { return {q.x, q.y, q.z, q.w}; }
inline Quat from_jolt(JPH::QuatArg q) { return {q.GetW(), q.GetX(), q.GetY(), q.GetZ()}; }

}  // namespace neonhold
