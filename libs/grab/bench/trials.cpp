#include "trials.hpp"

#include <Jolt/Physics/Constraints/SixDOFConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>

namespace neonhold::grab::trials {
namespace {

constexpr float spring_tick = 1.0F / 75;
const Pose second_point{Vec3(0, 0, -0.3F)};

/// A rod on Jolt's own joint, to a kinematic anchor that follows the tracked pose.
class SpringJoint {
 public:
  SpringJoint(Stage& stage, BodyID rod) : stage_(stage) {
    const Pose pose = stage.pose(rod);
    JPH::BodyCreationSettings anchor(stage.bodies().GetShape(rod), pose.position, pose.rotation,
                                     JPH::EMotionType::Kinematic, layer::player);
    anchor.mIsSensor = true;
    anchor_ = stage.add_body(anchor);
    JPH::SixDOFConstraintSettings settings;
    settings.mPosition1 = settings.mPosition2 = pose.position;
    settings.mNumVelocityStepsOverride = 40;
    for (int axis = 0; axis < 6; ++axis) {
      settings.mMotorSettings[axis].mSpringSettings = {JPH::ESpringMode::StiffnessAndDamping, axis < 3 ? 5000.F : 750.F,
                                                       axis < 3 ? 5.F : 50.F};
    }
    auto* joint = static_cast<JPH::SixDOFConstraint*>(stage.bodies().CreateConstraint(&settings, anchor_, rod));
    for (int axis = 0; axis < 6; ++axis) {
      joint->SetMotorState(static_cast<JPH::SixDOFConstraint::EAxis>(axis), JPH::EMotorState::Position);
    }
    stage.physics().AddConstraint(joint);
    stage.hands->remove(rod);
    stage.bodies().SetObjectLayer(rod, layer::player);  // Which the hands pass through.
  }

  void follow(BodyID rod) {
    const Pose target = stage_.tracked(Side::right);
    stage_.bodies().MoveKinematic(anchor_, target.position + stage_.state.velocity * stage_.dt, target.rotation,
                                  stage_.dt);
    stage_.bodies().ActivateBody(rod);
  }

