#include "flock/body_index.hpp"

namespace neonhold {

void BodyIndex::rebuild(const Bodies& bodies) {
  heads_.fill(kEnd);
  next_.resize(bodies.size());
  for (Slot block = 0; block < bodies.size(); block += kBlock) {
    std::array<int, kBlock> lists{};  // Apart from the linking, so that it vectorises.
    const float* x = &bodies.position.x[block];
    const float* z = &bodies.position.z[block];
    for (std::size_t i = 0; i < kBlock; ++i) lists[i] = list(column(x[i]), column(z[i]));
    for (Slot i = 0; i < kBlock; ++i) {
      if (bodies.id[block + i] == 0) continue;
      next_[block + i] = heads_[lists[i]];
      heads_[lists[i]] = block + i;
    }
  }
}

}  // namespace neonhold
