#pragma once

#include <cstddef>

// What one glTF file may hold. docs/blender.md lists the same figures.
namespace neonhold::gltf {

inline constexpr std::size_t kMaxBytes = 128 << 20;  // With its buffers.
inline constexpr std::size_t kMaxTriangles = 1'000'000;
inline constexpr std::size_t kMaxSolids = 250'000;
inline constexpr std::size_t kMaxObjects = 20'000;
inline constexpr std::size_t kMaxMaterials = 256;
inline constexpr std::size_t kMaxValues = 3'000'000;  // In its JSON.
inline constexpr int kMaxDepth = 64;                  // Of objects in one another, and of its JSON.

}  // namespace neonhold::gltf
