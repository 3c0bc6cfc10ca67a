#pragma once

#include <deque>
#include <map>

#include "render/scene.hpp"
#include "view/view.hpp"

namespace neonhold::render {

/// The share of the way from its true path to the muzzle at which a player's projectile is drawn. It falls
/// exponentially from 1 as the projectile leaves, and is 0 by the time it has flown `reach`.
float muzzle_share(float travelled, float reach);

/// Draws projectiles. It remembers each a little longer than it flies, so that a tracer shows even at close range.
class Shots {
 public:
  explicit Shots(const Content& content) : content_(content) {}

  void observe(const View& view);
  void reset() { trails_.clear(); }
  /// `muzzle` is where the weapon's muzzle appears to be in the world, from the eye.
  void gather(const View& view, const Moment& moment, Vec3 muzzle, Scene& scene) const;

 private:
  struct Mark {
    Vec3 position;
    float travelled = 0;
    double time = 0;
  };

  struct Trail {
    ShotView shot;  // As last seen.
    double seen = 0;
    std::optional<float> ended_at;  // m flown, once it is gone.
    std::deque<Mark> marks;         // A grenade's path, oldest first.
  };

  static void draw_tracer(const Trail& trail, Vec3 light, double now, Vec3 muzzle, Scene& scene);
  static void draw_grenade(const Trail& trail, Vec3 light, double now, Vec3 muzzle, Scene& scene);

  const Content& content_;
  std::map<EntityId, Trail> trails_;
};

}  // namespace neonhold::render
