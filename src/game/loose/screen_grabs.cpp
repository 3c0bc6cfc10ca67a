// The grab key: what the hands take, drop and throw on a screen.
#include "game/foes/foe.hpp"

namespace neonhold {
namespace {

using Wish = ScreenHands::Wish;

constexpr float kFoeReach = 1.8F;       // m from the eye.
constexpr float kThrowSpeed = 15;       // m/s
constexpr float kThrowImpulse = 280;    // Ns at most, which shoves a suit back.
constexpr float kNearAllowance = 0.2F;  // m off the crosshair's line that always count as on it.

Prop* own_weapon(LooseWorld& loose, const Rig& rig) {
  for (Prop& prop : loose.props()) {
    if (prop.owner == rig.id && prop.weapon->def == rig.def->first_weapon) return &prop;
  }
  return nullptr;
}

/// How far off the crosshair a body is, as a share of what is allowed.
float miss_of(const World& world, const Pose& eye, const JPH::Body& body, float reach) {
  const Vec3 way = centre_of(body) - eye.position;
  const float along = glm::dot(way, eye.forward());
  if (along <= 0 || glm::length(way) > reach) return kInfinity;
  const float allowed = std::max(along * sin_degrees(grab::GrabSettings().far_cone), kNearAllowance);
  const bool under = placed(body).cast_ray(eye.position, eye.forward() * reach).has_value();
  const float miss = under ? 0 : glm::length(way - eye.forward() * along) / allowed;
  return miss > 1 || world.hidden(eye.position, centre_of(body)) ? kInfinity : miss + along / (10 * reach);
}

const JPH::Body* body_ahead(const World& world, const Rig& rig) {
  LooseWorld& loose = *world.loose;
  const grab::GrabSettings limits;
  const Pose eye = rig.eye();
  const JPH::Body* best = nullptr;
  float least = kInfinity;
  const auto consider = [&](const JPH::Body& body, float reach) {
    const float miss = miss_of(world, eye, body, reach);
    if (miss < least) std::tie(best, least) = std::pair(&body, miss);
  };
  for (const Prop& prop : loose.props()) {
    const bool racked = prop.body->IsSensor() && prop.owner == kNoEntity;
    const bool lies =
        prop.body->GetObjectLayer() == layer::kLoose && prop.body->GetID() != loose.presence_of(rig).ground;
    if ((racked || lies) && prop.mass < limits.fixed_mass) {
      consider(*prop.body, prop.mass <= limits.far_mass ? limits.far_reach : kFoeReach);
    }
  }
  for (const Foe& foe : foes_of(loose)) {
    if (foe.def->grabbable && !foe.idle) consider(*foe.body, kFoeReach);
  }
  return best;
}

void let_go(LooseWorld& loose, const Rig& rig) {
  for (std::size_t side = 0; side < 2; ++side) loose.grabbers.release(loose.hand_of(rig, side));
}

void take(World& world, Rig& rig, const JPH::Body& body) {
  LooseWorld& loose = *world.loose;
  put_away(world, rig);
  const Prop* prop = loose.prop_of(body.GetID());
  const bool own = prop != nullptr && prop == own_weapon(loose, rig);
  rig.screen->wish = own ? Wish::own_weapon : Wish::other_thing;
  loose.grabbers.fetch(loose.hand_of(rig, 1), body.GetID());
}

void throw_held(World& world, Rig& rig, JPH::BodyID held) {
  LooseWorld& loose = *world.loose;
  const Prop* prop = loose.prop_of(held);
  const float mass = prop != nullptr ? prop->mass : loose.registry.get<Foe>(loose.entity_of(held)).def->mass;
  let_go(loose, rig);
  // It leaves the hand, which is low and to the right, for where the crosshair is a little way off.
  const Vec3 from = from_jolt(loose.dynamics.bodies().GetCenterOfMassPosition(held));
  const Vec3 way = glm::normalize(rig.eye() * Vec3(0, 1, -7) - from);
  loose.dynamics.bodies().AddLinearVelocity(held, to_jolt(way * std::min(kThrowSpeed, kThrowImpulse / mass)));
}

void press_grab(World& world, Rig& rig, const JPH::Body* ahead, std::optional<ScreenHands::Hold> hold) {
  ScreenHands& hands = *rig.screen;
  if (hands.hold || hold) return set_hold(world, rig, hands.hold ? std::nullopt : hold);
  if (ahead != nullptr) return take(world, rig, *ahead);
  let_go(*world.loose, rig);
  hands.wish = hands.wish == Wish::own_weapon ? Wish::nothing : Wish::own_weapon;
}

/// The rig's own weapon comes back to the hand whenever it is wanted and not there.
void draw_own(LooseWorld& loose, const Rig& rig) {
  const Prop* own = own_weapon(loose, rig);
  if (own == nullptr) return;
  const bool holstered = own->body->IsSensor();
  if (holstered && rig.screen->right) {
    loose.grabbers.fetch(loose.hand_of(rig, 1), own->body->GetID());
  } else {
    loose.grabbers.give(loose.hand_of(rig, 1), own->body->GetID());
  }
}

void follow_buttons(World& world, Rig& rig) {
  LooseWorld& loose = *world.loose;
  ScreenHands& hands = *rig.screen;
  const bool free = hands.wish != Wish::other_thing && !hands.hold && !is_at_console(world, rig);
  const JPH::Body* ahead = free ? body_ahead(world, rig) : nullptr;
  const auto hold = free && ahead == nullptr ? hold_ahead(world, rig) : std::nullopt;
  hands.candidate = ahead != nullptr ? loose.id_of(ahead->GetID()) : hold ? hold->box : kNoEntity;
  if (rig.pressed(Button::grab) && !is_at_console(world, rig)) return press_grab(world, rig, ahead, hold);
  if (!rig.pressed(Button::fire)) return;
  const JPH::BodyID held = loose.grabbers.hand(loose.hand_of(rig, 1)).held;
  const Prop* prop = loose.prop_of(held);
  if (hands.wish == Wish::nothing) hands.wish = Wish::own_weapon;
  if (!held.IsInvalid() && (prop == nullptr || world.content.props[prop->def].points.empty()))
    throw_held(world, rig, held);
}

}  // namespace

void put_away(World& world, Rig& rig) {
  LooseWorld& loose = *world.loose;
  const Prop* held = loose.prop_in(loose.hand_of(rig, 1));
  let_go(loose, rig);
  if (held != nullptr && held->owner == rig.id) loose.grabbers.give(*held->home, held->body->GetID());
}

grab::Tracking work_screen_hands(World& world, Rig& rig) {
  LooseWorld& loose = *world.loose;
  ScreenHands& hands = *rig.screen;
  follow_buttons(world, rig);
  if (is_empty_handed(world, rig, 1) && !hands.hold) {
    let_go(loose, rig);
    if (hands.wish == Wish::other_thing) hands.wish = Wish::own_weapon;
    if (hands.wish == Wish::own_weapon) draw_own(loose, rig);
  }
  const Prop* held = loose.prop_in(loose.hand_of(rig, 1));
  const PropDef* def = held != nullptr ? &world.content.props[held->def] : nullptr;
  const bool both = hands.wish == Wish::other_thing && def != nullptr && def->points.size() > 1;
  if (both && loose.grabbers.stroke(held->body->GetID()))
    loose.grabbers.fetch(loose.hand_of(rig, 0), held->body->GetID());

  const std::array<Pose, 2> poses = pose_screen_hands(rig, def, both, world.tick);
  const float grip = hands.hold ? 0.45F : 0;  // Curls the fingers, and is too little to take anything.
  const float trigger = def != nullptr && def->kind == PropKind::gun && rig.command.held(Button::fire) ? 0.6F : 0;
  return {{{{to_grab(poses[0]), grip, grip, true}, {to_grab(poses[1]), grip, std::max(grip, trigger), true}}}};
}

}  // namespace neonhold
