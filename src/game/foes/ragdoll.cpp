// A dead foe's ragdoll is made from its model: a box for each part, and a joint at each pivot.
#include "game/foes/foe.hpp"
#include "view/foe_pose.hpp"

namespace neonhold {
namespace {

constexpr float kLyingSeconds = 4;
constexpr float kThinnest = 0.06F;  // Of the foe's height.
constexpr float kSnug = 0.8F;       // Of a part's bounds, which spikes and plates make too large.
constexpr float kTopple = 1.2F;     // m/s given to its top, so that it never stays standing.

std::vector<Bounds> bounds_of_parts(const Model& model) {
  std::vector<Bounds> bounds(model.parts.size());
  for (const MeshVertex& vertex : model.vertices) bounds[vertex.part].include(vertex.position);
  for (std::size_t part = 0; part < bounds.size(); ++part) {
    if (bounds[part].empty()) bounds[part].include(model.parts[part].pivot);
  }
  return bounds;
}

Pose limb_pose(const Corpse& corpse, std::size_t part) {
  return pose_of(*corpse.limbs[part]) * Pose{-corpse.middles[part], {}};
}

void destroy(LooseWorld& loose, entt::entity entity, const Corpse& corpse) {
  for (JPH::Constraint* joint : corpse.joints) loose.dynamics.unpin(*joint);
  for (const JPH::Body* limb : corpse.limbs) loose.dynamics.destroy(*limb);
  loose.registry.destroy(entity);
}

void make_room(LooseWorld& loose) {
  auto& corpses = loose.registry.storage<Corpse>();
  if (corpses.size() < kMaxCorpses) return;
  const Corpse& oldest = *std::ranges::min_element(corpses, {}, [](const Corpse& corpse) { return corpse.died_at; });
  destroy(loose, loose.entity_of(oldest.limbs.front()->GetID()), oldest);
}

}  // namespace

void add_corpse(World& world, const Foe& foe) {
  LooseWorld& loose = *world.loose;
  make_room(loose);
  const Model& model = world.content.models[foe.enemy->model];
  const entt::entity entity = loose.registry.create();
  Corpse& corpse = loose.registry.emplace<Corpse>(entity, view_of(foe, world.tick), world.tick);
  const std::vector<Pose> poses =
      part_poses(model, foe_motions(model, corpse.shown, static_cast<float>(to_seconds(world.tick))));
  const std::vector<Bounds> bounds = bounds_of_parts(model);
  const Vec3 topple = unit_or(level(foe.last_push), foe.facing() * -kForward) * kTopple + foe.last_push / 2.0F;
  for (std::size_t part = 0; part < bounds.size(); ++part) {
    const Vec3 middle = corpse.middles.emplace_back((bounds[part].low + bounds[part].high) / 2.0F);
    const Vec3 size = glm::max((bounds[part].high - bounds[part].low) * kSnug, kThinnest * foe.def->height);
    JPH::Body& limb =
        loose.dynamics.add_loose({.shape = make_box(size),
                                  .pose = corpse.shown.pose * poses[part] * Pose{middle, {}},
                                  .velocity = corpse.shown.velocity + topple * (2 * middle.y / foe.def->height),
                                  .mass = foe.def->mass / static_cast<float>(bounds.size()),
                                  .friction = 0.7F,
                                  .in_layer = layer::kCorpse});
    limb.SetUserData(std::uint64_t{entt::to_integral(entity)} + 1);
    corpse.limbs.push_back(&limb);
    corpse.shown.previous_limbs.push_back(limb_pose(corpse, part));
    if (part == 0) continue;
    const ModelPart& joint = model.parts[part];
    corpse.joints.push_back(&loose.dynamics.join(
        *corpse.limbs[joint.parent], joint.pivot - corpse.middles[joint.parent], limb, joint.pivot - middle));
  }
  corpse.shown.limbs = corpse.shown.previous_limbs;
  corpse.shown.state = EnemyState::dead;
  corpse.shown.sees = false;
  corpse.shown.sword.reset();
}

void update_corpses(World& world, bool clear) {
  LooseWorld& loose = *world.loose;
  for (auto [entity, corpse] : loose.registry.storage<Corpse>().each()) {
    if (clear || world.tick - corpse.died_at >= to_ticks(kLyingSeconds)) {
      destroy(loose, entity, corpse);
      continue;
    }
    corpse.shown.previous_limbs = corpse.shown.limbs;
    for (std::size_t part = 0; part < corpse.limbs.size(); ++part) {
      loose.dynamics.rescue(*corpse.limbs[part]);
      corpse.shown.limbs[part] = limb_pose(corpse, part);
    }
  }
}

void show_corpses(const World& world, std::vector<FoeView>& views) {
  for (const Corpse& corpse : world.loose->registry.storage<Corpse>()) {
    FoeView& view = views.emplace_back(corpse.shown);
    view.progress = static_cast<float>(to_seconds(world.tick - corpse.died_at)) / kLyingSeconds;
    view.pose = view.limbs.front();
    view.previous = view.previous_limbs.front();
    view.velocity = velocity_of(*corpse.limbs.front());
  }
}

}  // namespace neonhold
