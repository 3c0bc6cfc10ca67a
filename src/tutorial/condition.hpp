#pragma once

#include <cstdint>
#include <optional>

#include "content/catalog.hpp"

namespace neonhold {

class Fields;
struct Content;

/// What the player does, and then what only befalls them.
enum class Deed : std::uint8_t {
  reach,
  hop,
  strafe,
  blast_jump,
  climb,
  fire,
  hit,
  kill,
  change_weapon,
  refill,
  deflect,
  emp,
  grab,
  two_hands,
  holster,
  swap,
  start_round,
  play,  // The first that waiting can bring about.
  run_dry,
  hurt,
  blocked,
  emp_ready,
  crystal_hurt,
};

/// A deed, done `count` times. Each of the rest narrows the deeds that have such a thing.
struct Condition {
  Deed deed = Deed::reach;
  int count = 1;
  std::optional<WeaponId> weapon;
  std::optional<EnemyId> enemy;
  std::optional<PropId> prop;
  std::optional<bool> head;
  float least = 0;    // m/s of a strafe, m of a rise, m from the eye to what is grabbed, or enemies alive.
  float most = 1000;  // m from the eye to what is grabbed.

  [[nodiscard]] bool passive() const { return deed >= Deed::play; }
};

void read_condition(Fields& fields, Condition& condition, const Content& content);

}  // namespace neonhold
