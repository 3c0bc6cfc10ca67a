#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "audio/audio.hpp"
#include "content/content.hpp"
#include "support/support.hpp"
#include "view/view.hpp"

namespace neonhold::testing {

using Samples = std::vector<float>;

struct Recording {
  Samples left, right;

  void append(const Recording& more);
};

inline constexpr Volumes kEffectsOnly{.music = 0};
inline constexpr Volumes kMusicOnly{.effects = 0};

/// Plays hand-built Views, 60 a second, into the loopback device.
struct Studio {
  explicit Studio(const Volumes& volumes = kEffectsOnly, Hearing hearing = Hearing::speakers,
                  const Content& loaded = shipped_content());

  /// Adds an event to the next View.
  Event& happen(EventKind kind, Vec3 at = {});
  EnemyView& add_enemy(std::string_view name, Vec3 at);
  /// Calls `change` with the seconds since the recording began before each View.
  Recording record(float seconds, const std::function<void(float)>& change = {});

  const Content& content;
  Audio audio;
  View view;
  Pose listener;
};

/// The shipped content with one more file laid over it.
Content content_with(std::string_view file, std::string_view text);

float peak(const Samples& samples);
/// The mean power, in dB of full scale.
float loudness(const Samples& samples);
/// The greatest second difference. It is tiny for a low tone, and as large as the step for a click.
float roughness(const Samples& samples);
/// The amplitude of one frequency, under a Hann window.
float amplitude_at(const Samples& samples, float hertz);
float strongest_pitch(const Samples& samples);

}  // namespace neonhold::testing
