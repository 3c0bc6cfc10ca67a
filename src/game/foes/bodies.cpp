// Making, showing and destroying foes.
#include "game/foes/foe.hpp"
// After foe.hpp, which brings Jolt.h.
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>

namespace neonhold {
namespace {

constexpr float kLongestLegs = 0.8F;  // m. What is lower than this, it steps onto.
constexpr float kPlateThickness = 0.05F;
constexpr float kSwordRadius = 0.035F;

class Figure {
 public:
  void add(JPH::Shape* shape, Anatomy anatomy, const Pose& pose) {
    shape->SetUserData(std::to_underlying(anatomy));
    settings_.AddShape(to_jolt(pose.position), to_jolt(pose.rotation).Normalized(), shape);
  }
  void add_upright(float bottom, float top, float radius, Anatomy anatomy) {
    add(new JPH::CapsuleShape(std::max((top - bottom) / 2 - radius, 1e-3F), radius), anatomy,
        {kUp * ((top + bottom) / 2), {}});
  }
  [[nodiscard]] JPH::RefConst<JPH::Shape> shape() const { return settings_.Create().Get().GetPtr(); }

 private:
  JPH::StaticCompoundShapeSettings settings_;
};

JPH::RefConst<JPH::Shape> standing_shape(const FoeDef& def, float radius) {
  Figure figure;
  const float top = def.height / 2;
  const float head = def.head ? def.head->radius : 0;
  const float hips = std::min(0.4F * def.height, kLongestLegs) - top;
  figure.add_upright(hips, top - 1.8F * head, radius, Anatomy::body);
  figure.add_upright(-top, hips + radius, 0.7F * radius, Anatomy::legs);
  if (def.head) figure.add(new JPH::SphereShape(head), Anatomy::head, {kUp * (top - head), {}});
  return figure.shape();
}

JPH::RefConst<JPH::Shape> ball_shape(const Foe& foe) {
  Figure figure;
  figure.add(new JPH::SphereShape(foe.enemy->radius), Anatomy::body, {});
  if (const std::optional<ShieldsDef>& def = foe.def->shields) {
    const float half_length = (def->radius + kPlateThickness) * sin_degrees(180.0F / ShieldsDef::kPlaces);
    for (const Pose& plate : shield_plates(*def, foe.shields, foe.sideways)) {
      figure.add(new JPH::BoxShape({half_length, def->width / 2, kPlateThickness / 2}, 0.01F), Anatomy::shield, plate);
    }
  }
  return figure.shape();
}

JPH::Body& add_sword(LooseWorld& loose, const Foe& foe) {
  const float length = foe.def->fencing->length;
  Figure figure;
  figure.add(new JPH::CapsuleShape(length / 2, kSwordRadius), Anatomy::shield,
             {kForward * (length / 2), rotation_about(kRight, 90)});
  JPH::Body& sword = loose.dynamics.add_loose(
      {.shape = figure.shape(), .pose = resting_sword(foe), .in_layer = layer::kGuard, .kinematic = true});
  sword.SetUserData(foe.body->GetUserData());
  return sword;
}

Foe describe(World& world, const SpawnOrder& order) {
  const EnemyDef& enemy = world.content.enemies[*order.enemy];
  const VariantDef variant = order.variant ? world.content.variants[*order.variant] : VariantDef{};
  Foe foe{.kind = *order.enemy, .enemy = &enemy, .def = &*enemy.foe, .variant = order.variant};
  foe.health = foe.full_health = order.health.value_or(enemy.health * variant.health * world.mode.enemy_health);
  foe.speed = foe.def->speed * variant.speed;
  foe.blind = variant.blind;
  foe.idle = order.idle;
  foe.enter(order.idle ? EnemyState::idle : EnemyState::advance, world.tick);
  foe.legs = {
      .yaw = turn_toward(order.pose.forward()).y, .last_progress = order.pose.position, .progressed_at = world.tick};
  if (const std::optional<ShieldsDef>& shields = foe.def->shields) {
    foe.shields = static_cast<std::uint8_t>(shields->least + world.random.below(shields->most - shields->least + 1));
    foe.sideways = world.random.below(2) == 1;
    foe.legs.spin = world.random.between(0, 360);
  }
  return foe;
}

EnemyView enemy_view_of(const Foe& foe, Tick tick) {
  const bool warns = foe.mind.state == EnemyState::windup;
  return {.id = foe.id,
          .def = foe.kind,
          .state = foe.mind.state,
          .alarm = static_cast<std::uint8_t>(warns ? 255 * foe.progress(tick) : 0),
          .position = foe.centre(),
          .velocity = foe.idle ? Vec3(0) : velocity_of(*foe.body),
          .travelled = foe.legs.travelled,
          .hurt_at = foe.hurt_at,
          .health = foe.health};
}

}  // namespace

float girth_of(const EnemyDef& enemy) {
  return enemy.foe && enemy.foe->shields ? std::max(enemy.foe->shields->radius, enemy.radius) : enemy.radius;
}

float Foe::progress(Tick tick) const {
  const AttackDef& blow = def->attack;
  const auto of = [&](float seconds) {
    return std::min(static_cast<float>(tick - mind.since) / static_cast<float>(std::max(to_ticks(seconds), 1)), 1.0F);
  };
  switch (mind.state) {
    case EnemyState::windup: return of(blow.windup);
    case EnemyState::strike: return of(blow.strike);
    case EnemyState::recover: return of(blow.recovery);
    case EnemyState::stagger: return of(def->stagger);
    default: return 0;
  }
}

EntityId spawn_foe(World& world, const SpawnOrder& order) {
  LooseWorld& loose = loose_of(world);
  if (foes_of(loose).size() >= kMaxFoes) return kNoEntity;
  Foe foe = describe(world, order);
  foe.previous = {order.pose.position, foe.facing() * rotation_about(foe.sideways ? kRight : kUp, foe.legs.spin)};
  const auto shape = foe.def->height > 0 ? standing_shape(*foe.def, foe.enemy->radius) : ball_shape(foe);
  foe.body = &loose.dynamics.add_loose({.shape = shape,
                                        .pose = foe.previous,
                                        .velocity = foe.idle ? Vec3(0) : order.velocity.value_or(Vec3(0)),
                                        .mass = order.mass.value_or(foe.def->mass),
                                        .in_layer = layer::kFoe,
                                        .kinematic = foe.idle});
  foe.body->SetAllowSleeping(false);
  const entt::entity entity = loose.create(world, foe.body);
  foe.id = world.last_id;
  if (foe.def->grabbable && !foe.idle) loose.grabbers.add(foe.body->GetID());
  if (foe.def->fencing) {
    foe.sword = &add_sword(loose, foe);
    foe.previous_sword = pose_of(*foe.sword);
  }
  world.emit({.kind = EventKind::spawn, .id = foe.id, .enemy = foe.kind, .at = order.pose.position});
  return loose.registry.emplace<Foe>(entity, std::move(foe)).id;
}

void destroy_foe(World& world, entt::entity entity) {
  LooseWorld& loose = *world.loose;
  const Foe& foe = loose.registry.get<Foe>(entity);
  loose.grabbers.remove(foe.body->GetID());
  report_grabs(world);
  if (foe.sword != nullptr) loose.dynamics.destroy(*foe.sword);
  loose.dynamics.destroy(*foe.body);
  loose.registry.destroy(entity);
}

void bury_foes(World& world) {
  update_corpses(world, false);
  for (auto [entity, foe] : foes_of(*world.loose).each()) {
    if (foe.health > 0) continue;
    if (foe.def->height > 0) add_corpse(world, foe);
    destroy_foe(world, entity);
  }
}

void clear_foes(World& world) {
  update_corpses(world, true);
  for (const auto [entity, foe] : foes_of(*world.loose).each()) destroy_foe(world, entity);
}

FoeCount count_foes(const World& world) {
  if (!world.loose) return {};
  const auto& foes = foes_of(*world.loose);
  return {static_cast<int>(foes.size()), static_cast<int>(std::ranges::count(foes, false, &Foe::idle))};
}

std::vector<EntityId> foe_ids(const World& world) {
  std::vector<EntityId> ids;
  if (!world.loose) return ids;
  for (const Foe& foe : foes_of(*world.loose)) ids.push_back(foe.id);
  std::ranges::sort(ids);
  return ids;
}

bool foe_stands_near(const World& world, Vec3 feet, float radius) {
  return world.loose && std::ranges::any_of(foes_of(*world.loose), [&](const Foe& foe) {
           return glm::distance(foe.feet(), feet) < radius + girth_of(*foe.enemy);
         });
}

FoeView view_of(const Foe& foe, Tick tick) {
  return {.id = foe.id,
          .def = foe.kind,
          .variant = foe.variant,
          .state = foe.mind.state,
          .progress = foe.progress(tick),
          .pose = pose_of(*foe.body),
          .previous = foe.previous,
          .velocity = foe.idle ? Vec3(0) : velocity_of(*foe.body),
          .travelled = foe.legs.travelled,
          .health = foe.health / foe.full_health,
          .hurt_at = foe.hurt_at,
          .shields = foe.shields,
          .sideways = foe.sideways,
          .sees = foe.mind.sees,
          .sword = foe.sword != nullptr ? std::optional(pose_of(*foe.sword)) : std::nullopt,
          .previous_sword = foe.previous_sword};
}

void show_foes(const World& world, View& view) {
  view.foes.clear();
  if (!world.loose) return;
  const auto first = static_cast<std::ptrdiff_t>(view.enemies.size());
  for (const Foe& foe : foes_of(*world.loose)) {
    view.foes.push_back(view_of(foe, world.tick));
    view.enemies.push_back(enemy_view_of(foe, world.tick));
  }
  show_corpses(world, view.foes);
  std::ranges::sort(view.foes, {}, &FoeView::id);
  std::ranges::sort(view.enemies.begin() + first, view.enemies.end(), {},
                    [](const EnemyView& enemy) { return std::pair(enemy.def, enemy.id); });
}

void hash_foes(const World& world, Hasher& hasher) {
  for (const Foe& foe : foes_of(*world.loose)) {
    hasher.add(foe.id, pose_of(*foe.body), velocity_of(*foe.body), foe.health, foe.mind.state, foe.mind.since,
               foe.mind.prey, foe.mind.seen_at, foe.mind.balked, foe.legs, foe.last_blow.tick);
    if (foe.sword != nullptr) hasher.add(pose_of(*foe.sword));
  }
  std::vector<FoeView> corpses;
  show_corpses(world, corpses);
  for (const FoeView& corpse : corpses) hasher.add(corpse.id, corpse.limbs);
}

}  // namespace neonhold
