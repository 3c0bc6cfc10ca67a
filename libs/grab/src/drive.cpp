#include "drive.hpp"

namespace neonhold::grab {
namespace {

/// Shoving a long thing sideways by its end twists the wrist. That may use only this share of the torque, so that a
/// heavy head trails the hand and never swings round it.
constexpr float shove_share = 0.6F;
constexpr float return_spin = 30;  // Radians a second.

/// A held thing never outruns its target by more than this, in m/s and radians a second, whatever set it going.
constexpr float runaway_speed = 8;
constexpr float runaway_spin = 25;

/// A body as the hands feel it.
struct Load {
  float mass;
  JPH::Mat44 inertia;
  Vec3 arm;  ///< From the centre of mass to the pivot.
  Strength strength;
  Vec3 gravity;
  Vec3 free_axes;  ///< 1 for each world axis that it can turn about, else 0.

  /// What is left after holding it level. One that is too heavy for that droops, and is still turned with some.
  [[nodiscard]] float spare_torque() const {
    return std::max(strength.torque - arm.Length() * gravity.Length() * mass, strength.torque / 4);
  }
  [[nodiscard]] Vec3 momentum_about_pivot(Vec3 spin) const {
    return inertia.Multiply3x3(spin) + arm.Cross(spin.Cross(arm)) * mass;
  }
  [[nodiscard]] float most_acceleration(Vec3 way) const {
    const float lever = std::max((arm.Cross(direction(way)) * free_axes).Length(), 1e-3F);
    const float spare_force = std::max(strength.force - gravity.Length() * mass, strength.force / 4);
    return std::min(spare_force, shove_share * spare_torque() / lever) / mass;
  }
  [[nodiscard]] float most_spin_up(Vec3 way) const {
    return spare_torque() / std::max(momentum_about_pivot(direction(way)).Length(), 1e-6F);
  }
  /// The pivot's mean velocity about the centre of mass through a turn: the chord, where a cross product is the
  /// tangent.
  [[nodiscard]] Vec3 chord(Vec3 spin, float seconds) const {
    return (rotation_by(spin * seconds) * arm - arm) / seconds;
  }
};

/// The speed at which to close an error: no faster than half of `braking` can stop, so that it never overshoots.
Vec3 closing(Vec3 error, float rate, float braking, float top_speed) {
  return limited(error * rate, std::min(std::sqrt(braking * error.Length()), top_speed));
}

/// As much of `carry` as helps. A thing that a wall has already stopped is not thrown back when the player stops too.
Vec3 helpful(Vec3 carry, Vec3 wanted_change) { return carry * fraction_along(wanted_change, carry); }

void set_pivot_velocity(JPH::Body& body, const Load& load, const Twist& twist, float tick) {
  body.SetLinearVelocityClamped(twist.linear - load.chord(twist.angular, -tick));
  body.SetAngularVelocityClamped(twist.angular);
}

/// What the move takes in free air, and a little more. So a hand rests on a table lightly, and leans as it sinks in.
Strength effort(const JPH::Body& body, const Load& load, const Twist& goal, const Settings& settings) {
  const Vec3 change = goal.at(-load.arm) - body.GetLinearVelocity();
  const Vec3 force = (change / settings.tick - load.gravity) * load.mass;
  const Vec3 torque =
      load.inertia.Multiply3x3(goal.angular - body.GetAngularVelocity()) / settings.tick - load.arm.Cross(force);
  return {std::min(load.strength.force, force.Length() + settings.hand.touch_force),
          std::min(load.strength.torque, torque.Length() + settings.hand.touch_torque)};
}

}  // namespace

JPH::Ref<JPH::Constraint> drive(JPH::Body& body, const Course& course, Vec3 gravity, const Settings& settings) {
  const HandSettings& hand = settings.hand;
  const float tick = settings.tick;
  const auto hands = static_cast<float>(course.hands);
  const Pose pivot = Pose{body.GetPosition(), body.GetRotation()} * Pose{course.pivot};
  Load load{1 / body.GetMotionProperties()->GetInverseMass(),
            inertia_of(body),
            pivot.position - body.GetCenterOfMassPosition(),
            {hand.force * hands, hand.torque * hands + hand.force * course.spread},
            gravity * body.GetMotionProperties()->GetGravityFactor(),
            body.GetMotionProperties()->LockAngular(Vec3::sOne())};

  // A critically damped follower with this time constant. With no lag it lands on the target in one tick.
  const float lag = std::clamp((load.mass / hands - hand.easy_mass) * hand.lag_per_kg, 0.0F, hand.max_lag);
  const float pole = lag / (lag + tick);
  const float rate = (1 - pole) / ((1 + pole) * tick);
  const Twist error = twist_between(pivot, course.from, 1);
  Twist wanted = twist_between(course.from, course.to, tick);
  wanted.linear += closing(error.linear, rate, load.most_acceleration(error.linear), hand.return_speed);
  wanted.angular += closing(error.angular, rate, load.most_spin_up(error.angular), return_spin);

  Twist now{body.GetLinearVelocity() + load.chord(body.GetAngularVelocity(), -tick), body.GetAngularVelocity()};
  now.linear += helpful(course.carry.linear, wanted.linear - now.linear);
  now.angular += helpful(course.carry.angular, wanted.angular - now.angular);
  now.linear = limited(now.linear, wanted.linear.Length() + runaway_speed);
  now.angular = limited(now.angular, wanted.angular.Length() + runaway_spin);
  set_pivot_velocity(body, load, now, tick);

  const Vec3 shove = (wanted.linear - now.linear) * (1 - pole * pole);
  const Vec3 velocity = now.linear + limited(shove, load.most_acceleration(shove) * tick);
  const Vec3 spin_up = (wanted.angular - now.angular) * (1 - pole * pole);
  // Like a muscle, a wrist brakes harder than it drives. So it can always stop a swing that it was able to start.
  load.strength.torque *= 1 + saturate(-direction(spin_up).Dot(now.angular));
  const Vec3 spin = now.angular + limited(spin_up, 1.5F * load.most_spin_up(spin_up) * tick);

  const Twist goal{velocity - load.chord(spin, tick) + spin.Cross(load.arm), spin};
  return make_joint(body, load.arm, goal, effort(body, load, goal, settings));
}

}  // namespace neonhold::grab
