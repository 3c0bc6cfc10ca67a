#pragma once

#include "scene.hpp"

#include <span>

namespace neonhold::grab {

/// A body that a joint drove through the step.
struct Mover {
  Body* body;
  Pose start;    ///< Of its centre of mass, before the step.
  Twist intent;  ///< Its velocity before the step, which no contact has slowed yet.
  std::vector<BodyID> ignored;
};

struct Touch {
  const Body* other;
  Surface surface;
  Vec3 velocity;  ///< Of the mover's point, as it arrived.
};

/// Retraces the step of `movers[index]`, turn included, in strides too short to skip anything. Where it went into
/// something, it is stopped or slid along. Returns what it touched, in order. It gives way to later movers only.
///
/// Jolt's own continuous collision follows the centre of mass alone, and a blade's tip can move 40 cm in a tick.
std::vector<Touch> sweep(const Scene& scene, std::span<const Mover> movers, std::size_t index, float tick);

}  // namespace neonhold::grab
