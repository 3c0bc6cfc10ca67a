#pragma once

#include <filesystem>
#include <span>

namespace neonhold {

/// Writes what Audio::render gave as a 16-bit stereo WAV file, fading its last 5 ms. Throws UserError.
void write_wav(const std::filesystem::path& path, std::span<const float> samples);

}  // namespace neonhold
