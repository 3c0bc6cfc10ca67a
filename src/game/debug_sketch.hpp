#pragma once

#include "view/debug_view.hpp"

namespace neonhold {

struct World;

/// Adds one layer's lines to a DebugView, up to their limit.
class Sketch {
 public:
  Sketch(DebugView& debug, const Pose& eye)
      : lines_(debug.lines), limit_(debug.lines.size() + kMostDebugLines), eye_(eye) {}

  [[nodiscard]] Vec3 eye() const { return eye_.position; }
  [[nodiscard]] bool near(Vec3 point, float range) const { return length_squared(point - eye()) < square(range); }

  void line(Vec3 from, Vec3 to, Ink ink) {
    const bool ahead = glm::dot(from - eye(), eye_.forward()) > 0 || glm::dot(to - eye(), eye_.forward()) > 0;
    if (ahead && lines_.size() < limit_) lines_.push_back({from, to, ink});
  }
  /// About the pose's Y, `half_angle` degrees to either side of its forward.
  void arc(const Pose& pose, float radius, float half_angle, Ink ink);
  /// Along the pose's Y. With no `half_length` it is a ball.
  void capsule(const Pose& pose, float half_length, float radius, Ink ink);
  void box(const Pose& pose, const Bounds& bounds, Ink ink);
  void axes(const Pose& pose, float length);

 private:
  std::vector<DebugLine>& lines_;
  std::size_t limit_;
  Pose eye_;
};

// These need a LooseWorld.
void sketch_bodies(Sketch& sketch, const World& world);
void sketch_joints(Sketch& sketch, const World& world);

}  // namespace neonhold
