#include "flock/body_index.hpp"

namespace neonhold {

void BodyIndex::rebuild(const Bodies& bodies) {
  std::fill_n(heads_.begin(), list(0, top_layer_ + 1, 0), kEnd);
  entries_.resize(bodies.size());
  int last_list = 0;
  for (Slot block = 0; block < bodies.size(); block += kBlock) {
    std::array<int, kBlock> lists{};  // Apart from the linking, so that it vectorises.
    const float* x = &bodies.position.x[block];
    const float* y = &bodies.position.y[block];
    const float* z = &bodies.position.z[block];
    for (std::size_t i = 0; i < kBlock; ++i) lists[i] = list(column(x[i]), layer(y[i]), column(z[i]));
    for (Slot i = 0; i < kBlock; ++i) {
      if (bodies.solid[block + i] == 0) continue;
      entries_[block + i] = {{x[i], y[i], z[i]}, heads_[lists[i]]};
      heads_[lists[i]] = block + i;
      last_list = std::max(last_list, lists[i]);
    }
  }
  top_layer_ = last_list / list(0, 1, 0);
}

}  // namespace neonhold
