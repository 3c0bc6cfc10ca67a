#include "tracker.hpp"

#include <utility>

namespace neonhold::grab {
namespace {

constexpr float gentle_speed = 0.8F;  // m/s. Slower than this is placing something, not throwing or swinging it.

float button(float value, float previous) { return std::isnan(value) ? previous : saturate(value); }

void count_swing(Tracker& tracker, float tick) {
  const Vec3 step = tracker.twist.linear * tick;
  const bool moving = tracker.twist.linear.Length() > gentle_speed / 2;
  if (tracker.travel > 0 && (!moving || step.Dot(tracker.swing_path) < 0)) {
    ++tracker.swing;
    tracker.travel = 0;
    tracker.swing_path = Vec3::sZero();
  }
  if (!moving) return;
  tracker.travel += step.Length();
  tracker.swing_path = tracker.swing_path * 0.75F + step;  // The recent heading, so that a swing may curve.
}

/// Whether to believe a position. One stray sample is not believed; two that agree are a jump.
bool believe(Tracker& tracker, const HandInput& input, bool expected, const Settings& settings) {
  const std::optional<Vec3> suspect = std::exchange(tracker.suspect, std::nullopt);
  const Vec3 position = input.pose.position;
  if (!input.tracked || !is_sound(input.pose) || position.Length() > settings.tracking.max_reach) return false;
  const float stride = settings.tracking.jump_speed * settings.tick;
  if (expected || distance(position, tracker.pose.position) <= stride) return true;
  if (suspect && distance(position, *suspect) <= stride) return true;
  tracker.suspect = position;
  return false;
}

/// An impossible turn is followed at the wrist's own pace, one tick late, so that a stray one is not followed at all.
void move_to(Tracker& tracker, const Pose& next, const Settings& settings) {
  if (!tracker.jumped) tracker.twist = twist_between(tracker.pose, next, settings.tick);
  tracker.spun = tracker.twist.angular.Length() > JPH::DegreesToRadians(settings.tracking.jump_spin);
  if (tracker.spun) tracker.twist.angular = Vec3::sZero();
  if (!tracker.spun || tracker.suspect_turn) tracker.pose.rotation = next.rotation;
  tracker.suspect_turn = tracker.spun;
  tracker.pose.position = next.position;
}

}  // namespace

void Tracker::read(const HandInput& input, bool recentred, const Settings& settings) {
  const bool was_live = live;
  live = believe(*this, input, recentred || !seen, settings);
  jumped = live && (recentred || !was_live);
  spun = false;
  twist = {};
  if (live) {
    move_to(*this, {input.pose.position, input.pose.rotation.Normalized()}, settings);
    grip = button(input.grip, grip);
    trigger = button(input.trigger, trigger);
    seen = true;
  }
  if (!live || jumped) history.clear();
  history.push_back(twist);
  if (static_cast<float>(history.size()) > settings.grab.throw_window / settings.tick + 1.5F) {
    history.erase(history.begin());
  }
  count_swing(*this, settings.tick);
}

Twist Tracker::peak() const {
  std::size_t best = 0;
  float speed = 0;
  for (std::size_t index = 0; index < history.size(); ++index) {
    const float sample = history[index].linear.Length();
    if (sample >= speed * 0.999F) best = index;  // At a steady speed the newest heading wins.
    speed = std::max(speed, sample);
  }
  if (speed < gentle_speed) return twist;
  if (best == 0 || best + 1 == history.size()) return history[best];
  const Twist& before = history[best - 1];
  const Twist& after = history[best + 1];
  const Vec3 top = history[best].linear;
  const Vec3 spin = (before.angular + history[best].angular + after.angular) / 3;
  const float early = before.linear.Length();
  const float late = after.linear.Length();
  if (std::min(early, late) < speed * 0.7F) return {top, spin};  // An abrupt start or stop has no slopes to average.
  // The mean of three takes out jitter. A fast arm turns 8 degrees in a tick, so a parabola through the three speeds
  // finds the heading at the peak between them. The mean would take speed off a sharp peak, so that loss is bounded.
  const float offset = std::clamp((late - early) / (2 * std::max(2 * top.Length() - early - late, 1e-3F)), -1.0F, 1.0F);
  const Vec3 mean = (before.linear + top + after.linear) / 3 + (after.linear - before.linear) * (offset / 2);
  return {direction(mean) * std::clamp(mean.Length(), speed * 0.985F, speed), spin};
}

}  // namespace neonhold::grab
