#pragma once

#include "view/view.hpp"

namespace neonhold::xr {

/// Where the player's room lies in the rig and in the world. Nothing but its turns and the body's own moves shift it.
class Room {
 public:
  /// Puts the head over this body's feet, facing `heading` in the world.
  void enter(const PlayerView& player, const Pose& head, float heading);
  /// After each tick: goes along with the body.
  void follow(const PlayerView& player);

  /// Degrees to the left, about the head.
  void turn(float degrees, Vec3 head);
  /// The runtime moved the head from `before` to `after`. In the world it stays where it was.
  void recentre(const Pose& before, const Pose& after);
  /// m by which all that is tracked is raised.
  void set_lift(float lift) { anchor_.y = -lift; }
  /// The last change is not to be drawn as a movement.
  void cut() { cut_ = true; }
  /// m that the body should walk in this tick to stay under the head. A head that has left it far behind is held back.
  Vec3 stride_toward(Vec3 head);

  [[nodiscard]] float yaw() const { return yaw_; }
  [[nodiscard]] Pose to_rig(const Pose& pose) const { return {pose.position - anchor_, pose.rotation}; }
  /// As of the last tick, as the rules have it.
  [[nodiscard]] Pose in_world() const;
  /// To draw by, `lag` seconds before the last tick. It glides over steps.
  [[nodiscard]] Pose drawn(float lag) const;

 private:
  [[nodiscard]] Pose smoothed() const;

  Vec3 anchor_;  // The rig's origin, in the room.
  float yaw_ = 0;
  Vec3 feet_;
  Vec3 walked_;
  bool grounded_ = false;
  float step_ = 0;  // m of the last steps that the picture has yet to climb, negated.
  Pose earlier_;
  Pose later_;
  bool cut_ = true;
};

}  // namespace neonhold::xr
