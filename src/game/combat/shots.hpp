#pragma once

#include <entt/entity/fwd.hpp>
#include <memory>
#include <vector>

#include "core/hash.hpp"
#include "game/enemies/horde.hpp"
#include "view/view.hpp"

namespace neonhold {

struct Rig;
struct World;

/// Every projectile in flight, as EnTT entities.
struct Shots {
  Shots();
  Shots(Shots&&) noexcept;
  ~Shots();

  void show(std::vector<ShotView>& views) const;
  void hash(Hasher& hasher) const;

  std::unique_ptr<entt::registry> registry;
};

void fire_bullet(World& world, WeaponId weapon, Vec3 from, Vec3 direction, Vec3 muzzle = {});
/// The shooter's kind gives the gun. Its id may be kNoEntity.
EntityId fire_enemy_shot(World& world, const EnemyRef& shooter, Vec3 from, Vec3 velocity);
void launch_grenade(World& world, const Rig& rig, WeaponId weapon, const Pose& muzzle);
void burst_grenades(World& world, const Rig& rig);
void wipe_enemy_shots(World& world, Vec3 centre, float radius);

/// Sweeps each along one tick of its path.
void fly_shots(World& world);

}  // namespace neonhold
