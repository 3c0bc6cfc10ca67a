#include "drive.hpp"

namespace neonhold::grab {
namespace {

/// Shoving a long thing sideways by its end twists the wrist. That may use only this share of the torque, so that a
/// heavy head trails the hand and never swings round it.
constexpr float shove_share = 0.6F;
constexpr float return_spin = 30;  // Radians a second.

/// A body as the hands feel it.
struct Load {
  float mass;
  JPH::Mat44 inertia;
  Vec3 arm;  ///< From the centre of mass to the pivot.
  Strength strength;

  [[nodiscard]] Vec3 momentum_about_pivot(Vec3 spin) const {
    return inertia.Multiply3x3(spin) + arm.Cross(spin.Cross(arm)) * mass;
  }
  [[nodiscard]] float most_acceleration(Vec3 way) const {
    const float lever = std::max(arm.Cross(direction(way)).Length(), 1e-3F);
    return std::min(strength.force, shove_share * strength.torque / lever) / mass;
  }
  [[nodiscard]] float most_spin_up(Vec3 way) const {
    return strength.torque / std::max(momentum_about_pivot(direction(way)).Length(), 1e-6F);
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
Strength effort(const JPH::Body& body, const Load& load, const Twist& goal, Vec3 gravity, const Settings& settings) {
  const Vec3 change = goal.at(-load.arm) - body.GetLinearVelocity();
  const Vec3 force = (change / settings.tick - gravity * body.GetMotionProperties()->GetGravityFactor()) * load.mass;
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
  const Load load{1 / body.GetMotionProperties()->GetInverseMass(),
                  inertia_of(body),
                  pivot.position - body.GetCenterOfMassPosition(),
                  {hand.force * hands, hand.torque * hands + hand.force * course.spread}};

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
  set_pivot_velocity(body, load, now, tick);

  const Vec3 shove = (wanted.linear - now.linear) * (1 - pole * pole);
  const Vec3 spin_up = (wanted.angular - now.angular) * (1 - pole * pole);
  const Vec3 spin = now.angular + limited(spin_up, 1.5F * load.most_spin_up(spin_up) * tick);
  const Vec3 velocity = now.linear + limited(shove, load.most_acceleration(shove) * tick);
  const Twist goal{velocity - load.chord(spin, tick) + spin.Cross(load.arm), spin};
  return make_joint(body, load.arm, goal, effort(body, load, goal, gravity, settings));
}

}  // namespace neonhold::grab
