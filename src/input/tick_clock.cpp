#include "input/tick_clock.hpp"

#include <algorithm>

#include "core/tick.hpp"

namespace neonhold {
namespace {

constexpr double kNeverAStall = 0.05;   // s
constexpr double kLongestFrame = 0.25;  // s

}  // namespace

TickClock::Step TickClock::advance(double seconds, double pace) {
  last_seconds_ = std::clamp(seconds, 0.0, std::clamp(2 * last_seconds_, kNeverAStall, kLongestFrame));
  unspent_ += last_seconds_ * pace * kTicksPerSecond;
  const int ticks = static_cast<int>(unspent_);
  unspent_ -= ticks;
  return {ticks, last_seconds_};
}

float TickClock::lag() const { return static_cast<float>(1 - unspent_) * kTickSeconds; }

}  // namespace neonhold
