#include "game/player/rig.hpp"

#include <utility>

#include "game/combat/damage.hpp"
#include "game/player/marker.hpp"
#include "game/player/movement.hpp"
#include "game/world.hpp"

namespace neonhold {

namespace {

void give_weapons(const Content& content, Rig& rig) {
  for (const WeaponId weapon : content.weapons.ids()) {
    if (content.weapons[weapon].slot > 0) rig.weapons.push_back({weapon, content.weapons[weapon].pool});
  }
  std::ranges::sort(rig.weapons, {}, [&](const Weapon& weapon) { return content.weapons[weapon.def].slot; });
  rig.in_hand = std::ranges::find(rig.weapons, rig.last_held, &Weapon::def) - rig.weapons.begin();
}

void add_rig(World& world, RigId def, const PlayerStart& start, bool tracked) {
  Rig& rig = world.rigs.emplace_back(world.new_id(), def, &world.content.rigs[def]);
  rig.has_hands = tracked;
  if (tracked) rig.command = *start.hands;
  if (!tracked && world.mode.bastion) rig.screen.emplace();
  place_at_marker(world, rig);
  rig.health = rig.def->health;
  rig.invulnerable = start.invulnerable;
  rig.emp.charge =
      static_cast<double>(std::min(start.emp_charges, rig.def->emp.charges)) * rig.def->emp.damage_per_charge;
  rig.last_held = world.mode.bastion ? rig.def->first_weapon : start.weapon.value_or(rig.def->first_weapon);
  if (!rig.holds_props()) give_weapons(world.content, rig);
}

void start_in(const World& world, Rig& rig, const PlayerStart& start) {
  rig.mover = place_player(start.feet.value_or(rig.mover.feet), start.velocity, *rig.def, {world.level.scenery});
  rig.command = start.hands.value_or(rig.command);
  rig.previous_eye = rig.eye_position();
}

}  // namespace

void place_at_marker(const World& world, Rig& rig) {
  const Marker marker = marker_of(world.content, world.level.arena, world.mode, rig.def_id);
  rig.mover = place_player(marker.at, {}, *rig.def, {world.level.scenery});
  rig.command.set_look(marker.yaw, 0);
  rig.previous_eye = rig.eye_position();
}

void add_rigs(World& world, const GameSetup& setup) {
  const PlayerStart& start = setup.player;
  std::vector<RigId> defs{world.mode.rig};
  if (world.mode.bastion) defs.push_back(world.mode.bastion->second_rig);
  const std::size_t first = start.rig == defs.back() && start.rig != defs.front() ? 1 : 0;
  world.seats = {first};
  if (setup.two_players && defs.size() > 1) world.seats.push_back(1 - first);
  for (std::size_t i = 0; i < defs.size(); ++i) {
    add_rig(world, defs[i], start, start.hands && (i == first || world.seats.size() == 1));
  }
  start_in(world, world.rigs[first], start);
  while (world.targets.size() < world.seats.size()) world.targets.emplace_back(world.level.navigation);
  if (world.player().holds_props()) add_hands(world);
}

void move_rig(World& world, Rig& rig, const Command& command) {
  rig.previous_eye = rig.eye_position();
  rig.previous_command = std::exchange(rig.command, command);
  const std::optional<float> water = world.level.water_level(rig.mover.feet, rig.capsule().height);
  const MoveReport report = world.loose ? move_among_loose(world, rig, water)
                                        : move_player(rig.mover, command, *rig.def, {world.level.scenery}, water);
  const Vec3 feet = rig.mover.feet;
  rig.swimming = report.swims;
  if (report.jumped) world.emit({.kind = EventKind::jump, .id = rig.id, .at = feet});
  if (report.landing) world.emit({.kind = EventKind::land, .id = rig.id, .at = feet, .amount = *report.landing});

  if (world.tick - rig.hurt_at > to_ticks(rig.def->regeneration_delay)) {
    rig.health = std::min(rig.health + rig.def->regeneration * kTickSeconds, rig.def->health);
  }
  if (const auto hazard = hazard_at(world.level, feet)) hurt_rig(world, rig, {kInfinity, {*hazard}, feet, kUp});
}

}  // namespace neonhold
