#pragma once

#include <vector>

#include "content/content.hpp"
#include "core/random.hpp"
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
  std::vector<Target> targets;  // One for each rig.
  Horde horde;
  Shots shots;
  std::vector<Pulse> pulses;
  LooseWorldPointer loose;  // Null until there are hands or props.
  Waves waves;
  Stats stats;
  std::vector<Event> events;

  EntityId new_id() { return ++last_id; }
  void emit(const Event& event) { events.emplace_back(event).tick = tick; }
  [[nodiscard]] bool hidden(Vec3 from, Vec3 to) const { return level.navigation.clearance.hides(from, to); }
};

}  // namespace neonhold
