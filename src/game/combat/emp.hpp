#pragma once

#include "content/rig.hpp"
#include "core/math.hpp"
#include "view/event.hpp"

namespace neonhold {

struct Rig;
struct World;

/// An EMP's growing sphere.
struct Pulse {
  EntityId id = kNoEntity;
  const EmpDef* def = nullptr;
  Vec3 centre;
  Tick age = 0;
  std::vector<EntityId> foes;  // That it has struck.

  [[nodiscard]] float progress() const {
    return static_cast<float>(age) / static_cast<float>(std::max(to_ticks(def->growth), 1));
  }
};

int emp_charges(const Rig& rig);
void charge_emps(World& world, float damage_dealt);
void use_emp(World& world, Rig& rig);
void grow_pulses(World& world);

}  // namespace neonhold
