#include "joint.hpp"

namespace neonhold::grab {
namespace {

using JPH::Mat44;

struct JointSettings final : JPH::TwoBodyConstraintSettings {
  JPH::TwoBodyConstraint* Create(JPH::Body& body, JPH::Body& world) const override;

  Vec3 arm = Vec3::sZero();
  Twist goal;
  Strength strength;
};

class Joint final : public JPH::TwoBodyConstraint {
 public:
  Joint(JPH::Body& body, JPH::Body& world, const JointSettings& settings)
      : TwoBodyConstraint(body, world, settings),
        arm_(settings.arm),
        goal_(settings.goal),
        strength_(settings.strength) {}

  void SetupVelocityConstraint(float /*seconds*/) override {
    inverse_mass_ = mBody1->GetMotionProperties()->GetInverseMass();
    inverse_inertia_ = mBody1->GetInverseInertia();
    inertia_ = inertia_of(*mBody1);
    const Mat44 cross = Mat44::sCrossProduct(arm_);
    pivot_mass_ = (Mat44::sScale(inverse_mass_) - cross.Multiply3x3(inverse_inertia_).Multiply3x3(cross)).Inversed3x3();
    push_ = twist_ = Vec3::sZero();
  }

  bool SolveVelocityConstraint(float seconds) override {
    JPH::MotionProperties& motion = *mBody1->GetMotionProperties();
    const Twist now{motion.GetLinearVelocity(), motion.GetAngularVelocity()};
    const Vec3 slip = goal_.linear - now.at(arm_);
    const Vec3 spin = goal_.angular - now.angular;
    // The wrist gives way first: with the torque that is to be had, find the force that keeps the pivot on course.
    const auto twist_for = [&](Vec3 push) {
      return limited(twist_ + inertia_.Multiply3x3(spin) - arm_.Cross(push), strength_.torque * seconds) - twist_;
    };
    const Vec3 first_twist = twist_for((slip - spin.Cross(arm_)) / inverse_mass_);
    const Vec3 wanted = pivot_mass_.Multiply3x3(slip - inverse_inertia_.Multiply3x3(first_twist).Cross(arm_));
    const Vec3 push = limited(push_ + wanted, strength_.force * seconds) - push_;
    const Vec3 twist = twist_for(push);
    push_ += push;
    twist_ += twist;
    motion.AddLinearVelocityStep(push * inverse_mass_);
    motion.AddAngularVelocityStep(inverse_inertia_.Multiply3x3(twist + arm_.Cross(push)));
    return !push.IsNearZero() || !twist.IsNearZero();
  }

  // One pass is exact and the joint lasts one step, so there is nothing to warm up and no drift to repair.
  void ResetWarmStart() override {}
  void WarmStartVelocityConstraint(float /*ratio*/) override {}
  bool SolvePositionConstraint(float /*seconds*/, float /*baumgarte*/) override { return false; }
  void NotifyShapeChanged(const JPH::BodyID& /*body*/, JPH::Vec3Arg /*shift*/) override {}

  JPH::EConstraintSubType GetSubType() const override { return JPH::EConstraintSubType::User4; }
  Mat44 GetConstraintToBody1Matrix() const override {
    return Mat44::sTranslation(mBody1->GetRotation().InverseRotate(arm_));
  }
  Mat44 GetConstraintToBody2Matrix() const override {
    return Mat44::sTranslation(mBody1->GetCenterOfMassPosition() + arm_);
  }
  JPH::Ref<JPH::ConstraintSettings> GetConstraintSettings() const override {
    auto* settings = new JointSettings;
    settings->arm = arm_;
    settings->goal = goal_;
    settings->strength = strength_;
    return settings;
  }
#ifdef JPH_DEBUG_RENDERER
  void DrawConstraint(JPH::DebugRenderer* renderer) const override { DrawConstraintReferenceFrame(renderer); }
#endif

 private:
  Vec3 arm_;
  Twist goal_;
  Strength strength_;
  float inverse_mass_ = 0;
  Mat44 inverse_inertia_ = Mat44::sZero();
  Mat44 inertia_ = Mat44::sZero();
  Mat44 pivot_mass_ = Mat44::sZero();
  Vec3 push_ = Vec3::sZero();   // Ns so far in this step.
  Vec3 twist_ = Vec3::sZero();  // Nms.
};

JPH::TwoBodyConstraint* JointSettings::Create(JPH::Body& body, JPH::Body& world) const {
  return new Joint(body, world, *this);
}

}  // namespace

Mat44 inertia_of(const JPH::Body& body) {
  const JPH::MotionProperties& motion = *body.GetMotionProperties();
  const Mat44 axes = Mat44::sRotation(body.GetRotation() * motion.GetInertiaRotation());
  const Vec3 moments = Vec3::sOne() / Vec3::sMax(motion.GetInverseInertiaDiagonal(), Vec3::sReplicate(1e-4F));
  return axes.PreScaled(moments).Multiply3x3RightTransposed(axes);
}

JPH::Ref<JPH::Constraint> make_joint(JPH::Body& body, Vec3 arm, const Twist& goal, Strength strength) {
  JointSettings settings;
  settings.arm = arm;
  settings.goal = goal;
  settings.strength = strength;
  return settings.Create(body, JPH::Body::sFixedToWorld);
}

}  // namespace neonhold::grab
