#include "audio/device.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <vector>

#include "audio/openal.hpp"

namespace neonhold::audio {
namespace {

/// OpenAL's limiter stops at full scale, which leaves a file no room for the peaks between its samples: -1 dB.
constexpr float kFileCeiling = 0.891F;

/// ALSA prints a page of errors when it finds no card, and OpenAL offers no way to stop it.
class MutedErrors {
 public:
  MutedErrors() {
    const int nowhere = ::open("/dev/null", O_WRONLY);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
  }
  ~MutedErrors() {
    dup2(saved_, STDERR_FILENO);
    close(saved_);
  }
  MutedErrors(const MutedErrors&) = delete;
  MutedErrors& operator=(const MutedErrors&) = delete;

 private:
  int saved_ = dup(STDERR_FILENO);
};

ALCdevice* open_device(AudioOutput output) {
  if (output == AudioOutput::device) return alcOpenDevice(nullptr);
  setenv("ALSOFT_DRIVERS", "null", 0);  // Or OpenAL would call on the sound server that it will not use.
  return alcLoopbackOpenDeviceSOFT(nullptr);
}

std::vector<ALCint> attributes(AudioOutput output, Hearing hearing) {
  std::vector<ALCint> list{ALC_FREQUENCY, kSampleRate, ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, ALC_MAX_AUXILIARY_SENDS, 1};
  if (output == AudioOutput::loopback) {
    list.insert(list.end(), {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT});
  }
  const ALCint chosen = hearing == Hearing::headphones ? ALC_TRUE : ALC_FALSE;
  list.insert(list.end(), {ALC_HRTF_SOFT, hearing == Hearing::automatic ? ALC_DONT_CARE_SOFT : chosen, 0});
  return list;
}

/// A wide, open place. Its lows are thin, so that blasts and the bass stay tight.
ALuint make_room() {
  ALuint effect = 0;
  alGenEffects(1, &effect);
  alEffecti(effect, AL_EFFECT_TYPE, AL_EFFECT_EAXREVERB);
  alEffectf(effect, AL_EAXREVERB_DECAY_TIME, 1.9F);
  alEffectf(effect, AL_EAXREVERB_DECAY_HFRATIO, 0.6F);
  alEffectf(effect, AL_EAXREVERB_GAINHF, 0.6F);
  alEffectf(effect, AL_EAXREVERB_GAINLF, 0.2F);
  alEffectf(effect, AL_EAXREVERB_REFLECTIONS_DELAY, 0.03F);
  alEffectf(effect, AL_EAXREVERB_REFLECTIONS_GAIN, 0.2F);
  alEffectf(effect, AL_EAXREVERB_LATE_REVERB_DELAY, 0.02F);
  ALuint slot = 0;
  alGenAuxiliaryEffectSlots(1, &slot);
  alAuxiliaryEffectSloti(slot, AL_EFFECTSLOT_EFFECT, static_cast<ALint>(effect));
  alDeleteEffects(1, &effect);
  return slot;
}

}  // namespace

std::unique_ptr<Device> Device::open(AudioOutput output, Hearing hearing) {
  const MutedErrors muted;
  ALCdevice* device = open_device(output);
  if (device == nullptr) return nullptr;
  ALCcontext* context = alcCreateContext(device, attributes(output, hearing).data());
  if (context == nullptr) {
    alcCloseDevice(device);
    return nullptr;
  }
  return std::unique_ptr<Device>(new Device(device, context, output));
}

Device::Device(ALCdevice* device, ALCcontext* context, AudioOutput output)
    : device_(device), context_(context), output_(output) {
  select();
  alDistanceModel(AL_NONE);  // The mixer needs each level before it grants a voice, so it works them out itself.
  room_ = make_room();
}

Device::~Device() {
  select();
  alDeleteAuxiliaryEffectSlots(1, &room_);
  alcMakeContextCurrent(nullptr);
  alcDestroyContext(context_);
  alcCloseDevice(device_);
}

void Device::select() const {
  if (alcGetCurrentContext() != context_) alcMakeContextCurrent(context_);
}

void Device::set_hearing(Hearing hearing) { alcResetDeviceSOFT(device_, attributes(output_, hearing).data()); }

void Device::set_listener(const Pose& listener) const {
  select();
  const Vec3 forward = listener.forward();
  const Vec3 up = listener.rotation * kUp;
  alListener3f(AL_POSITION, listener.position.x, listener.position.y, listener.position.z);
  alListenerfv(AL_ORIENTATION, std::array{forward.x, forward.y, forward.z, up.x, up.y, up.z}.data());
}

void Device::render(std::span<float> samples) {
  if (output_ != AudioOutput::loopback || samples.empty()) return;
  alcRenderSamplesSOFT(device_, samples.data(), static_cast<ALCsizei>(samples.size() / 2));
  for (float& sample : samples) sample *= kFileCeiling;
}

}  // namespace neonhold::audio
