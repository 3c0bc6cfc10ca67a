#pragma once

#include <array>

#include "content/content.hpp"
#include "playtest/timeline.hpp"
#include "view/command.hpp"

namespace neonhold {

class Fields;

/// A scenario's [[input]] entries.
class Script {
 public:
  void read_entry(Fields& fields, const Content& content);
  /// Call once all entries are read.
  void finish();

  /// Buttons as they stand at the tick's start, and angles as they stand at its end.
  [[nodiscard]] Command command(Tick tick) const;

 private:
  Timeline<Vec2> move_;
  Timeline<double> yaw_;
  Timeline<double> pitch_;
  Timeline<int> slot_;
  std::array<Timeline<bool>, 8> buttons_;
};

/// Refuses a key that only a later version can honour.
void refuse_unbuilt(Fields& fields, std::string_view key, const std::string& feature);

}  // namespace neonhold
