#pragma once

#include "view/view.hpp"

// How a player in a headset gets about without the stick: by walking in their room, and by teleport.
namespace neonhold {

class Hasher;
struct Obstacles;
struct Rig;
struct World;

struct Roaming {
  Vec3 walked;      // m in rig space.
  float spent = 0;  // m of the teleport's reach that running would not yet have covered.
  TeleportView aim;
  Vec3 landing;  // Of the feet, if the aim is allowed.

  void hash(Hasher& hasher) const;
};

/// Before the rig's hands and its usual movement, in each tick. A stride moves the body and not the player, so it is
/// taken off the poses in the rig's command. Returns whether it teleported.
bool roam(World& world, Rig& rig, const Obstacles& obstacles);

/// Fills in `walked`, `head_in_wall` and `teleport`.
void show_roaming(const World& world, const Rig& rig, PlayerView& player);

}  // namespace neonhold
