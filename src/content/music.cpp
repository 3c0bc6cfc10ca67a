#include "content/music.hpp"

#include <format>

#include "content/ranges.hpp"
#include "content/sound.hpp"

namespace neonhold {
namespace {

constexpr std::size_t kMaxTracks = 24;
constexpr std::size_t kMaxBars = 256;
constexpr Range kDegree{-14, 14, "steps of the scale"};
constexpr Range kIntensity{0, kFullIntensity, ""};

void check_count(const Fields& fields, std::string_view key, std::size_t count, std::size_t most) {
  if (count < 1 || count > most) fields.fail(key, std::format("{} must list from 1 to {}, not {}", key, most, count));
}

void read_list(Fields& fields, std::string_view key, std::vector<int>& values, const Range& range, std::size_t most) {
  fields.read(key, values, range);
  check_count(fields, key, values.size(), most);
}

std::optional<MusicStep> note_for(char sign) {
  const std::size_t degree = std::string_view("0123456789abcde").find(sign);
  if (degree != std::string_view::npos) return MusicStep{.degree = static_cast<int>(degree), .length = 1};
  if (sign == 'x') return MusicStep{.length = 1};
  if (sign == 'o') return MusicStep{.length = 1, .strength = 0.5F};
  if (sign == '?') return MusicStep{.length = 1, .strength = 0.35F, .chance = 0.5F};
  return std::nullopt;
}

MusicBar parse_bar(const Fields& fields, const std::string& text) {
  std::string signs = text;
  std::erase(signs, ' ');
  if (signs.size() != kStepsPerBar) {
    fields.fail("bars", std::format("a bar has {} steps, but {:?} has {}", kStepsPerBar, text, signs.size()));
  }
  MusicBar bar;
  MusicStep* sounding = nullptr;
  for (std::size_t i = 0; i < bar.size(); ++i) {
    if (const auto note = note_for(signs[i])) {
      sounding = &(bar[i] = *note);
    } else if (signs[i] == '.') {
      sounding = nullptr;
    } else if (signs[i] == '-' && sounding != nullptr) {
      ++sounding->length;
    } else {
      fields.fail("bars",
                  std::format("step {} of {:?} must be one of 0-9 a-e x o ? . or, after a note, -", i + 1, text));
    }
  }
  return bar;
}

void read_notes(Fields& fields, MusicTrack& track) {
  std::vector<std::string> bars;
  fields.read("bars", bars);
  if (fields.has("bars")) check_count(fields, "bars", bars.size(), kMaxBars);
  for (const std::string& bar : bars) track.bars.push_back(parse_bar(fields, bar));
  fields.read("shuffle", track.shuffle);
  fields.choice("follows", track.follows, {"key", "chord"});
  read_list(fields, "stack", track.stack, kDegree, 6);
}

void read_track(Fields& fields, MusicTrack& track, const Catalog<SoundDef>& sounds) {
  for (const auto* key : {"sound", "bars"}) fields.require(key);
  fields.refer("sound", track.sound, sounds);
  fields.read("level", track.level, kLevel);
  fields.read("from", track.from, kIntensity);
  fields.read("until", track.until, kIntensity);
  if (track.until < track.from) fields.fail("until", "until is below from, so this track would never play");
  read_notes(fields, track);
  fields.read("opens", track.opens, {0, 5, "octaves"});
  fields.read("echo", track.echo, kFraction);
  fields.read("pumps", track.pumps);
  fields.read("duck", track.duck, kFraction);
}

}  // namespace

void read_music(Fields& fields, MusicDef& music, const Catalog<SoundDef>& sounds) {
  fields.read("tempo", music.tempo, {40, 240, "beats a minute"});
  fields.read("level", music.level, kLevel);
  read_list(fields, "scale", music.scale, {0, 11, "semitones"}, 12);
  read_list(fields, "chords", music.chords, kDegree, kMaxBars);
  fields.tables("track", kMaxTracks, [&](Fields& inner) { read_track(inner, music.tracks.emplace_back(), sounds); });
}

}  // namespace neonhold
