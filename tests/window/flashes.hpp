#pragma once

#include <array>
#include <filesystem>
#include <span>

namespace neonhold::testing {

inline constexpr int kPatchColumns = 16;
inline constexpr int kPatchRows = 9;
/// A picture's relative luminance, 0 to 1, in patches.
using Patches = std::array<float, kPatchColumns * kPatchRows>;

Patches read_patches(const std::filesystem::path& png);

/// The most flashes in any one second that a tenth of the picture suffers. A flash is a rise and a fall of luminance,
/// each of 0.1 or more.
int large_flashes_a_second(std::span<const Patches> frames, int frames_a_second);

}  // namespace neonhold::testing
