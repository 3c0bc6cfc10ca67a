#include "flock/jostle.hpp"

#include <bit>
#include <numeric>

namespace neonhold {

void Jostle::add(const Bodies& bodies, float radius) {
  for (Slot slot = 0; slot < bodies.size(); ++slot) {
    if (bodies.motion[slot] != Motion::still) walkers_.push_back({place_of(bodies, slot), radius});
  }
}

void Jostle::sort() {
  const auto count = static_cast<Slot>(walkers_.size());
  const Slot cells = std::bit_ceil(std::max<Slot>(2 * count, 1024));
  mask_ = cells - 1;
  row_length_ = (1 << (std::bit_width(mask_) / 2)) + 3;
  starts_.assign(cells + 3, 0);
  for (Walker& walker : walkers_) ++starts_[(walker.cell = cell_of(walker.place)) + 2];
  std::exclusive_scan(starts_.begin(), starts_.end(), starts_.begin(), Slot{0});
  places.resize(count + kBlock);
  radii.resize(count + kBlock);
  for (const Walker& walker : walkers_) {  // Each start moves up to the next cell's.
    const Slot index = starts_[walker.cell + 2]++;
    places.set(index, walker.place);
    radii[index] = walker.radius;
  }
}

}  // namespace neonhold
