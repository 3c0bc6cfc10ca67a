#include "audio/stream.hpp"

#include <algorithm>
#include <array>

#include "audio/device.hpp"
#include "audio/openal.hpp"

namespace neonhold::audio {

Stream::Stream(const Device& device, Renderer renderer) : renderer_(std::move(renderer)), room_(device.room()) {
  alGenSources(1, &source_);
  alGenFilters(1, &filter_);
  alFilteri(filter_, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
  alGenBuffers(1, &mono_);
  alGenBuffers(1, &stereo_);
  alBufferCallbackSOFT(mono_, AL_FORMAT_MONO_FLOAT32, kSampleRate, fill_mono, this);
  alBufferCallbackSOFT(stereo_, AL_FORMAT_STEREO_FLOAT32, kSampleRate, fill_stereo, this);
}

Stream::~Stream() {
  alDeleteSources(1, &source_);  // Waits for the mixing thread to let go of it.
  alDeleteBuffers(1, &mono_);
  alDeleteBuffers(1, &stereo_);
  alDeleteFilters(1, &filter_);
}

void Stream::start(bool placed) {
  alSourcei(source_, AL_BUFFER, AL_NONE);
  alSourcei(source_, AL_BUFFER, static_cast<ALint>(placed ? mono_ : stereo_));
  alSourcei(source_, AL_DIRECT_CHANNELS_SOFT, placed ? AL_FALSE : AL_REMIX_UNMATCHED_SOFT);
  if (!placed) alSourcei(source_, AL_DIRECT_FILTER, AL_FILTER_NULL);
  alSourcePlay(source_);
}

void Stream::place(Vec3 position, float treble) {
  alSource3f(source_, AL_POSITION, position.x, position.y, position.z);
  alFilterf(filter_, AL_LOWPASS_GAIN, 1);
  alFilterf(filter_, AL_LOWPASS_GAINHF, treble);
  alSourcei(source_, AL_DIRECT_FILTER, static_cast<ALint>(filter_));
}

void Stream::set_reverb(float share) {
  alFilterf(filter_, AL_LOWPASS_GAIN, share);
  alFilterf(filter_, AL_LOWPASS_GAINHF, 1);
  alSource3i(source_, AL_AUXILIARY_SEND_FILTER, static_cast<ALint>(room_), 0, static_cast<ALint>(filter_));
}

bool Stream::playing() const {
  ALint state = AL_STOPPED;
  alGetSourcei(source_, AL_SOURCE_STATE, &state);
  return state == AL_PLAYING;
}

int Stream::fill_stereo(void* stream, void* samples, int bytes) noexcept {
  const std::span frames(static_cast<Frame*>(samples), bytes / sizeof(Frame));
  std::ranges::fill(frames, Frame(0));
  return static_cast<Stream*>(stream)->renderer_(frames) ? bytes : 0;
}

int Stream::fill_mono(void* stream, void* samples, int bytes) noexcept {
  const std::span out(static_cast<float*>(samples), bytes / sizeof(float));
  for (std::size_t done = 0; done < out.size(); done += kBlock) {
    std::array<Frame, kBlock> buffer{};
    const std::span frames(buffer.data(), std::min(kBlock, out.size() - done));
    if (!static_cast<Stream*>(stream)->renderer_(frames)) return static_cast<int>(done * sizeof(float));
    for (std::size_t i = 0; i < frames.size(); ++i) out[done + i] = (frames[i].x + frames[i].y) / 2;
  }
  return bytes;
}

}  // namespace neonhold::audio
