#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "core/boundary.hpp"

namespace neonhold {

/// One input value over time.
template <class Value>
class Timeline {
 public:
  void add(double seconds, Value value) { keys_.push_back({seconds, value}); }
  /// Call once all are added. Of two entries at one time, the later in the file comes later.
  void sort() { std::ranges::stable_sort(keys_, {}, &Key::seconds); }
  [[nodiscard]] bool empty() const { return keys_.empty(); }

  /// The value as it stands at the end of tick `boundary`, if any entry has come yet.
  [[nodiscard]] std::optional<Value> held(Tick boundary) const {
    const auto after =
        std::ranges::upper_bound(keys_, boundary, {}, [](const Key& key) { return boundary_at(key.seconds); });
    return after == keys_.begin() ? std::nullopt : std::optional((after - 1)->value);
  }

  /// The value moving linearly from each entry to the next.
  [[nodiscard]] Value blended(Tick boundary, Value fallback) const {
    if (keys_.empty()) return fallback;
    const double now = to_seconds(boundary);
    const auto after = std::ranges::upper_bound(keys_, now, {}, &Key::seconds);
    if (after == keys_.begin()) return after->value;
    const Key& before = *(after - 1);
    if (after == keys_.end()) return before.value;
    return before.value + (after->value - before.value) * ((now - before.seconds) / (after->seconds - before.seconds));
  }

 private:
  struct Key {
    double seconds;
    Value value;
  };
  std::vector<Key> keys_;
};

}  // namespace neonhold
