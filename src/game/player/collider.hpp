#pragma once

#include <optional>

#include "content/rig.hpp"
#include "game/player/mover.hpp"
#include "physics/obstacles.hpp"

namespace neonhold {

/// Carries a Mover through the scenery for one tick. It moves in steps shorter than its radius and is then pushed out
/// of what it overlaps. Unlike a sweep, that needs no gap to keep, so a step is climbed however slowly it is met.
class Collider {
 public:
  Collider(const Obstacles& obstacles, const RigDef& rig, Mover& mover);

  void move(float seconds);
  /// Frees it from any overlap, and stands it on ground that it already touches.
  void settle();

  /// m/s at which it came down in this move, if it did.
  [[nodiscard]] std::optional<float> landing() const { return landing_; }
  /// It hangs between steep faces, with no way out but a jump.
  [[nodiscard]] bool wedged() const { return wedged_; }

 private:
  struct Footing {
    Vec3 normal;
    float height = 0;
  };
  enum class Fit : std::uint8_t { free, stuck, thrown };

  void walk(Vec3 offset);
  Fit fit_walking(bool climbs);
  bool stick_to_ground(float reach, float previous_height);
  void fly(Vec3 offset);
  void meet_in_air(const Overlap& overlap);
  void touch_wall(Vec3 normal);

  [[nodiscard]] std::vector<Overlap> overlaps() const;
  [[nodiscard]] std::optional<Footing> footing(Vec3 point, Vec3 normal, float support) const;
  [[nodiscard]] std::optional<float> floor_within_step(float height) const;
  [[nodiscard]] float lift_onto(const Overlap& overlap, const Footing& top) const;
  [[nodiscard]] std::optional<Vec3> face_at(const Overlap& overlap) const;
  [[nodiscard]] bool walkable(Vec3 normal) const { return normal.y >= least_up_; }
  void stand(const Footing& on);

  const Obstacles& obstacles_;
  const RigDef& rig_;
  Mover& mover_;
  float least_up_;
  std::optional<float> landing_;
  bool wedged_ = false;
};

}  // namespace neonhold
