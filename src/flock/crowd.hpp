#pragma once

#include <vector>

#include "content/enemy.hpp"
#include "flock/hunt.hpp"

namespace neonhold {

/// Walks the bodies of one kind. The rules steer a driven body with `set_wish`.
class Crowd {
 public:
  explicit Crowd(const EnemyDef& def) : def_(&def) {}

  /// Call for each body that is added.
  void place(const Bodies& bodies, const Ground& ground, Slot slot);
  void set_wish(Slot slot, Vec3 velocity) { walkers_.wish.set(slot, velocity); }
  /// Call when a body's velocity was changed from outside. A strong enough lift takes it off the ground.
  void knocked(Bodies& bodies, Slot slot);

  /// Each tick: `prepare`, then the jostle's `sort`, then `move` for every slice.
  void prepare(const Bodies& bodies, const Hunt& hunt, Jostle& jostle);
  void move(Bodies& bodies, const Hunt& hunt, const Jostle& jostle, Slice slice);

  [[nodiscard]] float travelled(Slot slot) const { return walkers_.travelled[slot]; }
  void hash(Hasher& hasher) const;

 private:
  void choose_way(Bodies& bodies, const Hunt& hunt, Slot slot);
  void choose_loose_way(Bodies& bodies, const Hunt& hunt, Slot slot, const Target& target);
  bool try_leap(Bodies& bodies, const Hunt& hunt, Slot slot, const Target& target);
  void step_on_surface(Bodies& bodies, const Ground& ground, Slot slot);
  void step_loose(Bodies& bodies, const Hunt& hunt, Slot slot);
  void stand_on(const Ground& ground, Slot slot, Node node);
  [[nodiscard]] float speed(const Hunt& hunt) const {
    return std::min(def_->walk->speed * hunt.haste, 0.75F * kTopSpeed);
  }

  const EnemyDef* def_;
  Walkers walkers_;
  std::vector<Lure> lures_;  // By target.
};

}  // namespace neonhold
