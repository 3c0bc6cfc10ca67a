#pragma once

#include <functional>
#include <optional>

#include "core/hash.hpp"
#include "game/combat/damage.hpp"
#include "view/order.hpp"

// Bastion's enemies, as the rest of the rules know them. Each is a rigid body in the LooseWorld.
namespace neonhold {

inline constexpr int kMaxFoes = 1000;

/// kNoEntity if there are kMaxFoes already.
EntityId spawn_foe(World& world, const SpawnOrder& order);
/// m from its middle to its side, shields included.
float girth_of(const EnemyDef& enemy);

// These three need a LooseWorld.
/// Each looks, decides, attacks and steers, before the bodies move.
void run_foes(World& world);
/// Turns the killed into ragdolls, and takes old ones away.
void bury_foes(World& world);
void clear_foes(World& world);

struct FoeCount {
  int all = 0;
  int active = 0;  // Not idle.
};
FoeCount count_foes(const World& world);
/// In rising order.
std::vector<EntityId> foe_ids(const World& world);
bool foe_stands_near(const World& world, Vec3 feet, float radius);

/// Where a shot's line meets a foe, its shield or its sword.
struct FoeHit {
  std::uint32_t entity = 0;
  float fraction = 0;
  Vec3 at;
  Vec3 normal;
  bool head = false;
  bool blocked = false;
};
std::optional<FoeHit> cast_at_foes(const World& world, Vec3 from, Vec3 offset);
/// Hurts it by the part that was hit, or is blocked.
void land_on_foe(World& world, const FoeHit& hit, Blow blow, float push = 0);

/// Harm that no shield stops.
struct Splash {
  Vec3 from;
  float damage = 0;
  Cause cause;
  float push = 0;  // m/s
};
void splash_foes(World& world, const std::function<std::optional<Splash>(EntityId, const Capsule&)>& splash_on);

/// Fills in `foes`, and adds the living to `enemies`.
void show_foes(const World& world, View& view);
void hash_foes(const World& world, Hasher& hasher);

}  // namespace neonhold