 private:
  Stage& stage_;
  BodyID anchor_;
};

/// Holds a rod while `script` moves the right hand and the rig, and measures how well it follows.
Error follow(Holder holder, float mass, float tick, float seconds, const std::function<void(Stage&, float)>& script) {
  Stage stage({.tick = holder == Holder::spring ? spring_tick : tick});
  stage.left().pose.position = Vec3(-1, 0.3F, 1);
  script(stage, 0);
  const BodyID rod = stage.hold_rod(mass);
  if (holder == Holder::two_hands) stage.add_left_hand();
  std::optional<SpringJoint> spring;
  if (holder == Holder::spring) spring.emplace(stage, rod);
  Error error;
  const auto move = [&](float time) {
    script(stage, time);
    if (holder == Holder::two_hands) stage.left().pose = stage.right().pose * second_point;
    if (spring) spring->follow(rod);
  };
  stage.run(0.5F, [&](float) { move(0); });
  stage.run(seconds, move, [&] { error.note(stage.pose(rod), stage.tracked(Side::right)); });
  return error;
}

/// The game's player: full speed in a tenth of a second, a jump at 6 m/s, and a dead stop.
void run_about(Stage& stage, float time) {
  Vec3& velocity = stage.state.velocity;
  const Vec3 wish = time <= 0 || time > 3 ? Vec3::sZero() : (time < 0.6F ? Vec3(0, 0, -7) : Vec3(7, 0, 0));
  const Vec3 change = (time > 1.2F && time < 1.7F ? -wish : wish) - Vec3(velocity.GetX(), 0, velocity.GetZ());
  velocity += time > 3 ? change : change.NormalizedOr(Vec3::sZero()) * std::min(change.Length(), 77 * stage.dt);
  const float height = stage.state.pose.position.GetY();
  const bool jumps = time > 1.8F && time < 1.9F && height <= 1e-4F;
  velocity.SetY(jumps ? 6 : std::max(velocity.GetY() - 12 * stage.dt, -height / stage.dt));
}

/// The least z on the rod's axis.
float foremost(const Stage& stage, BodyID rod) {
  const Pose pose = stage.pose(rod);
  return std::min((pose * Vec3(0, 0, -0.02F)).GetZ(), (pose * Vec3(0, 0, -0.98F)).GetZ());
}

}  // namespace

void Error::note(const Pose& actual, const Pose& wanted) {
  const float gap = 1000 * distance(actual.position, wanted.position);
  millimetres = std::isnan(gap) ? INFINITY : std::max(millimetres, gap);
  degrees = std::max(degrees, degrees_between(actual.rotation, wanted.rotation));
}

Error swing(const Swing& how) {
  return follow(how.holder, how.mass, how.tick, 3, [&](Stage& stage, float time) {
    const float phase = -JPH::Cos(time * 3 / 0.4F);
    stage.right().pose = {Vec3(0.25F, 1.5F, -0.4F) + how.along * (0.4F * phase), turn(how.about, 45 * phase)};
    stage.state.velocity = time > 0 ? how.walk : Vec3::sZero();
    stage.state.pose.rotation = turn(Vec3::sAxisY(), how.yaw_rate * time);
  });
}

Error walk(Holder holder, float mass) { return follow(holder, mass, 1.0F / 120, 3.5F, run_about); }

WallResult strike_wall(int count, std::uint64_t seed, float mass, bool mesh) {
  constexpr float face = -0.8F;
  Dice dice(seed);
  Stage stage;
  stage.state.pose.position = Vec3(0, 10, 0);
  stage.left().pose.position = Vec3(0, 1, 3);
  const BodyID wall = stage.add_wall(Vec3(0, 10, face - 0.025F), Vec3(20, 20, 0.05F), mesh);
  const BodyID rod = stage.add_rod({Vec3(0, 11, 1)}, mass);
  WallResult result;
  for (int trial = 0; trial < count; ++trial) {
    const Vec3 axis = turn(Vec3::sAxisZ(), dice.between(0, 360)) * Vec3::sAxisX();
    const float spin = trial % 3 == 0 ? 0 : dice.between(5, 40);
    const float speed = trial % 3 == 1 ? 0 : dice.between(2, 15);
    const Vec3 velocity = (dice.within(0.6F) - Vec3::sAxisZ()).Normalized() * speed;
    const float back = spin > 0 ? dice.between(90, 180) : dice.between(0, 90);
    const Vec3 start(0, 1, face + (spin > 0 ? dice.between(0.1F, 0.9F) : dice.between(1.05F, 1.6F)));
    stage.hands->release(stage.id(Side::right));
    stage.right().pose = {start, turn(axis, back)};
    stage.tracking.recentred = true;
    stage.state.pose.position.SetX(dice.between(-1, 1));
    stage.hands->give(stage.id(Side::right), rod);
    stage.run(0.16F);
    stage.events.clear();
    float deepest = -1;
    const auto strike = [&](float time) {
      const float angle = std::max(back - JPH::RadiansToDegrees(spin * time), -80.0F);
      stage.right().pose = {start + velocity * std::min(time, 1.6F / std::max(speed, 1.0F)), turn(axis, angle)};
    };
    stage.run(0.6F, strike, [&] { deepest = std::max(deepest, face - foremost(stage, rod)); });
    const auto struck_wall = [&](const Event& event) { return event.contact.other == wall; };
    result.touched += std::ranges::any_of(stage.events_of(Event::Kind::hit), struck_wall) ? 1 : 0;
    result.passed += deepest > 0.025F ? 1 : 0;
    result.deepest = trial == 0 ? 1000 * deepest : std::max(result.deepest, 1000 * deepest);
  }
  return result;
}

Error let_go(Side side, float mass, Vec3 offset) {
  Stage stage;
  const BodyID rod = stage.hold_rod(mass);
  stage.add_left_hand();
  stage.reach(Side::left, stage.left().pose.position + offset, 0.3F);
  stage.run(0.3F);
  const Pose before = stage.pose(rod);
  stage.input(side).grip = 0;
  Error error;
  stage.run(1, {}, [&] {
    for (const Pose& end : {Pose{}, Pose{Vec3(0, 0, -1)}}) error.note(stage.pose(rod) * end, before * end);
  });
  return error;
}

ThrowError toss(const Throw& how) {
  constexpr float radius = 0.7F;
  constexpr float rise = 0.12F;  // s from rest to the peak, and from there to rest.
  Stage stage;
  stage.left().pose.position = Vec3(-2, 0.3F, 2);
  const Vec3 inward = how.heading.GetNormalizedPerpendicular();
  const float peak_time = rise + stage.dt * (1 + how.phase);
  const auto move = [&](float time) {
    const float since = JPH::Clamp(time - peak_time, -rise, rise);
    const float angle = how.speed / 2 * (since + rise / JPH::JPH_PI * JPH::Sin(JPH::JPH_PI * since / rise)) / radius;
    stage.right().pose.position =
        Vec3(0.25F, 1.6F, 0) + (how.heading * JPH::Sin(angle) + inward * (1 - JPH::Cos(angle))) * radius;
  };
  move(0);
  const BodyID rod = stage.hold_rod();
  stage.state.velocity = how.walk;
  // The grip that a tick reads is the one at its start.
  for (float time = 0; stage.right().grip > 0; time += stage.dt) {
    move(time + stage.dt);
    if (time >= peak_time + how.late) stage.right().grip = 0;
    stage.tick();
  }
  const Vec3 thrown = stage.velocity(rod) - stage.physics().GetGravity() * (stage.dt / 2) - how.walk;
  return {100 * std::abs(thrown.Length() / how.speed - 1), degrees_between(thrown, how.heading)};
}

Kick fire(Holder holder, float mass) {
  Stage stage;
  const BodyID gun = stage.hold_rod(mass);
  if (holder == Holder::two_hands) stage.add_left_hand();
  stage.hands->recoil(gun);
  Kick kick;
  float time = 0;
  stage.run(1, {}, [&] {
    time += stage.dt;
    const float muzzle = (stage.pose(gun).rotation * -Vec3::sAxisZ()).GetY();
    kick.rise = std::max(kick.rise, JPH::RadiansToDegrees(JPH::ASin(muzzle)));
    Error error;
    error.note(stage.pose(gun), stage.tracked(Side::right));
    if (error.degrees > 0.2F || error.millimetres > 1) kick.settled = time + stage.dt;
  });
  return kick;
}

ClimbResult climb(float metres, float overlap) {
  constexpr float turn_seconds = 0.5F;  // Each hand's share of the work.
  constexpr float top = 2.1F;
  Stage stage;
  stage.embody();
  stage.hands->add(stage.add_wall(Vec3(0, 10, -1), Vec3(4, 20, 1)));
  const auto move = [&](float time) {
    for (const Side side : {Side::left, Side::right}) {
      const float own = std::fmod(time + (side == Side::left ? turn_seconds : 0), 2 * turn_seconds);
      const float pull = turn_seconds + overlap;
      const float drop = own <= pull ? own : pull * (1 - smooth((own - pull) / (2 * turn_seconds - pull)));
      stage.input(side).pose.position = Vec3(side == Side::left ? -0.2F : 0.2F, top - drop, -0.44F);
      stage.input(side).grip = own > 1e-4F && own <= pull + 1e-4F ? 1 : 0;
    }
  };
  move(0);
  stage.left().grip = 0;
  stage.run(0.3F);
  const Vec3 start = stage.state.pose.position;
  ClimbResult result;
  float now = 0;
  const auto script = [&](float time) { move(now = time); };
  stage.run(metres, script, [&] {
    result.millimetres =
        std::max(result.millimetres, 1000 * distance(stage.state.pose.position, start + Vec3(0, now, 0)));
    result.jerk = std::max(result.jerk, distance(stage.state.velocity, Vec3::sAxisY()));
  });
  result.height = stage.state.pose.position.GetY() - start.GetY();
  return result;
}

}  // namespace neonhold::grab::trials
