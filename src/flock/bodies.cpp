#include "flock/bodies.hpp"

namespace neonhold {

Slot Bodies::add(std::uint32_t new_id, Vec3 at, Vec3 new_velocity, Motion new_motion, bool flanker) {
  if (free_.empty()) {
    const Slot grown = size() + kBlock;
    for (Slot i = 1; i <= kBlock; ++i) free_.push_back(grown - i);
    position.resize(grown);
    velocity.resize(grown);
    id.resize(grown);
    motion.resize(grown);
    solid.resize(grown);
    flanks.resize(grown);
    stranded.resize(grown);
  }
  const Slot slot = free_.back();
  free_.pop_back();
  position.set(slot, at);
  velocity.set(slot, limit_length(new_velocity, kTopSpeed));
  id[slot] = new_id;
  motion[slot] = new_motion;
  solid[slot] = 1;
  flanks[slot] = flanker ? 1 : 0;
  stranded[slot] = 0;
  return slot;
}

void Bodies::remove(Slot slot) {
  id[slot] = 0;
  solid[slot] = 0;
  motion[slot] = Motion::still;
  free_.push_back(slot);
}

void Bodies::hash(Hasher& hasher) const {
  position.hash(hasher);
  velocity.hash(hasher);
  hasher.add(id, motion, flanks, stranded, free_);
}

}  // namespace neonhold
