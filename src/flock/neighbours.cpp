#include "flock/neighbours.hpp"

#include "core/random.hpp"

namespace neonhold {

std::array<CellGrid, 3> flock_grids(float sight, float personal_space, Slot slots, std::uint64_t noise) {
  // Large enough that bodies far apart seldom wrap onto one cell.
  const std::size_t boids = std::max<Slot>(slots, 2048);
  const CellGrid near = make_cell_grid(personal_space, 16 * boids, 4, noise >> 32);
  CellGrid staggered = near;  // What one grid's border parts, the other has in the middle of a cell.
  for (std::uint32_t* shift : {&staggered.shift_x, &staggered.shift_y, &staggered.shift_z}) *shift += 32;
  return {make_cell_grid(sight, 2 * boids, 3, noise), near, staggered};
}

void sum_grid(const FlockSample& sample, std::size_t grid, CellTable& table, NeighbourSums& sums) {
  const std::size_t first = kFirstWordOfGrid[grid];
  table.sum(sample.bodies, sample.grids[grid], std::span(sums).subspan(first, kFirstWordOfGrid[grid + 1] - first));
}

Neighbours::Neighbours(float sight, float personal_space, std::unique_ptr<SumsDevice> device)
    : sight_(sight), personal_space_(personal_space), device_(std::move(device)) {}

void Neighbours::advance(const Bodies& bodies, Tick tick) {
  const Tick phase = tick % kDelay;
  if (phase == 0) {
    deliver();
    sample(bodies, tick);
  } else if (!on_device_) {
    compute_until(phase);
  }
  for (Words& words : delivered_) words.resize(bodies.size());
  delivered_owners_.resize(bodies.size());
}

void Neighbours::compute_until(std::size_t grids) {
  for (; grids_done_ < grids; ++grids_done_) sum_grid(sample_, grids_done_, table_, pending_);
}

void Neighbours::deliver() {
  if (!on_device_ || !device_->collect(pending_)) compute_until(sample_.grids.size());
  std::swap(pending_, delivered_);
  std::swap(pending_owners_, delivered_owners_);
}

void Neighbours::sample(const Bodies& bodies, Tick tick) {
  sample_.bodies.take(bodies);
  sample_.grids = flock_grids(sight_, personal_space_, bodies.size(), scramble(tick));
  pending_owners_ = bodies.id;
  grids_done_ = 0;
  on_device_ = device_ && bodies.count() > 0 && device_->submit(sample_);
}

void Neighbours::hash(Hasher& hasher) const {
  const BodySamples& bodies = sample_.bodies;
  hasher.add(bodies.x, bodies.y, bodies.z, bodies.velocity, pending_owners_, delivered_owners_);
  for (const Words& words : delivered_) hasher.add(words);
}

}  // namespace neonhold
