#pragma once

#include <string>
#include <vector>

#include "inspect/reach.hpp"

// What `neonhold check` finds in an arena. docs/checking.md gives each rule.
namespace neonhold::inspect {

struct Finding {
  Vec3 at;
  std::string problem;
};

using Findings = std::vector<Finding>;

/// An arena, and where its player can go.
struct Site {
  Site(const Content& all, ArenaId arena)
      : content(all), level(all, {arena}), reach(all, level, ground_below(level, level.arena.marker)) {}

  [[nodiscard]] const Ground& ground() const { return level.navigation.ground; }

  const Content& content;
  Level level;
  Reach reach;
};

Findings find_faults(const Site& site);

// Its parts, for the places that the player can reach.
Findings find_ghosts(const Site& site);
Findings find_cramped_place(const Site& site);
Findings find_safe_perches(const Site& site);
Findings find_hole(const Site& site);

}  // namespace neonhold::inspect
