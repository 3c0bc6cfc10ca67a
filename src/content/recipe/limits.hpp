#pragma once

#include <cstddef>

#include "content/fields.hpp"

// What a recipe may ask for. docs/models.md lists the same figures.
namespace neonhold::recipe {

inline constexpr Range kLength{0.0001, 1000, "m"};
inline constexpr Range kLengthOrZero{0, 1000, "m"};
inline constexpr Range kOffset{-1000, 1000, "m"};
inline constexpr Range kFactor{0.001, 1000, ""};
inline constexpr Range kSeed{0, 1e9, ""};

inline constexpr std::size_t kMaxShapes = 2000;  // In one list.
inline constexpr std::size_t kMaxPoints = 128;   // In one outline, profile or path.
inline constexpr std::size_t kMaxHullPoints = 48;
inline constexpr std::size_t kMaxCopies = 4096;  // Of one shape.
inline constexpr std::size_t kMaxNesting = 32;   // Groups and models inside one another.
inline constexpr std::size_t kMaxTriangles = 500'000;
inline constexpr std::size_t kMaxEdges = 500'000;
inline constexpr std::size_t kMaxSolids = 20'000;
inline constexpr std::size_t kMaxLights = 256;
/// Triangles, edges and copies in all models together, counted again each time that they are grouped or placed.
inline constexpr std::size_t kMaxWork = 5'000'000;

inline constexpr float kMaxReach = 2000;        // m along any axis.
inline constexpr float kThinnestSolid = 0.01F;  // m. The physics cannot make a hull of anything much flatter.
inline constexpr float kSlimmestSolid = 5000;   // Its length over its thickness, for the same reason.

}  // namespace neonhold::recipe
