#pragma once

#include <array>
#include <span>
#include <string_view>

#include "content/enemy.hpp"
#include "flock/bodies.hpp"
#include "flock/jostle.hpp"
#include "flock/neighbours.hpp"
#include "nav/navigation.hpp"

// The work that every body needs on every tick, compiled once for each vector width. All give the same bits.
namespace neonhold {

/// The slots that a kernel did not move, as they need a closer look.
struct Leftovers {
  std::array<Slot, Slice::kMaxSize + kBlock> slots;
  std::size_t count = 0;

  [[nodiscard]] std::span<const Slot> all() const { return {slots.data(), count}; }
};

struct Boids {
  Vectors goal;    // The point that it seeks.
  Vectors escape;  // Toward the best clear direction, as long as the need is urgent.
  Vectors thrust;  // Its acceleration, smoothed over the noise in the neighbour sums.
  Vectors lean;    // Smoothed further, for banking.
};

struct FlockStep {
  Bodies& bodies;
  Boids& boids;
  const Neighbours& neighbours;
  const FlyDef& fly;
  const Navigation& navigation;
  float haste;
  float seconds;  // Drifts the thermals.
};

struct Walkers {
  Vectors wish;              // The velocity that it wants. y is unused.
  Vectors press;             // Toward the bodies that crowd it, and longer the more they do. y is unused.
  std::vector<float> ahead;  // How much of that lies in its way.
  std::vector<Node> node;    // kNoNode: it is off the ground's surface, and moves by the rays that it casts.
  std::vector<float> rest;   // The height of its centre on that node.
  std::vector<float> travelled;
};

struct CrowdStep {
  Bodies& bodies;
  Walkers& walkers;
  const Jostle& jostle;
  float radius;
  float acceleration;
  Tick tick;
};

struct Kernels {
  std::string_view name;
  /// Leaves boids that would enter a cell that is not free.
  void (*fly)(const FlockStep&, Slice, Leftovers&);
  /// Leaves walkers that would change their column, or that are off the surface.
  void (*walk)(const CrowdStep&, Slice, Leftovers&);
};

/// Those that this processor runs, fastest first. The last is plain C++.
std::span<const Kernels> supported_kernels();

}  // namespace neonhold
