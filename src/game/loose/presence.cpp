// The player among the rigid bodies: their hands, what they stand on and what they shove aside.
#include "game/foes/foe.hpp"
#include "game/player/movement.hpp"

namespace neonhold {
namespace {

constexpr float kHeavy = 40;   // kg from which a prop stops the player rather than giving way.
constexpr Tick kSettled = 18;  // At rest for longer than the top of any flight lasts, so nobody jumps off thin air.
constexpr float kTrunkGap = 0.04F;  // m by which the trunk is inside the capsule, and above a step.
constexpr float kTouching = 0.02F;  // m
constexpr float kNear = 1;          // m, beyond a tick's travel.
constexpr float kNeck = 0.4F;       // m from the top of the head to the shoulders.
constexpr float kWristSpeed = 600;  // Degrees a second.

/// The props that a body walks on and is stopped by, with the same index in both lists.
struct Footholds {
  std::vector<PlacedShape> shapes;
  std::vector<JPH::BodyID> bodies;
};

bool bears(const World& world, const Rig& rig, const Prop& prop) {
  const JPH::AABox& bounds = prop.body->GetWorldSpaceBounds();
  const Capsule capsule = rig.capsule();
  if (prop.pin != nullptr) return true;
  if (prop.mass >= kHeavy) return bounds.mMin.GetY() < capsule.feet.y + capsule.height - capsule.radius;  // Not a hat.
  return world.tick - prop.moved_at > kSettled && bounds.mMax.GetY() <= capsule.feet.y + rig.def->body.step;
}

Footholds footholds_near(const World& world, const Rig& rig) {
  const Capsule capsule = rig.capsule();
  const float reach = capsule.height / 2 + kNear + glm::length(rig.mover.velocity) * kTickSeconds;
  Footholds found;
  const auto add_if_near = [&](const JPH::Body& body) {
    if (body.GetWorldSpaceBounds().GetSqDistanceTo(to_jolt(capsule.centre())) > square(reach)) return;
    found.shapes.push_back(placed(body));
    found.bodies.push_back(body.GetID());
  };
  for (const Prop& prop : world.loose->props()) {
    if (prop.body->GetObjectLayer() == layer::kLoose && bears(world, rig, prop)) add_if_near(*prop.body);
  }
  for (const Fixture& fixture : world.loose->registry.storage<Fixture>()) add_if_near(*fixture.body);
  for (const Foe& foe : foes_of(*world.loose)) {
    if (foe.body->GetObjectLayer() == layer::kFoe) add_if_near(*foe.body);
  }
  return found;
}

JPH::BodyID ground_of(const LooseWorld& loose, const Rig& rig, const Footholds& footholds) {
  if (!rig.mover.grounded) return {};
  const auto supports = [&](const Overlap& overlap) {
    return overlap.normal.y > 0 && std::abs(overlap.point.y - rig.mover.support) < kTouching;
  };
  for (std::size_t i = 0; i < footholds.shapes.size(); ++i) {
    if (std::ranges::any_of(footholds.shapes[i].overlaps(rig.capsule().grown(kTouching)), supports))
      return footholds.bodies[i];
  }
  return loose.dynamics.ground();
}

grab::RigState state_of(const Rig& rig, const Presence& presence) {
  return {to_grab(rig.space()), to_jolt(rig.mover.true_velocity()), presence.ground, rig.capsule().height - kNeck};
}

grab::Tracking tracking_of(const Command& command) {
  grab::Tracking tracking{.gun_pitch = static_cast<float>(command.gun_pitch) / kPitchStepsPerDegree,
                          .blade_pitch = static_cast<float>(command.blade_pitch) / kPitchStepsPerDegree,
                          .recentred = command.held(Button::recentred)};
  for (std::size_t side = 0; side < command.hands.size(); ++side) {
    const Tracker& hand = command.hands[side];
    tracking.hands[side] = {to_grab(hand.pose.unpack()), static_cast<float>(hand.grip) / kSqueezeSteps,
                            static_cast<float>(hand.trigger) / kSqueezeSteps, hand.tracked};
  }
  return tracking;
}

void track_hands(World& world, Rig& rig) {
  LooseWorld& loose = *world.loose;
  move_holsters(world, rig);
  loose.grabbers.track(*loose.presence_of(rig).hands,
                       rig.screen ? work_screen_hands(world, rig) : tracking_of(rig.command));
  report_grabs(world);
}

grab::BodyMotion follow_hands(World& world, Rig& rig, std::optional<float> water_level) {
  LooseWorld& loose = *world.loose;
  const Presence& presence = loose.presence_of(rig);
  if (!presence.hands) return {};
  track_hands(world, rig);
  if (!rig.screen) return loose.grabbers.move_body(*presence.hands, state_of(rig, presence), water_level);
  const std::optional<Vec3> climb = climb_on_screen(world, rig);
  return climb ? grab::BodyMotion{grab::BodyMotion::Kind::held, to_jolt(*climb)} : grab::BodyMotion{};
}

/// Puts its hands' rig where its body is, at rest.
void stand_hands(World& world, const Rig& rig, bool teleported) {
  Presence& presence = world.loose->presence_of(rig);
  grab::RigState still = state_of(rig, presence);
  still.velocity = JPH::Vec3::sZero();
  still.teleported = teleported;
  world.loose->grabbers.place(*presence.hands, still);
}

Capsule trunk_of(const Rig& rig) {
  const Capsule whole = rig.capsule();
  const float knees = std::min(rig.def->body.step + kTrunkGap, whole.height / 2);
  return {whole.feet + kUp * knees, whole.height - knees,
          std::min(whole.radius - kTrunkGap, (whole.height - knees) / 2)};
}

float wrist_of(const World& world, const Rig& rig, grab::HandId hand) {
  LooseWorld& loose = *world.loose;
  for (const grab::Grab& grab : loose.grabbers.grabs()) {
    if (grab.by != grab::Grabber(hand) || !grab.point) continue;
    const PropDef& def = world.content.props[loose.prop_of(grab.body)->def];
    const grab::Tracking pitches = rig.screen ? grab::Tracking{} : tracking_of(rig.command);
    const float pitch = def.kind == PropKind::gun ? pitches.gun_pitch : pitches.blade_pitch;
    return def.points[*grab.point].wrist + (def.kind == PropKind::plain ? 0 : pitch);
  }
  return 0;
}

void update_hand(const World& world, const Rig& rig, std::size_t side) {
  constexpr float kStep = kWristSpeed * kTickSeconds;
  const grab::HandId id = world.loose->hand_of(rig, side);
  const grab::HandView hand = world.loose->grabbers.hand(id);
  HandView& shown = world.loose->presence_of(rig).shown[side];
  const EntityId candidate = rig.screen ? rig.screen->candidate : world.loose->id_of(hand.candidate);
  shown = {from_grab(hand.pose), shown.pose, hand.fingers,
           std::clamp(wrist_of(world, rig, id), shown.wrist - kStep, shown.wrist + kStep),
           rig.frozen ? kNoEntity : candidate};
}

}  // namespace

void add_hands(World& world) {
  LooseWorld& loose = loose_of(world);
  for (Rig& rig : world.rigs) {
    Presence& presence = loose.presence_of(rig);
    presence.ground = ground_of(loose, rig, {});
    presence.hands = loose.grabbers.add_rig(state_of(rig, presence));
    add_holsters(world, rig);
    track_hands(world, rig);
    stand_hands(world, rig, false);
  }
  // A step of their own puts them at their first pose, at rest in the rig, so that they can act in tick 1.
  step_bodies(world);
  for (Prop& prop : loose.props()) prop.previous = pose_of(*prop.body);
  for (Presence& presence : loose.presences) {
    for (HandView& hand : presence.shown) hand.previous = hand.pose;
  }
  world.events.clear();  // Nobody saw the weapons put where they start.
}

void freeze_hands(World& world, const Rig& rig) {
  LooseWorld& loose = *world.loose;
  for (std::size_t side = 0; side < 2 && rig.frozen; ++side) {
    if (loose.registry.all_of<Foe>(loose.entity_of(loose.grabbers.hand(loose.hand_of(rig, side)).held))) {
      loose.grabbers.release(loose.hand_of(rig, side));
    }
  }
  loose.grabbers.freeze(*loose.presence_of(rig).hands, rig.frozen);
  report_grabs(world);
}

void empty_hands(World& world, Rig& rig) {
  if (rig.screen) set_hold(world, rig, std::nullopt);
  for (std::size_t side = 0; side < 2; ++side) world.loose->grabbers.release(world.loose->hand_of(rig, side));
  report_grabs(world);
}

void reset_hands(World& world, Rig& rig) {
  if (rig.screen) {
    set_hold(world, rig, std::nullopt);
    rig.screen = ScreenHands{.cuts = rig.screen->cuts};
  }
  stand_hands(world, rig, true);
  track_hands(world, rig);
}

bool is_empty_handed(const World& world, const Rig& rig, std::size_t side) {
  return world.loose->grabbers.hand(world.loose->hand_of(rig, side)).held.IsInvalid();
}

MoveReport move_among_loose(World& world, Rig& rig, std::optional<float> water_level) {
  using Kind = grab::BodyMotion::Kind;
  LooseWorld& loose = *world.loose;
  const Footholds footholds = footholds_near(world, rig);
  const Obstacles obstacles{world.level.scenery, footholds.shapes};
  const bool teleported = roam(world, rig, obstacles);
  const grab::BodyMotion motion = follow_hands(world, rig, water_level);
  MoveReport report;
  const Kind kind = teleported ? Kind::free : motion.kind;
  if (kind == Kind::pushed) knock_player(rig.mover, from_jolt(motion.velocity) - rig.mover.true_velocity());
  if (kind == Kind::held) {
    haul_player(rig.mover, from_jolt(motion.velocity), *rig.def, obstacles);
  } else {
    report = move_player(rig.mover, rig.command, *rig.def, obstacles, water_level);
  }
  Presence& presence = loose.presence_of(rig);
  presence.ground = ground_of(loose, rig, footholds);
  grab::RigState state = state_of(rig, presence);
  state.teleported = teleported;
  if (presence.hands) loose.grabbers.place(*presence.hands, state);
  return report;
}

void move_trunks(World& world) {
  Dynamics& dynamics = world.loose->dynamics;
  for (const Rig& rig : world.rigs) {
    Presence& presence = world.loose->presence_of(rig);
    const Capsule trunk = trunk_of(rig);
    if (presence.trunk != nullptr && (rig.frozen || presence.crouched != rig.mover.crouched)) {
      dynamics.destroy(*std::exchange(presence.trunk, nullptr));
    }
    if (rig.frozen) continue;
    if (presence.trunk == nullptr) {
      presence.trunk = &dynamics.add_player(*make_capsule(trunk.height, trunk.radius), trunk.centre());
      presence.crouched = rig.mover.crouched;
    }
    // Not the distance moved over the time: a step up would then fling what it touches.
    const Vec3 velocity = rig.mover.true_velocity();
    dynamics.bodies().SetPositionRotationAndVelocity(presence.trunk->GetID(),
                                                     to_jolt(trunk.centre() - velocity * kTickSeconds),
                                                     JPH::Quat::sIdentity(), to_jolt(velocity), JPH::Vec3::sZero());
  }
}

void update_hands(World& world) {
  for (const Rig& rig : world.rigs) {
    for (std::size_t side = 0; side < 2 && rig.holds_props(); ++side) update_hand(world, rig, side);
  }
}

}  // namespace neonhold
