#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "content/enemy.hpp"
#include "core/jobs.hpp"
#include "flock/body_index.hpp"
#include "flock/crowd.hpp"
#include "flock/flock.hpp"
#include "game/engine.hpp"
#include "game/setup.hpp"
#include "view/view.hpp"

namespace neonhold {

struct World;

/// What the rules keep for one enemy, beside its body. It has no padding, as it is hashed whole.
struct Enemy {
  float health = 0;
  EnemyState state = EnemyState::advance;
  std::uint8_t shots_fired = 0;
  bool credited = false;  // The player killed it, so its blast is theirs.
  bool idle = false;
  Tick since = 0;  // When its state began.
  Tick hurt_at = kLongAgo;
  EntityId last_pulse = kNoEntity;
  Vec3 aim = kForward;

  void enter(EnemyState next, Tick tick) {
    state = next;
    since = tick;
  }
};

/// An enemy that stays known after its slot is used again.
struct EnemyRef {
  EnemyId kind;
  Slot slot = 0;
  EntityId id = kNoEntity;
};

/// All the enemies of one kind. It has a flock or a crowd.
struct Pack {
  EnemyId kind;
  const EnemyDef* def = nullptr;
  Bodies bodies;
  std::vector<Enemy> enemies;  // By slot.
  BodyIndex index;
  std::optional<Flock> flock;
  std::optional<Crowd> crowd;
  std::vector<EnemyRef> chargers;  // Warning, charging or veering.
  std::deque<EnemyRef> fuses;      // In the order in which they end.
  int dying = 0;
  int idle = 0;

  [[nodiscard]] EnemyRef ref(Slot slot) const { return {kind, slot, bodies.id[slot]}; }
  [[nodiscard]] bool holds(const EnemyRef& enemy) const { return bodies.id[enemy.slot] == enemy.id; }
  [[nodiscard]] bool alive(Slot slot) const { return bodies.solid[slot] != 0; }
  [[nodiscard]] int living() const { return static_cast<int>(bodies.count()) - dying; }

  /// Calls visit(slot) for each living enemy whose centre is within `radius`.
  template <class Visit>
  void near(Vec3 point, float radius, const Visit& visit) const {
    if (living() == 0) return;
    index.visit(Bounds{point, point}.grown(radius), [&](Slot slot, Vec3 centre) {
      if (length_squared(centre - point) <= square(radius) && alive(slot)) visit(slot);
    });
  }
};

struct Horde {
  std::vector<Pack> packs;  // By enemy index.
  Jostle jostle;

  Pack& operator[](EnemyId kind) { return packs[kind.index]; }
  const Pack& operator[](EnemyId kind) const { return packs[kind.index]; }
  /// Those that a wave waits for: all but the idle, and including the dead whose fuses burn.
  [[nodiscard]] int active() const;
};

void set_up_horde(World& world, const Engine& engine);
EnemyRef spawn_enemy(World& world, const SpawnOrder& order);
void remove_enemy(Pack& pack, Slot slot);
/// Every enemy, corpse and enemy shot vanishes, and counts for nothing.
void clear_enemies(World& world);
void knock_enemy(Pack& pack, Slot slot, Vec3 push);

/// Moves every enemy, and indexes where they now are.
void move_horde(World& world, Jobs& jobs, const Kernels& kernels);

}  // namespace neonhold
