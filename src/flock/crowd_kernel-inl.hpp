// The ground crowd's steering rules. Included once for each Highway target, inside its namespace.

inline constexpr float kElbowRoom = 0.3F;   // m between two walkers at which they start to push.
inline constexpr float kPushSpeed = 11;     // m/s away from an overlap of 1. Much more overshoots, and they pile up.
inline constexpr float kBraking = 7;        // At an overlap ahead of 1 / this, it stands still.
inline constexpr float kContactGrip = 10;   // More acceleration for each unit of overlap.
inline constexpr float kStorey = 1.5F;      // m of height beyond which two walkers pass freely.
inline constexpr float kStepEasing = 0.3F;  // The share of the way to a new height, each tick.
inline constexpr float kTravelWrap = 1024;  // m
inline constexpr float kWhole = 1024;       // Overlaps are summed as whole numbers, whose sum has no order.

/// Sums how deeply others reach into one walker's room, from 0 to 1 each, with one of them in each lane.
HWY_INLINE void feel_neighbours(const CrowdStep& step, Slot slot) {
  const Jostle& jostle = step.jostle;
  const Vec3 at = Jostle::place_of(step.bodies, slot);
  const Vec3 heading = unit_or(level(step.walkers.wish[slot]), Vec3(0));
  Ints press_x = hn::Zero(kInts);
  Ints press_z = press_x;
  Ints ahead = press_x;
  for (const int row : {-1, 0, 1}) {
    const Jostle::Run run = jostle.run(at, row);
    for (Slot i = run.begin; i < run.end; i += hn::Lanes(kFloats)) {
      const Floats x = load(jostle.places.x, i) - all(at.x);
      const Floats z = load(jostle.places.z, i) - all(at.z);
      const Floats distance = hn::Sqrt(x * x + z * z + all(1e-10F));
      const Floats room = load(jostle.radii, i) + all(step.radius + kElbowRoom);
      const Mask beside =
          hn::And(hn::FirstN(kFloats, run.end - i), hn::Abs(load(jostle.places.y, i) - all(at.y)) < all(kStorey));
      const Floats weight =
          hn::IfThenElseZero(hn::And(beside, distance < room), (room - distance) * all(kWhole) / (room * distance));
      press_x = press_x + hn::ConvertInRangeTo(kInts, x * weight);
      press_z = press_z + hn::ConvertInRangeTo(kInts, z * weight);
      ahead = ahead + hn::ConvertInRangeTo(kInts, most(x * all(heading.x) + z * all(heading.z), all(0)) * weight);
    }
  }
  step.walkers.press.set(slot, Vec3(hn::ReduceSum(kInts, press_x), 0, hn::ReduceSum(kInts, press_z)) / kWhole);
  step.walkers.ahead[slot] = static_cast<float>(hn::ReduceSum(kInts, ahead)) / kWhole;
}

/// Toward its wish, slowed by those ahead and pushed by those around.
HWY_INLINE Floats3 steer(const CrowdStep& step, Slot slot, const Floats3& velocity) {
  const Floats3 press = load_level(step.walkers.press, slot);
  const Floats ahead = load(step.walkers.ahead, slot);
  const Floats pace = most(all(1) - ahead * all(kBraking), all(0));
  const Floats3 push = press * (all(kPushSpeed) / most(length(press) * all(2), all(1)));
  const Floats3 change = load_level(step.walkers.wish, slot) * pace - push - velocity;
  const Floats grip = all(1) + (length(press) + ahead) * all(kContactGrip);
  return velocity + change * least(grip * all(step.acceleration * kTickSeconds) / length(change), all(1));
}

HWY_INLINE Mask changes_column(const Floats3& from, const Floats3& to) {
  const Floats per_metre = all(1 / Ground::kCell);
  return hn::Or(hn::Floor(from.x * per_metre) != hn::Floor(to.x * per_metre),
                hn::Floor(from.z * per_metre) != hn::Floor(to.z * per_metre));
}

inline void walk(const CrowdStep& step, Slice slice, Leftovers& leftovers) {
  Bodies& bodies = step.bodies;
  Walkers& walkers = step.walkers;
  for (Slot slot = slice.begin; slot < slice.end; slot += hn::Lanes(kFloats)) {
    const Mask moving = hn::Not(is(load_words(bodies.motion.data() + slot), Motion::still));
    if (hn::AllFalse(kFloats, moving)) continue;
    const Mask on_surface = hn::AndNot(equal(load_words(walkers.node.data() + slot), hn::Set(kInts, kNoNode)), moving);

    if ((slot / kBlock + step.tick) % 2 == 0) {
      for (Slot each = slot; each < slot + hn::Lanes(kFloats); ++each) {
        if (bodies.motion[each] != Motion::still) feel_neighbours(step, each);
      }
    }
    const Floats3 before = load_level(bodies.velocity, slot);
    const Floats3 velocity = pick(on_surface, steer(step, slot, before), before);

    const Floats3 at = load(bodies.position, slot);
    const Floats3 next = at + velocity * all(kTickSeconds);
    const Mask plain = hn::AndNot(changes_column(at, next), on_surface);
    const Floats old_travel = load(walkers.travelled, slot);
    const Floats travel = old_travel + length(velocity) * all(kTickSeconds);
    const Floats gap = load(walkers.rest, slot) - at.y;

    store_level(bodies.velocity, slot, velocity);
    store_level(bodies.position, slot, pick(plain, next, at));
    store(bodies.position.y, slot, pick(on_surface, at.y + gap * all(kStepEasing), at.y));
    store(walkers.travelled, slot,
          pick(moving, pick(travel < all(kTravelWrap), travel, travel - all(kTravelWrap)), old_travel));
    leave_over(leftovers, hn::AndNot(plain, moving), slot);
  }
}
