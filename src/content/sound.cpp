#include "content/sound.hpp"

#include "content/ranges.hpp"
#include "content/sources.hpp"

namespace neonhold {
namespace {

constexpr Range kFrequency{20, 18000, "Hz"};
constexpr Range kSeconds{0, 10, "s"};
constexpr Range kFade{0.001, 10, "s"};  // Anything shorter is a click.

void read_envelope(Fields& fields, SoundLayer& layer) {
  fields.read("level", layer.level, kLevel);
  fields.read("pan", layer.pan, {-1, 1, ""});
  fields.read("delay", layer.delay, kSeconds);
  fields.read("attack", layer.attack, kFade);
  fields.read("hold", layer.hold, kSeconds);
  fields.read("decay", layer.decay, {0.005, 10, "s"});
  fields.read("held", layer.held);
  fields.read("pulse", layer.pulse, {0, 200, "Hz"});
  fields.read("sharpness", layer.sharpness, {0.1, 50, ""});
  fields.read("scatter", layer.scatter, kFraction);
}

/// Reads where a slide ends, once its start is known.
void read_slide(Fields& fields, std::string_view to_key, std::string_view seconds_key, float seconds, Slide& slide) {
  slide.to = slide.from;
  slide.seconds = seconds;
  fields.read(to_key, slide.to, kFrequency);
  fields.read(seconds_key, slide.seconds, kFade);
}

void read_tone(Fields& fields, SoundLayer& layer) {
  fields.read("pitch", layer.pitch.from, kFrequency);
  read_slide(fields, "pitch_to", "glide", layer.seconds(), layer.pitch);
  fields.read("detune", layer.detune, {0, 1200, "cents"});
  fields.read("vibrato", layer.vibrato, {0, 200, "Hz"});
  fields.read("vibrato_depth", layer.vibrato_depth, {0, 24, "semitones"});
  fields.read("fm", layer.fm, {0, 20, "radians"});
  fields.read("fm_ratio", layer.fm_ratio, {0.01, 20, ""});
  if (layer.fm > 0 && layer.wave != Waveform::sine) fields.fail("fm", "only a sine can have fm");
  if (layer.wave == Waveform::noise && fields.has("pitch")) {
    fields.fail("pitch", "noise has no pitch; give it a lowpass, bandpass or highpass");
  }
}

void read_filter(Fields& fields, SoundLayer& layer) {
  for (const auto& [key, kind] : {std::pair{"lowpass", FilterKind::lowpass},
                                  {"bandpass", FilterKind::bandpass},
                                  {"highpass", FilterKind::highpass}}) {
    fields.read(key, layer.cutoff.from, kFrequency);
    if (!fields.has(key)) continue;
    if (layer.filter != FilterKind::none) fields.fail(key, "only one of lowpass, bandpass, highpass may be given");
    layer.filter = kind;
  }
  read_slide(fields, "filter_to", "sweep", layer.seconds(), layer.cutoff);
  if (layer.filter == FilterKind::none && fields.has("filter_to")) {
    fields.fail("filter_to", "filter_to needs a lowpass, bandpass or highpass to start from");
  }
  fields.read("q", layer.q, {0.3, 30, ""});
  fields.read("drive", layer.drive, {0, 20, ""});
}

void read_layer(Fields& fields, SoundLayer& layer) {
  fields.require("wave");
  fields.choice("wave", layer.wave, {"sine", "triangle", "saw", "square", "noise"});
  read_envelope(fields, layer);
  read_tone(fields, layer);
  read_filter(fields, layer);
}

void read_sound(Fields& fields, SoundDef& sound) {
  fields.read("level", sound.level, kLevel);
  fields.read("vary", sound.vary, {0, 0.5, ""});
  fields.read("rise", sound.rise, {-36, 36, "semitones"});
  fields.read("near", sound.near, {0.1, 500, "m"});
  fields.read("reverb", sound.reverb, kFraction);
  fields.read("copies", sound.copies, {1, 8, ""});
  fields.read("gap", sound.gap, {0.01, 10, "s"});
  fields.require("layer");
  fields.tables("layer", kMaxSoundLayers, [&](Fields& inner) { read_layer(inner, sound.layers.emplace_back()); });
}

}  // namespace

void load_sounds(const ContentSources& sources, Catalog<SoundDef>& sounds, MusicDef& music) {
  sources.list("sounds", sounds);
  sources.read_each("sounds", sounds, read_sound);
  sources.read_merged("music.toml", [&](Fields& fields) { read_music(fields, music, sounds); });
}

}  // namespace neonhold
