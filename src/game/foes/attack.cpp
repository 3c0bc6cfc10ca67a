// A foe's attack: a windup that warns, a strike that can be parried, and a recovery that is open to an answer.
#include "game/foes/foe.hpp"

namespace neonhold {
namespace {

constexpr float kFollowThrough = 0.35F;  // m beyond its reach at which a blow still lands.
constexpr float kRamGap = 0.15F;         // m
constexpr float kParryGap = 0.24F;       // m between a blade and the blow's path.
constexpr float kChest = 0.7F;           // Of the prey's height.

Vec3 chest_of(const Capsule& prey) { return prey.feet + kUp * std::min(prey.height * kChest, 1.3F); }

bool is_parried(World& world, Foe& foe, const Capsule& prey) {
  if (foe.mind.prey == kCrystalEntity) return false;
  LooseWorld& loose = *world.loose;
  const Rig& rig = world.rigs[foe.mind.prey - kPlayerEntity];
  const Segment path{foe.shoulder(), chest_of(prey)};
  for (std::size_t side = 0; side < 2 && rig.holds_props(); ++side) {
    const Prop* prop = loose.prop_in(loose.hand_of(rig, side));
    if (prop == nullptr || !world.content.props[prop->def].strike.parries) continue;
    const Vec3 at = edge_of(world.content.props[prop->def].bounds).at(pose_of(*prop->body)).nearest_to(path);
    if (glm::distance(at, path.nearest_to(at)) > kParryGap) continue;
    const Vec3 back = unit_or(path.from - path.to, kUp);
    world.emit({.kind = EventKind::block,
                .id = foe.id,
                .enemy = foe.kind,
                .at = at,
                .direction = back,
                .cause = enemy_cause(foe.kind)});
    world.emit(
        {.kind = EventKind::pulse, .amount = 1, .by = {rig.id, static_cast<Holder::Kind>(side)}, .seconds = 0.1F});
    return true;
  }
  return false;
}

void land(World& world, const Foe& foe, const Capsule& prey) {
  const Blow blow{foe.def->attack.damage, enemy_cause(foe.kind), foe.centre(),
                  unit_or(prey.centre() - foe.centre(), kUp)};
  if (foe.mind.prey == kCrystalEntity) return hurt_crystal(world, blow);
  hurt_rig(world, world.rigs[foe.mind.prey - kPlayerEntity], blow);
}

bool is_within(const World& world, const Foe& foe, const Capsule& prey, float reach) {
  return gap_between(foe, prey) <= reach &&
         !world.hidden(foe.capsule().nearest_on_axis(chest_of(prey)), chest_of(prey));
}

void strike(World& world, Foe& foe, const Capsule& prey) {
  const AttackDef& def = foe.def->attack;
  if (is_parried(world, foe, prey)) return stagger(world, foe);
  const bool rams = def.lunge > 0;
  const bool over = foe.progress(world.tick) >= 1;
  const bool lands = (rams || over) && is_within(world, foe, prey,
                                                 rams && !over ? kRamGap
                                                 : rams        ? kFollowThrough
                                                               : def.reach + kFollowThrough);
  if (lands) land(world, foe, prey);
  if (lands || over) foe.enter(EnemyState::recover, world.tick);
  if (lands && rams) foe.body->SetLinearVelocityClamped(to_jolt(-level(velocity_of(*foe.body)) / 2.0F));
}

}  // namespace

float gap_between(const Foe& foe, const Capsule& prey) {
  const Capsule own = foe.capsule();
  const float above = std::max(prey.feet.y - (own.feet.y + own.height), own.feet.y - (prey.feet.y + prey.height));
  if (above > foe.def->attack.reach / 2) return kInfinity;
  return glm::length(level(prey.feet - own.feet)) - girth_of(*foe.enemy) - prey.radius;
}

bool can_strike(const World& world, const Foe& foe, const Capsule& prey) {
  return is_within(world, foe, prey, foe.def->attack.reach);
}

Vec3 attack(World& world, Foe& foe, const Capsule& prey) {
  const AttackDef& def = foe.def->attack;
  const Vec3 toward = unit_or(level(prey.feet - foe.centre()), Vec3(0));
  const bool over = foe.progress(world.tick) >= 1;
  if (foe.mind.state == EnemyState::strike) {
    strike(world, foe, prey);
  } else if (over && foe.mind.state == EnemyState::windup) {
    foe.enter(EnemyState::strike, world.tick);
    world.emit({.kind = EventKind::attack, .id = foe.id, .enemy = foe.kind, .at = foe.centre(), .direction = toward});
  } else if (over) {
    foe.enter(EnemyState::advance, world.tick);
  }
  if (foe.mind.state == EnemyState::strike) return toward * def.lunge;
  const bool backs_off = def.lunge > 0 && gap_between(foe, prey) < 0.8F * def.reach;
  return backs_off ? -toward * (foe.speed / 2) : Vec3(0);
}

}  // namespace neonhold
