#include "audio/wav.hpp"

#include <cstdint>
#include <string>

#include "audio/audio.hpp"
#include "core/error.hpp"
#include "core/files.hpp"

namespace neonhold {
namespace {

constexpr std::uint32_t kChannels = 2;
constexpr std::uint32_t kSampleBytes = 2;
constexpr float kFadeFrames = 240;  // A recording stops in the middle of sounds, which would click.
constexpr std::size_t kMaxSamples = std::size_t{kSampleRate} * kChannels * 6 * 3600;  // The format ends at 4 GiB.

void append(std::string& bytes, std::uint32_t value, int size) {
  for (int i = 0; i < size; ++i) bytes.push_back(static_cast<char>(value >> (8 * i)));
}

std::string header(std::uint32_t data_bytes) {
  std::string bytes = "RIFF";
  append(bytes, 36 + data_bytes, 4);
  bytes += "WAVEfmt ";
  append(bytes, 16, 4);  // The length of this chunk.
  append(bytes, 1, 2);   // Whole-number PCM.
  append(bytes, kChannels, 2);
  append(bytes, kSampleRate, 4);
  append(bytes, kSampleRate * kChannels * kSampleBytes, 4);
  append(bytes, kChannels * kSampleBytes, 2);
  append(bytes, 8 * kSampleBytes, 2);
  bytes += "data";
  append(bytes, data_bytes, 4);
  return bytes;
}

}  // namespace

void write_wav(const std::filesystem::path& path, std::span<const float> samples) {
  if (samples.size() > kMaxSamples) throw UserError({path.string()}, "the sound is over the limit of 6 hours");
  std::string bytes = header(samples.size() * kSampleBytes);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const std::size_t frames_after = (samples.size() - 1 - i) / kChannels;
    const float fade = std::min(1.0F, static_cast<float>(frames_after) / kFadeFrames);
    append(bytes, std::lround(std::clamp(samples[i], -1.0F, 1.0F) * fade * 32767), kSampleBytes);
  }
  write_file(path, bytes);
}

}  // namespace neonhold
