// The flock's steering rules. Included once for each Highway target, inside its namespace.

inline constexpr float kThrustEasing = 0.15F;  // A tick.
inline constexpr float kLeanEasing = 0.05F;
inline constexpr float kSpeedRecovery = 25;   // m/s^2 back into its range of speeds, as after a blast.
inline constexpr float kLowestCruise = 3;     // m
inline constexpr float kLowestFlight = 0.3F;  // m

/// Moves a share of the way. The added speck keeps it from dying away into slow denormal numbers.
HWY_INLINE Floats3 ease(const Floats3& from, const Floats3& to, float share) {
  const Floats speck = all(1e-10F);
  return from + (to - from) * all(share) + Floats3{speck, speck, speck};
}

/// The other bodies in a cell.
struct Company {
  Floats count;
  Floats share;    // 1 / count, or 1 if there are none.
  Floats3 centre;  // m from the body.
};

HWY_INLINE Company company(Ints first, Ints second, float cell) {
  const Floats count = most(low_half(first), all(0));
  const Floats share = all(1) / most(count, all(1));
  const Floats3 sum{high_half(first), low_half(second), high_half(second)};
  return {count, share, sum * (share * all(cell / kStepsPerCell))};
}

/// Toward the company, and longer the nearer it is within `space`, and the larger.
HWY_INLINE Floats3 crowding(const Company& company, float space, Ints ids) {
  // Bodies on the very same spot part by their ids.
  const Ints noise = ids * hn::Set(kInts, 0x2545f491);
  const Floats3 toward = company.centre + Floats3{low_half(noise), all(0), high_half(noise)} * all(0x1p-22F);
  const Floats distance = length(toward);
  const Floats nearness = most(all(1) - distance * all(1 / space), all(0));
  return toward * (nearness * least(company.count, all(3)) / distance);
}

/// Like a sine, with a period of 1.
HWY_INLINE Floats wave(Floats phase) {
  const Floats saw = phase - hn::Floor(phase) - all(0.5F);
  return saw * (all(8) - hn::Abs(saw) * all(16));
}

/// -1 to 1: broad drifting columns of rising and sinking air, and each boid's own bobbing.
HWY_INLINE Floats thermal(const Floats3& at, Ints ids, float seconds) {
  const Floats own = hn::ConvertTo(kFloats, ids & hn::Set(kInts, 255)) * all(0.618F);
  return wave(at.x * all(0.047F) + at.z * all(0.013F) + all(seconds * 0.11F)) * all(0.4F) +
         wave(at.z * all(0.039F) - at.x * all(0.017F) - all(seconds * 0.07F)) * all(0.4F) +
         wave(own + all(seconds * 0.4F)) * all(0.2F);
}

/// The floor and the ceiling, which the clearance field leaves out.
HWY_INLINE Floats keep_aloft(Floats height, Floats goal_height, float ceiling) {
  const Floats lowest = least(all(kLowestCruise), goal_height);
  return clamp((lowest - height) * all(1 / kLowestCruise), 0, 1) -
         clamp((height - most(all(ceiling), goal_height)) * all(0.25F), 0, 1);
}

HWY_INLINE Floats3 steering(const FlockStep& step, Slot slot, const Floats3& at) {
  const FlyDef& fly = step.fly;
  const Ints ids = load_words(step.bodies.id.data() + slot);
  const auto fresh = ids == load_words(step.neighbours.owners().data() + slot);
  std::array<Ints, 8> sums;
  for (std::size_t word = 0; word < sums.size(); ++word) {
    sums[word] = hn::IfThenElseZero(fresh, load_words(step.neighbours.sums()[word].data() + slot));
  }
  const Company seen = company(sums[0], sums[1], fly.sight);
  // From 1 when alone to below 0 when crowded. Every pull then turns into a push, so the flock keeps its density.
  const Floats room = most(all(1) - seen.count * all(1 / fly.crowded), all(-1));

  const Floats3 separation = crowding(company(sums[4], sums[5], fly.personal_space), fly.personal_space, ids) +
                             crowding(company(sums[6], sums[7], fly.personal_space), fly.personal_space, ids);
  const Floats3 alignment = Floats3{low_half(sums[2]), high_half(sums[2]), low_half(sums[3])} *
                            (seen.share * all(kVelocityStep / std::max(fly.max_speed, 1.0F)));
  const Floats3 cohesion = seen.centre * (room * all(2 / fly.sight));
  const Floats3 goal = load(step.boids.goal, slot);
  const Floats3 seeking = (goal - at) * (least(room + room, all(1)) / length(goal - at));
  Floats3 avoidance = load(step.boids.escape, slot);
  avoidance.y = avoidance.y + keep_aloft(at.y, goal.y, step.navigation.ceiling);

  Floats3 sum = alignment * all(fly.alignment) - separation * all(fly.separation) + cohesion * all(fly.cohesion) +
                seeking * all(fly.seeking) + avoidance * all(fly.avoidance);
  sum.y = sum.y + thermal(at, ids, step.seconds) * all(fly.thermals);
  return sum * all(step.haste);
}

