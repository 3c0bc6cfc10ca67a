#include "xr/comfort.hpp"

namespace neonhold::xr {
namespace {

constexpr float kFullSpeed = 3;  // m/s from which the vignette is at its narrowest.
constexpr float kCloses = 6;     // Of the vignette, a second.
constexpr float kOpens = 2.5F;
constexpr float kMenuDark = 0.45F;
constexpr float kSwapBlink = 0.45F;  // s
constexpr float kTeleportBlink = 0.12F;
constexpr float kFullPain = 25;    // Damage.
constexpr float kPainEbbs = 0.9F;  // A second: slowly, so that a hail of blows is no strobe.

float approach(float value, float goal, float up, float down) { return value + std::clamp(goal - value, -down, up); }

}  // namespace

void Comfort::observe(const View& view) {
  for (const Event& event : view.events) {
    if (event.id != view.player.id) continue;
    if (event.kind == EventKind::swap || event.kind == EventKind::respawn) blink(kSwapBlink);
    if (event.kind == EventKind::teleport) blink(kTeleportBlink);
    if (event.kind != EventKind::hurt) continue;
    veil_.pain = std::clamp(veil_.pain + event.amount / kFullPain, 0.4F, 1.0F);
    veil_.pain_from = unit_or(event.at - view.player.eye, Vec3(0));
  }
}

void Comfort::blink(float seconds) {
  blink_ = 1;
  blink_seconds_ = seconds;
}

void Comfort::advance(float seconds, const Motion& motion, float strength) {
  const float moving = motion.turning ? 1 : std::min(motion.speed / kFullSpeed, 1.0F);
  veil_.vignette = approach(veil_.vignette, moving * strength, kCloses * seconds, kOpens * seconds);
  veil_.pain = std::max(veil_.pain - kPainEbbs * seconds, 0.0F);
  dimmed_ = approach(dimmed_, motion.menu ? kMenuDark : 0, kOpens * seconds, kOpens * seconds);
  veil_.dark = std::max({blink_, dimmed_, motion.head_in_wall});
  blink_ = std::max(blink_ - seconds / blink_seconds_, 0.0F);
}

void Pulses::advance(float seconds) {
  for (Running& running : running_) running.left -= seconds;
}

bool Pulses::admit(std::size_t hand, float strength, float seconds) {
  Running& running = running_[hand];
  if (strength <= 0 || (running.left > 0 && strength < running.strength)) return false;
  running = {strength, seconds};
  return true;
}

}  // namespace neonhold::xr
