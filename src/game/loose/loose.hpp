#pragma once

#include <memory>
#include <optional>

#include "content/weapon.hpp"
#include "core/hash.hpp"
#include "game/setup.hpp"
#include "view/view.hpp"

// Hands, props and sockets: all that needs rigid bodies.
namespace neonhold {

struct Hit;
struct LooseWorld;
struct MoveReport;
struct Rig;
struct World;

inline constexpr int kMaxProps = 1000;

struct LooseWorldDeleter {
  void operator()(LooseWorld* loose) const;
};
using LooseWorldPointer = std::unique_ptr<LooseWorld, LooseWorldDeleter>;

/// Where a blade met a shot.
struct GuardTouch {
  WeaponId weapon;
  Vec3 at;
};

// These two make the world's LooseWorld if it has none.
/// Gives every rig its hands, its holsters and the weapons in them.
void add_hands(World& world);
/// kNoEntity if there are kMaxProps already.
EntityId spawn_prop(World& world, const SpawnOrder& order);

void show_loose(const World& world, View& view);
void show_hands(const World& world, const Rig& rig, std::vector<HandView>& hands);

// The rest need one.
/// Reads the rig's hands, and moves its body by them and by its command, over and round the props.
MoveReport move_among_loose(World& world, Rig& rig, std::optional<float> water_level);
/// Follows `rig.frozen`.
void freeze_hands(World& world, const Rig& rig);
void empty_hands(World& world, Rig& rig);
/// After its body was put somewhere else.
void reset_hands(World& world, Rig& rig);
bool is_empty_handed(const World& world, const Rig& rig, std::size_t side);
/// The crystal's and console's bodies, and the arena's racks and props.
void furnish_stronghold(World& world);

/// Fires the guns in its hands.
void use_held_weapons(World& world, Rig& rig);
void show_held(const World& world, const Rig& rig, PlayerView& view);
/// The first held weapon with a guard that a ball touches in this tick.
std::optional<GuardTouch> touch_guards(const World& world, Vec3 from, Vec3 offset, float radius);

/// One tick of the rigid bodies, and of what they do to enemies.
void step_loose(World& world);
/// The first prop on a shot's way, which it nudges. The player's own shots pass what is held.
std::optional<Hit> shoot_props(World& world, Vec3 from, Vec3 offset, bool by_player);
/// Adds the loose props that a ball moves into to its hits on the scenery, nearest first.
void add_prop_hits(const World& world, Vec3 centre, float radius, Vec3 offset, std::vector<Hit>& hits);
void blast_props(World& world, Vec3 at, const BlastDef& blast, Cause cause);
void hash_loose(const World& world, Hasher& hasher);

}  // namespace neonhold