HWY_INLINE Floats3 within_speeds(const FlockStep& step, const Floats3& before, const Floats3& after) {
  const Floats was = length(before);
  const Floats recovery = all(kSpeedRecovery * kTickSeconds);
  const Floats slowest = least(all(step.fly.min_speed * step.haste), was + recovery);
  const Floats fastest = least(most(all(step.fly.max_speed * step.haste), was - recovery), all(kTopSpeed));
  const Floats speed = length(after);
  return after * (least(most(speed, slowest), fastest) / speed);
}

HWY_INLINE Mask is_zero(const Clearance::Grid& grid, Ints x, Ints y, Ints z) {
  const Ints offset = (y * hn::Set(kInts, grid.size.z) + z) * hn::Set(kInts, grid.size.x) + x;
  const Ints words = hn::GatherOffset(kInts, reinterpret_cast<const std::int32_t*>(grid.steps.data()), offset);
  return equal(words & hn::Set(kInts, 255), hn::Zero(kInts));
}

/// Clearance::at(point) == 0, for every lane.
HWY_INLINE Mask near_scenery(const Clearance& clearance, const Floats3& point) {
  const Vec3 origin = clearance.bounds().low;
  const Vec3 last(clearance.cells().size - 1);
  const Floats3 cell = (point - Floats3{all(origin.x), all(origin.y), all(origin.z)}) * all(1 / Clearance::kCell);
  const Ints x = hn::ConvertInRangeTo(kInts, clamp(cell.x, 0, last.x));
  const Ints y = hn::ConvertInRangeTo(kInts, clamp(cell.y, 0, last.y));
  const Ints z = hn::ConvertInRangeTo(kInts, clamp(cell.z, 0, last.z));
  constexpr int kBits = Clearance::kBlockBits;
  const Mask unsure =
      is_zero(clearance.blocks(), hn::ShiftRight<kBits>(x), hn::ShiftRight<kBits>(y), hn::ShiftRight<kBits>(z));
  if (hn::AllFalse(kFloats, unsure)) return unsure;
  // The other lanes read cell 0, which is in the cache.
  const auto only = [mask = hn::RebindMask(kInts, unsure)](Ints v) HWY_ATTR { return hn::IfThenElseZero(mask, v); };
  return hn::And(unsure, is_zero(clearance.cells(), only(x), only(y), only(z)));
}

/// The kernel reads more arrays at once than the processor's own prefetcher follows.
HWY_INLINE void prefetch(const FlockStep& step, Slot slot) {
  const Boids& boids = step.boids;
  for (const Vectors* array : std::array<const Vectors*, 6>{&step.bodies.position, &step.bodies.velocity, &boids.goal,
                                                            &boids.escape, &boids.thrust, &boids.lean}) {
    for (const auto* axis : {&array->x, &array->y, &array->z}) hwy::Prefetch(axis->data() + slot);
  }
  for (const Words& words : step.neighbours.sums()) hwy::Prefetch(words.data() + slot);
  hwy::Prefetch(step.neighbours.owners().data() + slot);
  hwy::Prefetch(step.bodies.id.data() + slot);
  hwy::Prefetch(step.bodies.motion.data() + slot);
}

inline void fly(const FlockStep& step, Slice slice, Leftovers& leftovers) {
  Bodies& bodies = step.bodies;
  for (Slot slot = slice.begin; slot < slice.end; slot += hn::Lanes(kFloats)) {
    if (slot % kBlock == 0 && slot + 2 * kBlock < bodies.size()) prefetch(step, slot + 2 * kBlock);
    const Ints motions = load_words(bodies.motion.data() + slot);
    const Mask moving = hn::Not(is(motions, Motion::still));
    if (hn::AllFalse(kFloats, moving)) continue;
    const Mask hunting = is(motions, Motion::hunting);
    const Floats3 at = load(bodies.position, slot);
    const Floats3 before = load(bodies.velocity, slot);
    const Floats3 old_thrust = load(step.boids.thrust, slot);
    const Floats3 old_lean = load(step.boids.lean, slot);

    const Floats3 thrust = pick(hunting, ease(old_thrust, steering(step, slot, at), kThrustEasing), old_thrust);
    Floats3 velocity = pick(hunting, within_speeds(step, before, before + thrust * all(kTickSeconds)), before);
    velocity.y = pick(hn::And(moving, at.y < all(kLowestFlight)), most(velocity.y, all(0)), velocity.y);
    const Floats3 next = at + velocity * all(kTickSeconds);
    const Mask blocked = hn::And(moving, near_scenery(step.navigation.clearance, next));

    store(step.boids.thrust, slot, thrust);
    store(step.boids.lean, slot, pick(moving, ease(old_lean, thrust, kLeanEasing), old_lean));
    store(bodies.velocity, slot, velocity);
    store(bodies.position, slot, pick(hn::AndNot(blocked, moving), next, at));
    leave_over(leftovers, blocked, slot);
  }
}
