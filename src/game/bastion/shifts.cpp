// Which rig each player has: swapping, freezing, dying and returning.
#include "game/world.hpp"

namespace neonhold {
namespace {

void set_frozen(World& world, Rig& rig, bool frozen) {
  if (std::exchange(rig.frozen, frozen) == frozen) return;
  rig.previous_eye = rig.eye_position();
  freeze_hands(world, rig);
}

void follow_seats(World& world) {
  for (std::size_t i = 0; i < world.rigs.size(); ++i) {
    Rig& rig = world.rigs[i];
    set_frozen(world, rig, rig.returns_at || !std::ranges::contains(world.seats, i));
  }
}

bool hand_over(World& world) {
  const std::size_t other = 1 - world.seats.front();
  if (world.seats.size() > 1 || world.rigs[other].returns_at) return false;
  world.seats.front() = other;
  world.bastion->swapped_at = world.tick;
  world.emit({.kind = EventKind::swap, .id = world.rigs[other].id, .at = world.rigs[other].mover.feet});
  follow_seats(world);
  return true;
}

void fall(World& world, Rig& rig) {
  rig.returns_at = world.tick + to_ticks(world.mode.bastion->respawn);
  empty_hands(world, rig);
  if (&rig == &world.player()) hand_over(world);
}

void come_back(World& world, Rig& rig) {
  rig.returns_at.reset();
  rig.health = rig.def->health;
  rig.command.buttons = rig.previous_command.buttons = 0;
  place_at_marker(world, rig);
  set_frozen(world, rig, false);
  reset_hands(world, rig);
  world.emit({.kind = EventKind::respawn, .id = rig.id, .at = rig.mover.feet});
}

}  // namespace

bool try_swap(World& world) {
  return world.tick - world.bastion->swapped_at >= to_ticks(world.mode.bastion->swap_cooldown) && hand_over(world);
}

void change_shifts(World& world) {
  for (Rig& rig : world.rigs) {
    if (rig.health <= 0 && !rig.returns_at) fall(world, rig);
  }
  follow_seats(world);
  // One that comes back stays thawed until the next call, so that a step brings its hands along.
  for (Rig& rig : world.rigs) {
    if (rig.returns_at && world.tick >= *rig.returns_at) come_back(world, rig);
  }
}

}  // namespace neonhold
