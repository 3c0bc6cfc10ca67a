#include "audio/mixer.hpp"

#include <algorithm>

namespace neonhold::audio {
namespace {

constexpr std::size_t kSpareVoices = 24;  // Stolen voices fade out on these.
constexpr float kInaudible = 0.001F;

bool plays(const Voice& voice, const HeldCue& held) {
  return voice.active() && voice.owner() == held.owner && voice.cue().sound == held.cue.sound;
}

}  // namespace

Mixer::Mixer(const Device& device, const Catalog<SoundDef>& sounds) : sounds_(sounds) {
  while (voices_.size() < kMaxActive + kSpareVoices) voices_.emplace_back(device, bus_);
}

void Mixer::begin(Vec3 listener) {
  listener_ = listener;
  for (Voice& voice : voices_) voice.poll();
}

void Mixer::hold(std::span<const HeldCue> cues) {
  for (Voice& voice : voices_) {
    const auto wanted = [&](const HeldCue& held) { return plays(voice, held); };
    if (voice.active() && voice.owner() && std::ranges::none_of(cues, wanted)) voice.release();
  }
  for (const HeldCue& held : cues) {
    const auto playing = std::ranges::find_if(voices_, [&](const Voice& voice) { return plays(voice, held); });
    if (playing != voices_.end()) {
      playing->steer(held.cue, listener_);
    } else {
      start(held.cue, held.owner);
    }
  }
}

void Mixer::release_all() {
  for (Voice& voice : voices_) {
    if (!voice.cue().in_menu) voice.release();
  }
}

/// If `limit` voices count already, the least of them yields to a cue that is worth `wanted`. False if it does not.
template <class Predicate>
bool Mixer::make_room(std::size_t limit, float wanted, const Predicate& counts) {
  Voice* least = nullptr;
  std::size_t count = 0;
  for (Voice& voice : voices_) {
    if (!voice.active() || !counts(voice)) continue;
    ++count;
    if (least == nullptr || voice.importance_left() < least->importance_left()) least = &voice;
  }
  if (count < limit) return true;
  if (least->importance_left() > wanted) return false;
  least->release();
  return true;
}

void Mixer::start(const Cue& cue, std::optional<std::uint32_t> owner) {
  const SoundDef& sound = sounds_[cue.sound];
  const float wanted = importance(cue, sound, listener_, owner.has_value());
  const auto idle = std::ranges::find_if(voices_, &Voice::idle);
  if (wanted < kInaudible || idle == voices_.end()) return;

  const auto is_copy = [&](const Voice& voice) { return voice.cue().sound == cue.sound; };
  if (!owner && !make_room(sound.copies, wanted, is_copy)) return;
  if (make_room(kMaxActive, wanted, [](const Voice&) { return true; }))
    idle->start(cue, sound, listener_, owner, random_);
}

}  // namespace neonhold::audio
