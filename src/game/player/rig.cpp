#include "game/player/rig.hpp"

#include <utility>

#include "game/combat/damage.hpp"
#include "game/player/movement.hpp"
#include "game/world.hpp"

namespace neonhold {

void add_rig(World& world, const PlayerStart& start) {
  const Content& content = world.content;
  Rig& rig = world.rigs.emplace_back(world.new_id(), world.mode.rig, &content.rigs[world.mode.rig]);
  rig.mover =
      place_player(start.feet.value_or(world.level.arena.marker), start.velocity, *rig.def, {world.level.scenery});
  rig.command.set_look(world.level.arena.marker_yaw, 0);
  rig.command = start.hands.value_or(rig.command);
  rig.has_hands = start.hands.has_value();
  rig.previous_eye = rig.eye_position();
  rig.health = rig.def->health;
  rig.invulnerable = start.invulnerable;
  rig.emp.charge =
      static_cast<double>(std::min(start.emp_charges, rig.def->emp.charges)) * rig.def->emp.damage_per_charge;

  for (const WeaponId weapon : content.weapons.ids()) {
    if (content.weapons[weapon].slot > 0) rig.weapons.push_back({weapon, content.weapons[weapon].pool});
  }
  std::ranges::sort(rig.weapons, {}, [&](const Weapon& weapon) { return content.weapons[weapon.def].slot; });
  const WeaponId first = start.weapon.value_or(rig.def->first_weapon);
  rig.in_hand = std::ranges::find(rig.weapons, first, &Weapon::def) - rig.weapons.begin();

  world.targets.emplace_back(world.level.navigation);
  if (rig.has_hands) add_hands(world, rig);
}

void move_rig(World& world, Rig& rig, const Command& command) {
  rig.previous_eye = rig.eye_position();
  rig.previous_command = std::exchange(rig.command, command);
  const std::optional<float> water = world.level.water_level(rig.mover.feet, rig.capsule().height);
  const MoveReport report = world.loose ? move_among_loose(world, rig, water)
                                        : move_player(rig.mover, command, *rig.def, {world.level.scenery}, water);
  const Vec3 feet = rig.mover.feet;
  if (report.jumped) world.emit({.kind = EventKind::jump, .id = rig.id, .at = feet});
  if (report.landing) world.emit({.kind = EventKind::land, .id = rig.id, .at = feet, .amount = *report.landing});

  if (world.tick - rig.hurt_at > to_ticks(rig.def->regeneration_delay)) {
    rig.health = std::min(rig.health + rig.def->regeneration * kTickSeconds, rig.def->health);
  }
  if (const auto hazard = hazard_at(world.level, feet)) hurt_rig(world, rig, {kInfinity, {*hazard}, feet, kUp});
}

}  // namespace neonhold
