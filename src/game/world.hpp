#pragma once

#include <vector>

#include "content/content.hpp"
#include "core/random.hpp"
#include "game/bastion/bastion.hpp"
#include "game/combat/emp.hpp"
#include "game/combat/shots.hpp"
#include "game/enemies/horde.hpp"
#include "game/level.hpp"
#include "game/loose/loose.hpp"
#include "game/modes/waves.hpp"
#include "game/player/rig.hpp"
#include "game/setup.hpp"
#include "view/view.hpp"

namespace neonhold {

/// The whole state of one run. Systems are free functions over it, called in order by Game::step.
struct World {
  const Content& content;
  const Level& level;
  ModeId mode_id;
  const ModeDef& mode;
  Random random;

  Tick tick = 0;  // The one that is running or has just run.
  Outcome outcome = Outcome::playing;
  EntityId last_id = kNoEntity;
  std::vector<Rig> rigs;
  std::vector<std::size_t> seats;  // For each player, the index of their rig.
  std::vector<Target> targets;     // One for each seat.
  Horde horde;
  Shots shots;
  std::vector<Pulse> pulses;
  LooseWorldPointer loose;  // Null until there are hands or props.
  Waves waves;
  std::optional<Bastion> bastion;
  float damage_taken = 1;  // An assist.
  bool directed = false;
  Stats stats;
  std::vector<Event> events;

  [[nodiscard]] Rig& player() { return rigs[seats.front()]; }
  [[nodiscard]] const Rig& player() const { return rigs[seats.front()]; }
  [[nodiscard]] bool waves_run() const { return waves.number > 0 || (bastion && bastion->run); }
  EntityId new_id() { return ++last_id; }
  void emit(const Event& event) { events.emplace_back(event).tick = tick; }
  [[nodiscard]] bool hidden(Vec3 from, Vec3 to) const { return level.navigation.clearance.hides(from, to); }
};

}  // namespace neonhold
