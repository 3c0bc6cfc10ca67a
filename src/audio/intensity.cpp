#include "audio/intensity.hpp"

#include "content/content.hpp"
#include "view/view.hpp"

namespace neonhold::audio {
namespace {

constexpr float kBetweenWaves = 0.5F;
constexpr float kFallInFight = 0.08F;  // A second.

/// Any enemy makes 1. A threat of 15 makes 2, and 80 makes 3. Wounds add to it.
float fight_intensity(float threat, float wounds) {
  return std::min(kFullIntensity, 1 + std::log2(1 + threat / 4) / 2.2F + 0.8F * wounds);
}

}  // namespace

void Intensity::follow(const View& view, float threat, const Content& content) {
  const auto seconds = static_cast<float>(to_seconds(view.tick - tick_));
  tick_ = view.tick;
  if (view.outcome != Outcome::playing) {
    value_ = 0;
  } else if (view.bastion && view.bastion->running) {
    value_ = std::max(static_cast<float>(view.bastion->music), kBetweenWaves);
  } else if (view.enemies.empty() && view.enemies_left == 0) {
    value_ = view.wave > 0 || view.next_wave_in ? kBetweenWaves : 0;
  } else {
    const float wounds = 1 - std::clamp(view.player.health / content.rigs[view.player.def].health, 0.0F, 1.0F);
    value_ = std::max(fight_intensity(threat, wounds), value_ - kFallInFight * seconds);
  }
}

}  // namespace neonhold::audio
