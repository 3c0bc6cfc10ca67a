#pragma once

#include <memory>
#include <vector>

#include "content/enemy.hpp"
#include "flock/hunt.hpp"

namespace neonhold {

/// Flies the bodies of one kind. The rules set a driven body's velocity themselves.
class Flock {
 public:
  Flock(const EnemyDef& def, std::unique_ptr<SumsDevice> device);

  /// Call for each body that is added.
  void place(const Bodies& bodies, Slot slot);

  /// Each tick: `prepare`, then `move` for every slice.
  void prepare(const Bodies& bodies, const Hunt& hunt);
  void move(Bodies& bodies, const Hunt& hunt, Slice slice);

  [[nodiscard]] Vec3 lean(Slot slot) const { return boids_.lean[slot]; }
  void hash(Hasher& hasher) const;

 private:
  void choose_goal(Bodies& bodies, const Hunt& hunt, Slot slot);
  void look_ahead(const Bodies& bodies, const Clearance& clearance, Slot slot);

  const EnemyDef* def_;
  Boids boids_;
  Neighbours neighbours_;
  std::vector<Lure> lures_;  // By target.
};

}  // namespace neonhold
