#pragma once

#include "bench/report.hpp"

namespace neonhold::bench {

struct AllPairs {
  Samples milliseconds;
  double neighbours = 0;  // For each boid, on average.
};

/// The usual flock's neighbour pass: each of 1,024 gathered boids looks at every other.
AllPairs time_all_pairs();

}  // namespace neonhold::bench
