#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "content/catalog.hpp"

namespace neonhold {

class Fields;

inline constexpr int kStepsPerBar = 16;
inline constexpr float kFullIntensity = 3;

/// What a track does on one sixteenth of a bar.
struct MusicStep {
  int degree = 0;      // Steps up the scale.
  int length = 0;      // Sixteenths. 0: no note starts here.
  float strength = 1;  // Times the track's level.
  float chance = 1;
};

using MusicBar = std::array<MusicStep, kStepsPerBar>;

/// What a track's degrees count from.
enum class Harmony : std::uint8_t { key, chord };

/// One layer of the music.
struct MusicTrack {
  SoundId sound;                 // Its pitches are those of the key's first degree.
  float level = 0;               // dB
  float from = 0;                // The intensity at which it joins.
  float until = kFullIntensity;  // The intensity above which it leaves.
  Harmony follows = Harmony::key;
  std::vector<int> stack{0};  // Degrees added to each note, all played at once.
  std::vector<MusicBar> bars;
  bool shuffle = false;  // Draws each bar by lot, where others take them in turn.
  float opens = 0;       // Octaves by which its filters are lower in calm than at full intensity.
  float echo = 0;        // The share sent to the echo.
  bool pumps = false;    // Each of its notes pushes the tracks that duck aside.
  float duck = 0;        // The share of its level that it then loses.
};

struct MusicDef {
  float tempo = 120;                             // Beats a minute.
  float level = -12;                             // dB
  std::vector<int> scale{0, 2, 3, 5, 7, 8, 10};  // Semitones above the key's first degree.
  std::vector<int> chords{0};                    // The degree of each bar's root, in turn.
  std::vector<MusicTrack> tracks;
};

void read_music(Fields& fields, MusicDef& music, const Catalog<SoundDef>& sounds);

}  // namespace neonhold
