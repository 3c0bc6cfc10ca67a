// What shots, blades, thrown things and blasts do to foes.
#include "game/foes/foe.hpp"
// After foe.hpp, which brings Jolt.h.
#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/TransformedShape.h>

namespace neonhold {
namespace {

constexpr float kPushedMass = 70;   // kg. A heavier foe is pushed less.
constexpr float kShotPush = 0.02F;  // m/s for each point of damage.
constexpr Tick kSameBlow = 12;      // Two hands on one thing each report its hit, and a thrown thing rattles.
constexpr Tick kNagging = 90;       // Half-hearted blows hurt no more often, so waggling adds up to little.
constexpr Tick kSlipping = 360;
constexpr float kHalfHearted = 0.7F;    // Of a full swing's travel.
constexpr float kSlowestBlock = 0.25F;  // m/s

void hurt(World& world, Foe& foe, const Blow& blow, float push) {
  if (!wound(world, foe.kind, foe.id, foe.health, blow)) return;
  foe.hurt_at = world.tick;
  foe.last_push = blow.direction * (push * std::min(kPushedMass / foe.def->mass, 1.0F));
  if (!foe.idle) foe.body->SetLinearVelocityClamped(foe.body->GetLinearVelocity() + to_jolt(foe.last_push));
  if (foe.health <= 0) return report_kill(world, foe.kind, foe.id, foe.centre(), velocity_of(*foe.body), blow.cause);
  if (blow.damage * std::max(blow.multiplier, 1.0F) >= foe.def->poise) stagger(world, foe);
}

FoeHit hit_on(LooseWorld& loose, const Foe& foe, JPH::BodyID body, JPH::SubShapeID part, Vec3 at, Vec3 normal) {
  const Anatomy anatomy = body == foe.body->GetID() ? anatomy_of(*foe.body, part) : Anatomy::shield;
  return {
      entt::to_integral(loose.entity_of(body)), 0, at, normal, anatomy == Anatomy::head, anatomy == Anatomy::shield};
}

void cast_at(LooseWorld& loose, const Foe& foe, const JPH::Body& body, const JPH::RRayCast& ray,
             std::optional<FoeHit>& first) {
  if (!body.GetWorldSpaceBounds().Overlaps(JPH::AABox::sFromTwoPoints(ray.mOrigin, ray.GetPointOnRay(1)))) return;
  JPH::RayCastResult result;
  if (!body.GetTransformedShape().CastRay(ray, result) || (first && first->fraction <= result.mFraction)) return;
  const JPH::Vec3 at = ray.GetPointOnRay(result.mFraction);
  first = hit_on(loose, foe, body.GetID(), result.mSubShapeID2, from_jolt(at),
                 from_jolt(body.GetWorldSpaceSurfaceNormal(result.mSubShapeID2, at)));
  first->fraction = result.mFraction;
}

/// A blade that slips off a guard has not made a new blow.
bool is_new(const LastBlow& blow, const LastBlow& last, bool half_hearted) {
  if (last.prop != blow.prop) return true;
  const bool slips = last.blocked && !blow.blocked;
  const Tick wait = !half_hearted ? kSameBlow : slips ? kSlipping : kNagging;
  return last.swing != blow.swing && blow.tick - last.tick >= wait;
}

void land_prop(World& world, const Prop& prop, const FoeHit& hit, Vec3 velocity, std::optional<float> travel) {
  const StrikeDef& def = world.content.props[prop.def].strike;
  const float damage = strike_damage(prop, def, glm::length(velocity), travel);
  const float push = std::min(damage * def.knockback, glm::length(velocity));
  land_on_foe(world, hit, {damage, cause_of(world.content, prop), hit.at, glm::normalize(velocity)}, push);
}

}  // namespace

void stagger(World& world, Foe& foe) {
  foe.enter(EnemyState::stagger, world.tick);
  world.emit({.kind = EventKind::stagger, .id = foe.id, .enemy = foe.kind, .at = foe.centre()});
}

void kill_foe(World& world, Foe& foe, Cause cause) {
  if (std::exchange(foe.health, 0.0F) > 0)
    report_kill(world, foe.kind, foe.id, foe.centre(), velocity_of(*foe.body), cause);
}

bool is_part_of_foe(LooseWorld& loose, JPH::BodyID body) {
  return loose.registry.any_of<Foe, Corpse>(loose.entity_of(body));
}

std::optional<FoeHit> cast_at_foes(const World& world, Vec3 from, Vec3 offset) {
  std::optional<FoeHit> first;
  if (!world.loose) return first;
  const JPH::RRayCast ray{to_jolt(from), to_jolt(offset)};
  for (const Foe& foe : foes_of(*world.loose)) {
    if (foe.health <= 0) continue;
    cast_at(*world.loose, foe, *foe.body, ray, first);
    if (foe.sword != nullptr) cast_at(*world.loose, foe, *foe.sword, ray, first);
  }
  return first;
}

void land_on_foe(World& world, const FoeHit& hit, Blow blow, float push) {
  Foe& foe = world.loose->registry.get<Foe>(static_cast<entt::entity>(hit.entity));
  if (hit.blocked) {
    world.emit({.kind = EventKind::block,
                .id = foe.id,
                .enemy = foe.kind,
                .at = hit.at,
                .direction = hit.normal,
                .cause = blow.cause});
    return;
  }
  blow.head = hit.head;
  blow.multiplier = hit.head ? foe.def->head->multiplier : foe.def->multiplier;
  hurt(world, foe, blow, push > 0 ? push : blow.damage * kShotPush);
}

void splash_foes(World& world, const std::function<std::optional<Splash>(EntityId, const Capsule&)>& splash_on) {
  if (!world.loose) return;
  for (Foe& foe : foes_of(*world.loose)) {
    const Capsule body = foe.capsule();
    const std::optional<Splash> splash = splash_on(foe.id, body);
    if (!splash) continue;
    const Vec3 away = unit_or(body.centre() - splash->from, kUp);
    hurt(world, foe, {splash->damage, splash->cause, body.centre() - away * body.radius, away, foe.def->multiplier},
         splash->push);
  }
}

void strike_foe(World& world, Rig& rig, const Prop& prop, const grab::Contact& contact) {
  LooseWorld& loose = *world.loose;
  Foe* foe = loose.registry.try_get<Foe>(loose.entity_of(contact.other));
  if (foe == nullptr || (rig.screen && rig.screen->move != ScreenHands::Move::cut)) return;
  const StrikeDef& def = world.content.props[prop.def].strike;
  const Vec3 velocity = from_jolt(contact.velocity);
  const FoeHit hit =
      hit_on(loose, *foe, contact.other, contact.part, from_jolt(contact.point), from_jolt(contact.normal));
  if (glm::length(velocity) < (hit.blocked ? kSlowestBlock : def.least_speed)) return;
  const float travel = rig.screen ? def.full_travel : contact.travel;
  const LastBlow blow{loose.id_of(prop.body->GetID()), rig.screen ? rig.screen->cuts : contact.swing, world.tick,
                      hit.blocked};
  if (!is_new(blow, foe->last_blow, travel < kHalfHearted * def.full_travel)) return;
  foe->last_blow = blow;
  land_prop(world, prop, hit, velocity, travel);
  if (rig.screen && foe->health > 0) rig.screen->bounce(world.tick);
}

void knock_foes(World& world) {
  LooseWorld& loose = *world.loose;
  for (const Knock& knock : loose.dynamics.knocks()) {
    const Prop* prop = loose.prop_of(knock.thing);
    Foe* foe = loose.registry.try_get<Foe>(loose.entity_of(knock.foe));
    if (prop == nullptr || foe == nullptr ||
        std::ranges::contains(loose.grabbers.grabs(), knock.thing, &grab::Grab::body))
      continue;
    if (-glm::dot(knock.velocity, knock.normal) < world.content.props[prop->def].strike.least_speed) continue;
    const LastBlow blow{loose.id_of(knock.thing), ~0U, world.tick};
    if (foe->last_blow.prop == blow.prop && world.tick - foe->last_blow.tick < kNagging) continue;
    foe->last_blow = blow;
    land_prop(world, *prop, hit_on(loose, *foe, knock.foe, knock.part, knock.point, knock.normal), knock.velocity,
              std::nullopt);
  }
}

}  // namespace neonhold
