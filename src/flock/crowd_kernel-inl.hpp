// The ground crowd's steering rules. Included once for each Highway target, inside its namespace.

inline constexpr float kPressEasing = 0.2F;  // A tick.
inline constexpr float kYielding = 4;        // At a press of 1 / this, it stops walking into the others.
inline constexpr float kPushSpeed = 9;       // m/s away from a press of 1.
inline constexpr float kStepEasing = 0.3F;   // The share of the way to a new height, each tick.
inline constexpr float kTravelWrap = 1024;   // m

/// The wish, less what would carry it into its neighbours, and a push away from them.
HWY_INLINE Floats3 give_way(const Floats3& wish, const Floats3& press) {
  const Floats amount = length(press);
  const Floats3 toward = press * (all(1) / amount);
  const Floats into = most(dot(wish, toward), all(0)) * least(amount * all(kYielding), all(1));
  return wish - toward * (into + least(amount, all(0.5F)) * all(kPushSpeed));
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

    Company others = company(load_words(step.sums[0] + slot), load_words(step.sums[1] + slot), step.cell);
    others.centre.y = all(0);
    const Floats3 old_press = load_level(walkers.press, slot);
    const Floats3 felt = crowding(others, step.space, load_words(bodies.id.data() + slot));
    Floats3 press = pick(moving, ease(old_press, felt, kPressEasing), old_press);
    press.y = all(0);

    const Floats3 before = load_level(bodies.velocity, slot);
    const Floats3 change = give_way(load_level(walkers.wish, slot), press) - before;
    const Floats3 steered = before + change * least(all(step.acceleration * kTickSeconds) / length(change), all(1));
    const Floats3 velocity = pick(on_surface, steered, before);

    const Floats3 at = load(bodies.position, slot);
    const Floats3 next = at + velocity * all(kTickSeconds);
    const Mask plain = hn::AndNot(changes_column(at, next), on_surface);
    const Floats old_travel = load(walkers.travelled, slot);
    const Floats travel = old_travel + length(velocity) * all(kTickSeconds);
    const Floats gap = load(walkers.rest, slot) - at.y;

    store_level(walkers.press, slot, press);
    store_level(bodies.velocity, slot, velocity);
    store_level(bodies.position, slot, pick(plain, next, at));
    store(bodies.position.y, slot, pick(on_surface, at.y + gap * all(kStepEasing), at.y));
    store(walkers.travelled, slot,
          pick(moving, pick(travel < all(kTravelWrap), travel, travel - all(kTravelWrap)), old_travel));
    leave_over(leftovers, hn::AndNot(plain, moving), slot);
  }
}
