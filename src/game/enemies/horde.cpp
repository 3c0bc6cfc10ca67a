#include "game/enemies/horde.hpp"

#include "game/foes/foes.hpp"
#include "game/world.hpp"

namespace neonhold {
namespace {

constexpr Slot kWorthThreads = 3000;  // Bodies. With fewer, waking a thread costs more than it saves.

/// Work of which no two pieces touch the same data.
class Batch {
 public:
  Batch(Jobs& jobs, bool shared) : jobs_(jobs), shared_(shared) {}

  template <class Task>
  void add(const Task& task) {
    if (shared_) {
      tasks_.emplace_back(task);
    } else {
      task();
    }
  }
  void finish() {
    if (shared_) jobs_.run(static_cast<int>(tasks_.size()), [&](int index) { tasks_[index](); });
    tasks_.clear();
  }

 private:
  Jobs& jobs_;
  bool shared_;
  std::vector<std::function<void()>> tasks_;
};

void prepare(World& world, const Hunt& hunt, Batch& batch) {
  Horde& horde = world.horde;
  bool fliers = false;
  bool walkers = false;
  for (Pack& pack : horde.packs) {
    (pack.flock ? fliers : walkers) |= pack.living() > pack.idle;
    if (pack.flock) batch.add([&] { pack.flock->prepare(pack.bodies, hunt); });
  }
  batch.add([&] {
    horde.jostle.clear();
    for (Pack& pack : horde.packs) {
      if (pack.crowd) pack.crowd->prepare(pack.bodies, hunt, horde.jostle);
    }
    horde.jostle.sort();
  });
  for (Target& target : world.targets) {
    for (int tier = 0; walkers && tier < target.ground_flow().tiers(); ++tier) {
      batch.add([&target, tier] { target.advance_ground_flow(tier); });
    }
    for (int tier = 0; fliers && tier < target.air_flow().tiers(); ++tier) {
      batch.add([&target, tier] { target.advance_air_flow(tier); });
    }
  }
}

void move(Horde& horde, const Hunt& hunt, Batch& batch) {
  for (Pack& pack : horde.packs) {
    for (const Slice slice : slices_of(pack.bodies)) {
      batch.add([&, slice] {
        if (pack.flock) pack.flock->move(pack.bodies, hunt, slice);
        if (pack.crowd) pack.crowd->move(pack.bodies, hunt, horde.jostle, slice);
      });
    }
  }
}

}  // namespace

int Horde::active() const {
  int count = 0;
  for (const Pack& pack : packs) count += static_cast<int>(pack.bodies.count()) - pack.idle;
  return count;
}

void set_up_horde(World& world, const Engine& engine) {
  world.horde.packs.resize(world.content.enemies.size());
  for (const EnemyId kind : world.content.enemies.ids()) {
    Pack& pack = world.horde[kind];
    pack.kind = kind;
    pack.def = &world.content.enemies[kind];
    if (pack.def->fly) pack.flock.emplace(*pack.def, engine.sums_device ? engine.sums_device() : nullptr);
    if (pack.def->walk) pack.crowd.emplace(*pack.def);
  }
}

EnemyRef spawn_enemy(World& world, const SpawnOrder& order) {
  Pack& pack = world.horde[*order.enemy];
  const EnemyDef& def = *pack.def;
  const Vec3 cruise = def.fly ? order.pose.forward() * def.fly->min_speed : Vec3(0);
  const Vec3 velocity = order.idle ? Vec3(0) : order.velocity.value_or(cruise);
  const Slot slot = pack.bodies.add(world.new_id(), order.pose.position, velocity,
                                    order.idle ? Motion::still : Motion::hunting, world.random.unit() < def.flankers);
  pack.enemies.resize(pack.bodies.size());
  pack.enemies[slot] = {.health = order.health.value_or(def.health * world.mode.enemy_health),
                        .state = order.idle ? EnemyState::idle : EnemyState::advance,
                        .idle = order.idle,
                        .since = world.tick,
                        .aim = order.pose.forward()};
  pack.idle += order.idle ? 1 : 0;
  if (pack.flock) pack.flock->place(pack.bodies, slot);
  if (pack.crowd) pack.crowd->place(pack.bodies, world.level.navigation.ground, slot);
  world.emit({.kind = EventKind::spawn, .id = pack.bodies.id[slot], .enemy = pack.kind, .at = order.pose.position});
  return pack.ref(slot);
}

void remove_enemy(Pack& pack, Slot slot) {
  Enemy& enemy = pack.enemies[slot];
  pack.idle -= enemy.idle ? 1 : 0;
  pack.dying -= enemy.state == EnemyState::dying ? 1 : 0;
  enemy.health = 0;
  pack.bodies.remove(slot);
}

void clear_enemies(World& world) {
  for (Pack& pack : world.horde.packs) {
    for (Slot slot = 0; slot < pack.bodies.size(); ++slot) {
      if (pack.bodies.id[slot] != 0) remove_enemy(pack, slot);
    }
    pack.chargers.clear();
    pack.fuses.clear();
  }
  wipe_enemy_shots(world, {}, kInfinity);
  if (world.loose) clear_foes(world);
}

void knock_enemy(Pack& pack, Slot slot, Vec3 push) {
  if (pack.bodies.motion[slot] == Motion::still) return;
  pack.bodies.velocity.set(slot, limit_length(pack.bodies.velocity[slot] + push, kTopSpeed));
  if (pack.crowd) pack.crowd->knocked(pack.bodies, slot);
}

void move_horde(World& world, Jobs& jobs, const Kernels& kernels) {
  for (std::size_t i = 0; i < world.seats.size(); ++i) {
    const Rig& rig = world.rigs[world.seats[i]];
    world.targets[i].move(rig.capsule(), rig.mover.true_velocity(), rig.mover.grounded);
  }
  const Hunt hunt{world.level.navigation, kernels, world.targets, world.tick, wave_haste(world)};
  Batch batch(jobs, world.horde.active() >= static_cast<int>(kWorthThreads));
  prepare(world, hunt, batch);
  batch.finish();
  move(world.horde, hunt, batch);
  batch.finish();
  for (Pack& pack : world.horde.packs) {
    if (pack.bodies.count() > 0) batch.add([&] { pack.index.rebuild(pack.bodies); });
  }
  batch.finish();
}

}  // namespace neonhold
