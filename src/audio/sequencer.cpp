#include "audio/sequencer.hpp"

namespace neonhold::audio {
namespace {

constexpr std::size_t kMaxNotes = 64;
constexpr std::size_t kEchoSteps = 3;
constexpr float kEchoFeedback = 0.55F;
constexpr float kPumpSeconds = 0.26F;
constexpr float kNoteShare = 0.85F;  // Of its steps for which a note is held.

float pitch_of(const MusicDef& music, int degree) {
  const auto size = static_cast<int>(music.scale.size());
  const int within = (degree % size + size) % size;
  const int octave = (degree - within) / size;
  return from_semitones(static_cast<float>(12 * octave + music.scale[within]));
}

}  // namespace

Sequencer::Sequencer(const MusicDef& music, const Catalog<SoundDef>& sounds)
    : music_(music),
      sounds_(sounds),
      step_frames_(std::lround(kSampleRate * 60 / music.tempo / 4)),
      bars_(music.tracks.size()),
      echo_(kEchoSteps * step_frames_) {
  notes_.reserve(kMaxNotes);  // The mixing thread must not allocate.
}

void Sequencer::render(std::span<Frame> out) {
  while (!out.empty()) {
    if (frames_to_step_ == 0) begin_step();
    const std::span block = out.first(std::min({kBlock, out.size(), frames_to_step_}));
    std::array<Frame, kBlock> buffer{};
    const std::span to_echo(buffer.data(), block.size());
    mix_notes(block, to_echo);
    add_echo(block, to_echo);
    finish(block);
    frames_to_step_ -= block.size();
    out = out.subspan(block.size());
  }
}

void Sequencer::begin_bar() {
  const float intensity = intensity_;
  for (std::size_t i = 0; i < bars_.size(); ++i) {
    const MusicTrack& track = music_.tracks[i];
    const std::size_t bar = track.shuffle ? random_.bits() : step_ / kStepsPerBar;
    const bool plays = intensity >= track.from && intensity <= track.until;
    bars_[i] = plays ? &track.bars[bar % track.bars.size()] : nullptr;
  }
}

void Sequencer::begin_step() {
  const std::size_t within = step_ % kStepsPerBar;
  if (within == 0) begin_bar();
  for (std::size_t i = 0; i < bars_.size(); ++i) {
    if (bars_[i] == nullptr) continue;
    const MusicStep& step = (*bars_[i])[within];
    if (step.length > 0 && random_.unit() < step.chance) play(music_.tracks[i], step);
  }
  ++step_;
  frames_to_step_ = step_frames_;
}

void Sequencer::play(const MusicTrack& track, const MusicStep& step) {
  const SoundDef& sound = sounds_[track.sound];
  const int root = track.follows == Harmony::chord ? music_.chords[step_ / kStepsPerBar % music_.chords.size()] : 0;
  for (const int added : track.stack) {
    if (notes_.size() == kMaxNotes) break;
    const Expression expression{.pitch = pitch_of(music_, root + step.degree + added),
                                .brightness = std::exp2(track.opens * (intensity_ / kFullIntensity - 1)),
                                .gate = (step.length - 1 + kNoteShare) * step_frames_ * kFrameSeconds};
    notes_.push_back({Note(sound, expression, random_.bits()), &track,
                      step.strength * from_decibels(music_.level + track.level + sound.level)});
  }
  if (track.pumps) pump_age_ = 0;
}

void Sequencer::mix_notes(std::span<Frame> out, std::span<Frame> to_echo) {
  const float seconds = out.size() * kFrameSeconds;
  pump_age_ += seconds;
  const float pump_slope = (1 - glm::smoothstep(0.0F, kPumpSeconds, pump_age_) - pump_) * kFrameSeconds / 0.004F;
  for (Playing& playing : notes_) {
    std::array<Frame, kBlock> frames{};
    playing.note.add_to(std::span(frames).first(out.size()));
    for (std::size_t i = 0; i < out.size(); ++i) {
      const Frame frame = frames[i] * (playing.gain * (1 - playing.track->duck * (pump_ + pump_slope * i)));
      out[i] += frame;
      to_echo[i] += frame * playing.track->echo;
    }
  }
  pump_ += pump_slope * out.size();
  std::erase_if(notes_, [](const Playing& playing) { return playing.note.finished(); });
}

/// Each repeat is duller, and on the other side.
void Sequencer::add_echo(std::span<Frame> out, std::span<Frame> to_echo) {
  for (std::size_t i = 0; i < out.size(); ++i) {
    const Frame echo = echo_[(echo_cursor_ + i) % echo_.size()];
    out[i] += echo;
    to_echo[i] = Frame((to_echo[i].x + to_echo[i].y) / 2 + kEchoFeedback * echo.y, std::sqrt(kEchoFeedback) * echo.x);
  }
  echo_filter_.apply(to_echo, FilterKind::bandpass, 1100, 0.35F);
  for (const Frame& frame : to_echo) {
    echo_[echo_cursor_] = frame;
    echo_cursor_ = (echo_cursor_ + 1) % echo_.size();
  }
}

void Sequencer::finish(std::span<Frame> out) {
  muffle_ += ((muffled_ ? 1.0F : 0.0F) - muffle_) * out.size() * kFrameSeconds / 0.15F;
  muffle_filter_.apply(out, FilterKind::lowpass, 17000 * std::exp2(-4.5F * muffle_), 0.7F);
  fader_.apply(out, gain_, 0.02F);
}

}  // namespace neonhold::audio
