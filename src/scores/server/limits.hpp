#pragma once

#include <algorithm>
#include <chrono>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

// What keeps one sender from using up the server.
namespace neonhold {

/// Lets each sender do something so often a minute, all at once if they like. Its memory is fixed: senders whose
/// addresses hash alike share an allowance.
class RateLimit {
 public:
  using Clock = std::chrono::steady_clock;

  explicit RateLimit(int a_minute) : cost_(kWindow / a_minute), paid_until_(kSlots) {}

  /// Counts it and returns 0, or returns the seconds until it would be allowed.
  int wait_for(const std::string& sender, Clock::time_point now = Clock::now()) {
    const std::scoped_lock lock(mutex_);
    Clock::time_point& paid_until = paid_until_[std::hash<std::string>()(sender) % kSlots];
    const Clock::time_point next = std::max(paid_until, now) + cost_;
    if (next > now + kWindow)
      return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(next - now - kWindow).count());
    paid_until = next;
    return 0;
  }

 private:
  static constexpr Clock::duration kWindow = std::chrono::minutes(1);
  static constexpr std::size_t kSlots = 1 << 16;

  Clock::duration cost_;
  std::mutex mutex_;
  std::vector<Clock::time_point> paid_until_;
};

/// Lets only so many slow things go on at once, in all and for each sender.
class Turnstile {
 public:
  using Pass = std::shared_ptr<void>;

  Turnstile(std::size_t in_all, std::size_t each) : in_all_(in_all), each_(each) {}

  /// Null if there is no room. The room is free again once the last copy of the pass is gone.
  Pass enter(const std::string& sender) {
    const std::scoped_lock lock(mutex_);
    if (inside_.size() >= in_all_ || inside_.count(sender) >= each_) return nullptr;
    return {this, [this, place = inside_.insert(sender)](void*) {
              const std::scoped_lock leaving(mutex_);
              inside_.erase(place);
            }};
  }

 private:
  std::size_t in_all_;
  std::size_t each_;
  std::mutex mutex_;
  std::multiset<std::string> inside_;
};

}  // namespace neonhold
