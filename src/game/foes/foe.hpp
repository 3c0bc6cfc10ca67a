#pragma once

#include <deque>

#include "game/foes/foes.hpp"
#include "game/loose/loose_world.hpp"

// What the files of this folder share.
namespace neonhold {

inline constexpr std::size_t kMaxCorpses = 12;
inline constexpr std::size_t kBodiesOfFoes = 2 * kMaxFoes + 64 * (kMaxCorpses + 1);  // A model has 64 parts at most.

/// What a foe knows and wants.
struct Mind {
  EnemyState state = EnemyState::advance;
  Tick since = 0;
  EntityId prey = kCrystalEntity;  // Or a rig.
  Tick seen_at = kLongAgo;
  Tick balked = 0;              // For so long it has chased and got nowhere.
  std::optional<Vec3> shunned;  // Where the player was when it gave up. It ignores them while they stay there.
  bool sees = false;
  bool open_line = false;  // It can walk straight to its prey.
};

struct Legs {
  float yaw = 0;
  float spin = 0;  // Degrees, of its shields.
  float travelled = 0;
  Tick blocked = 0;  // For so long it has been slower than it wished.
  Tick detour_until = 0;
  float detour = 0;    // Degrees.
  Vec3 last_progress;  // Where it was when it last got anywhere.
  Tick progressed_at = 0;
};

/// The last blow from a prop, so that one swing hurts once.
struct LastBlow {
  EntityId prop = kNoEntity;
  std::uint32_t swing = 0;
  Tick tick = kLongAgo;
  bool blocked = false;
};

struct Foe {
  EntityId id = kNoEntity;
  EnemyId kind;
  const EnemyDef* enemy = nullptr;
  const FoeDef* def = nullptr;
  std::optional<VariantId> variant;
  JPH::Body* body = nullptr;
  Pose previous;
  float health = 0;
  float full_health = 0;
  float speed = 0;
  bool blind = false;
  bool idle = false;
  std::uint8_t shields = 0;
  bool sideways = false;
  Tick hurt_at = kLongAgo;
  Vec3 last_push;  // m/s. Its ragdoll starts with it.
  Mind mind;
  Legs legs;
  LastBlow last_blow;

  JPH::Body* sword = nullptr;
  Pose previous_sword;
  std::deque<std::optional<Segment>> blades_seen;  // The player's, a tick apart, oldest first.

  [[nodiscard]] Vec3 centre() const { return from_jolt(body->GetPosition()); }
  [[nodiscard]] Vec3 feet() const { return centre() - kUp * def->ride(); }
  [[nodiscard]] Capsule capsule() const {
    return def->height > 0 ? Capsule{feet(), def->height, enemy->radius} : ball(centre(), enemy->radius);
  }
  [[nodiscard]] bool is_held() const { return body->GetObjectLayer() == layer::kHeld; }
  [[nodiscard]] Quat facing() const { return rotation_about(kUp, legs.yaw); }
  /// Where its blows come from.
  [[nodiscard]] Vec3 shoulder() const {
    return centre() + facing() * (def->height > 0 ? Vec3(enemy->radius, def->height / 4, 0) : Vec3(0));
  }
  /// 0 to 1 through a state that has a length.
  [[nodiscard]] float progress(Tick tick) const;
  void enter(EnemyState state, Tick tick) {
    mind.state = state;
    mind.since = tick;
  }
};

struct Corpse {
  FoeView shown;
  Tick died_at = 0;
  std::vector<JPH::Body*> limbs;  // By the model's parts.
  std::vector<Vec3> middles;      // Of each at rest, in the model's space.
  std::vector<JPH::Constraint*> joints;
};

inline auto& foes_of(LooseWorld& loose) { return loose.registry.storage<Foe>(); }

// bodies.cpp
void destroy_foe(World& world, entt::entity entity);
FoeView view_of(const Foe& foe, Tick tick);

// ragdoll.cpp
void add_corpse(World& world, const Foe& foe);
void update_corpses(World& world, bool clear);
void show_corpses(const World& world, std::vector<FoeView>& views);

// legs.cpp
/// The level direction of its path to this prey, or zero if it knows none.
Vec3 way_to(World& world, Foe& foe, const Capsule& prey);
/// Sets its body's velocities for this tick: toward `wish`, upright, and turning to face along `look`.
void walk(World& world, Foe& foe, Vec3 wish, Vec3 look);

// attack.cpp
/// m between their sides, or infinity if one is above the other's reach.
float gap_between(const Foe& foe, const Capsule& prey);
bool can_strike(const World& world, const Foe& foe, const Capsule& prey);
/// One tick of a windup, strike or recovery. Returns the velocity that it wants.
Vec3 attack(World& world, Foe& foe, const Capsule& prey);

// fencing.cpp
Pose resting_sword(const Foe& foe);
void fence(World& world, Foe& foe);

// wounds.cpp
void stagger(World& world, Foe& foe);
void kill_foe(World& world, Foe& foe, Cause cause);
bool is_part_of_foe(LooseWorld& loose, JPH::BodyID body);
/// A held prop has met a foe, its shield or its sword.
void strike_foe(World& world, Rig& rig, const Prop& prop, const grab::Contact& contact);
/// What flying props did to foes in the last step.
void knock_foes(World& world);

}  // namespace neonhold
