#include "game/combat/emp.hpp"

#include "game/combat/damage.hpp"
#include "game/foes/foes.hpp"
#include "game/world.hpp"

namespace neonhold {
namespace {

void strike(World& world, Pulse& pulse) {
  const float radius = pulse.def->radius * pulse.progress();
  for (Pack& pack : world.horde.packs) {
    pack.near(pulse.centre, radius, [&](Slot slot) {
      if (pack.enemies[slot].last_pulse >= pulse.id) return;
      pack.enemies[slot].last_pulse = pulse.id;
      const Vec3 at = pack.bodies.position[slot];
      hurt_enemy(world, pack, slot, {pulse.def->damage, {CauseKind::emp, true}, at, unit_or(at - pulse.centre, kUp)});
    });
  }
  splash_foes(world, [&](EntityId id, const Capsule& body) -> std::optional<Splash> {
    if (glm::distance(body.centre(), pulse.centre) > radius || std::ranges::contains(pulse.foes, id))
      return std::nullopt;
    pulse.foes.push_back(id);
    return Splash{pulse.centre, pulse.def->damage, {CauseKind::emp, true}};
  });
  wipe_enemy_shots(world, pulse.centre, radius);
}

}  // namespace

int emp_charges(const Rig& rig) { return static_cast<int>(rig.emp.charge / rig.def->emp.damage_per_charge); }

void charge_emps(World& world, float damage_dealt) {
  for (Rig& rig : world.rigs) {
    const EmpDef& def = rig.def->emp;
    const int before = emp_charges(rig);
    rig.emp.charge = std::min(rig.emp.charge + damage_dealt, static_cast<double>(def.damage_per_charge) * def.charges);
    if (emp_charges(rig) > before)
      world.emit({.kind = EventKind::emp_charge, .amount = static_cast<float>(emp_charges(rig))});
  }
}

void use_emp(World& world, Rig& rig) {
  if (!rig.pressed(Button::emp) || emp_charges(rig) == 0 || world.tick < rig.emp.ready_at) return;
  const EmpDef& def = rig.def->emp;
  rig.emp.charge -= def.damage_per_charge;
  rig.emp.ready_at = world.tick + to_ticks(def.cooldown);
  world.pulses.push_back({world.new_id(), &def, rig.capsule().centre()});
  world.emit({.kind = EventKind::emp, .at = world.pulses.back().centre});
}

void grow_pulses(World& world) {
  std::erase_if(world.pulses, [](const Pulse& pulse) { return pulse.progress() >= 1; });
  for (Pulse& pulse : world.pulses) {
    ++pulse.age;
    strike(world, pulse);
  }
}

}  // namespace neonhold
