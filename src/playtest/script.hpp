#pragma once

#include <array>
#include <glm/ext/vector_double3.hpp>

#include "content/content.hpp"
#include "playtest/timeline.hpp"
#include "view/command.hpp"

namespace neonhold {

class Fields;

/// The poses of one hand, or of the head.
struct PoseScript {
  Timeline<glm::dvec3> at;
  Timeline<glm::dvec3> turn;
  Timeline<float> grip;
  Timeline<float> trigger;
  Timeline<bool> tracked;

  void read(Fields& fields, double time);
  void sort();
  [[nodiscard]] Tracker tracker(Tick tick, Vec3 resting_place) const;
};

/// A scenario's [[input]] entries.
class Script {
 public:
  void read_entry(Fields& fields, const Content& content);
  /// Call once all entries are read. Without hands, poses count for nothing.
  void finish(bool hands, float eye_height);

  /// Buttons as they stand at the tick's start, and angles and poses as they stand at its end.
  [[nodiscard]] Command command(Tick tick) const;

 private:
  Timeline<Vec2> move_;
  Timeline<double> yaw_;
  Timeline<double> pitch_;
  Timeline<int> slot_;
  std::array<Timeline<bool>, 12> buttons_;
  std::array<PoseScript, 2> hands_;
  PoseScript head_;
  bool has_hands_ = false;
  float eye_height_ = 0;
};

}  // namespace neonhold
